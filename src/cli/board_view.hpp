#pragma once

#include "kosumi/companion/coaching.hpp"
#include "kosumi/scoring/count.hpp"

#include <functional>

namespace kosumi::cli {

/// Draws the board for a terminal. Without colour it is plain ASCII, and says no less.
class BoardView {
public:
    explicit BoardView(bool uses_color) : uses_color_{uses_color} {}

    std::string in_play(const Game& game, const companion::Coaching& coaching) const;
    std::string counted(const Game& game, const scoring::Status& status,
                        const scoring::Count& count) const;
    /// "X" or "O", or the stone itself.
    std::string stone(Color color) const;

private:
    enum class Ground { wood, red, green };
    std::string paint(const std::string& symbol, std::optional<Color> ink,
                      Ground ground = Ground::wood) const;
    std::string ordinary(const Board& board, Point point) const;
    std::string frame(const Game& game, const std::function<std::string(Point)>& symbol) const;

    bool uses_color_;
};

} // namespace kosumi::cli
