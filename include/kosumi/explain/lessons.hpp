#pragma once

#include "kosumi/board/game.hpp"

#include <span>
#include <string>

/// The rules of Go for someone who has never played, as tasks on a small board.
namespace kosumi::explain {

/// Black is to find one move.
struct Task {
    /// The points of each colour's stones.
    std::string_view black;
    std::string_view white;
    /// A move that White has just played, if that matters.
    std::string_view last_move{};
    std::string_view question;
    /// Judges the game after Black's move, so that every move that works is accepted.
    bool (*is_solved)(const Game&);
    /// For a legal move that does not work.
    std::string_view advice;
    std::string_view conclusion;

    Game position() const;
    /// Every move that works.
    std::vector<Move> answers() const;
};

struct Lesson {
    /// One word, by which it is chosen.
    std::string_view name;
    std::string_view title;
    std::span<const Task> tasks;
};

std::span<const Lesson> lessons();

/// How a finished lesson's board, which has no dead stones, is counted under these rules.
std::string counting_text(const Board& board, const Rules& rules);

} // namespace kosumi::explain
