#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/terminal/prompt.hpp"

#include <functional>

namespace kosumi::terminal {

/// A problem whose answer is one move.
struct Question {
    struct Reply {
        std::string diagrams;
        std::string text;
        bool is_right = false;
        /// Not right, but too good to count as a miss.
        bool is_close = false;
    };

    std::string heading;
    const Game& position;
    /// The board and the task.
    std::string text;
    std::function<std::string()> hint;
    /// Throws an InputError for an illegal move.
    std::function<Reply(Move)> judge;
    std::function<Reply()> solution;
    /// Gets whether the first try was right. It is not called for a problem that is skipped.
    std::function<void(bool)> note_result;
};

/// The dialogue of a series of problems, and their score.
class Quiz {
public:
    explicit Quiz(Prompt& prompt) : prompt_{prompt} {}

    /// Reads answers until one is right, or the person skips the problem or has it shown.
    void ask(const Question& question);
    /// Prints nothing before the first try.
    void print_score() const;

private:
    Prompt& prompt_;
    int tried_ = 0;
    int solved_ = 0;
    /// Whether an answer is on the screen, which the next problem would push away.
    bool shows_answer_ = false;
};

} // namespace kosumi::terminal
