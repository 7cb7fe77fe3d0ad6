#pragma once

#include "kosumi/board/rules.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Gives all the lessons in order, until the person has had enough. They count by `rules`.
void give_lessons(const Rules& rules, Prompt& prompt);
/// The same, but first asks which of them the person wants.
void choose_lessons(const Rules& rules, Prompt& prompt);

} // namespace kosumi::terminal
