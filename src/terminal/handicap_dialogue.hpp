#pragma once

#include "kosumi/companion/seats.hpp"
#include "kosumi/terminal/lobby.hpp"

namespace kosumi::terminal {

/// The board before a new game's first move. Asks for what `choices` leave open: how many handicap
/// stones Black takes, and where they go. Throws an InputError if the given number does not fit.
Setup arrange_handicap(BoardSize size, const GameChoices& choices, const companion::Seats& seats,
                       Prompt& prompt);

} // namespace kosumi::terminal
