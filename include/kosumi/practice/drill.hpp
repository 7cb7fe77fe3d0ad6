#pragma once

#include "kosumi/explain/line_diagram.hpp"
#include "kosumi/play/ranks.hpp"

namespace kosumi::practice {

/// In the order in which a beginner meets them. Those from `live` on are rare in games.
enum class Theme { capture, escape, connect, cut, ladder, live, kill, net, snapback };
inline constexpr std::array<std::string_view, 9> theme_names{
    "capture", "escape", "connect", "cut", "ladder", "two eyes", "kill", "net", "snapback"};

template <typename T> struct ByTheme : std::array<T, theme_names.size()> {
    T& of(Theme theme) { return this->at(static_cast<std::size_t>(theme)); }
    const T& of(Theme theme) const { return this->at(static_cast<std::size_t>(theme)); }
};

inline std::string_view theme_name(Theme theme) {
    return theme_names.at(static_cast<std::size_t>(theme));
}

inline constexpr int drill_board_size = 9;
/// The range of the grades.
inline constexpr int easiest_drill = play::lowest_rank;
inline constexpr int hardest_drill = play::dan(1);

/// A problem that Kosumi has made, in which every legal move has been read out. Black is to play.
struct Drill {
    Theme theme = Theme::capture;
    Game position;
    /// The stones that the task is about: one chain, or two for a cut or a connection.
    PointSet marked{};
    /// Every move that works.
    PointSet answers{};
    /// The one that is shown as the solution.
    Point best{};
    /// For each legal move and the pass, that move and the best play after it.
    ByPoint<std::vector<Move>> lines{};
    /// The weakest rank at which people play an answer often enough; see play/ranks.hpp.
    double grade = 0;

    /// Such as "Black to play and capture the marked stone at D4."
    std::string task() const;
    /// The technique, without the move.
    std::string hint() const;

    struct Verdict {
        bool is_right = false;
        /// The solution or the refutation.
        std::vector<explain::LineDiagram> diagrams{};
        std::string text{};
    };
    /// Throws an InputError for an illegal move.
    Verdict judge(Move move) const;
    Verdict solution() const;
};

} // namespace kosumi::practice
