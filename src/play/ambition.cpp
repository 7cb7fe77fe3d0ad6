#include "ambition.hpp"

#include <cmath>
#include <utility>

namespace kosumi::play {
namespace {

constexpr float advantage_step = 0.125F;

float greatest_advantage(const Game& game) {
    // The networks have seen few games with more.
    constexpr float most_learnt = 2.75F;
    constexpr float per_stone_on_19x19 = 0.6F;
    const auto extra_stones = static_cast<float>(std::max(0, game.handicap() - 1));
    const float advantage = per_stone_on_19x19 * extra_stones * max_board_area /
                            static_cast<float>(game.board().area());
    return std::round(std::min(advantage, most_learnt) / advantage_step) * advantage_step;
}

} // namespace

float Ambition::advantage_in(const Game& game, Color color) {
    const float greatest = color == Color::white ? greatest_advantage(game) : 0;
    const bool is_first_move = game.board().stones(Color::white).empty();
    if (!std::exchange(has_moved_, true) || is_first_move) return advantage_ = greatest;
    // Between these win rates the search still tells good moves from bad, and takes no needless
    // risk.
    if (win_rate_ < 0.05) advantage_ += advantage_step;
    if (win_rate_ > 0.25) advantage_ -= advantage_step;
    return advantage_ = std::clamp(advantage_, 0.0F, greatest);
}

} // namespace kosumi::play
