#include "kosumi/explain/coaching.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"

#include <fmt/format.h>

namespace kosumi::explain {

Coaching coach(const Game& game, Color person, bool gives_hints) {
    const Board& board = game.board();
    Coaching coaching{.person = person,
                      .can_finish = game.has_just_passed(opponent(person)) && !game.is_over()};
    for (const Color color : both_colors) coaching.prisoners[color] = board.prisoners(color);
    board.for_each_chain([&](Point head) {
        if (board.liberty_count(head) != 1) return;
        const Point liberty = board.liberties(head).first();
        if (board.color_at(head) == person) {
            coaching.in_atari.push_back(board.chain(head));
        } else if (gives_hints && game.check(person, liberty) == MoveResult::ok) {
            coaching.captures.insert(liberty);
        }
    });
    return coaching;
}

PointSet Coaching::stones_in_atari() const {
    PointSet stones;
    for (const PointSet& chain : in_atari) stones |= chain;
    return stones;
}

std::vector<std::string> Coaching::lines() const {
    std::vector<std::string> lines;
    lines.reserve(in_atari.size() + 3);
    for (const PointSet& chain : in_atari) {
        constexpr int most_stones_listed = 3;
        const bool is_listed = chain.size() > 1 && chain.size() <= most_stones_listed;
        lines.push_back(
            fmt::format("Atari! Your {} can be captured.",
                        is_listed ? "group at " + to_string(chain, ", ") : group_text(chain)));
    }
    if (!captures.empty()) {
        lines.push_back(fmt::format("Hint: you can capture at {}.", to_string(captures, ", ")));
    }
    lines.push_back(fmt::format("Prisoners: you {}, Kosumi {}.", prisoners[person],
                                prisoners[opponent(person)]));
    if (can_finish) lines.emplace_back("Kosumi passes: pass to finish, or play on.");
    return lines;
}

} // namespace kosumi::explain
