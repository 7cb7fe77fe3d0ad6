#pragma once

#include "kosumi/nn/evaluator.hpp"

/// Results that the search counts on the board, in place of the network's guess.
namespace kosumi::search {

/// The certain result of a game that the side to move has won by `lead`, or lost if it is negative.
Evaluation counted_result(double lead);

/// Where dead stones are not removed, the result of ending the game now.
Evaluation count_as_it_stands(const Position& position);

/// For a position after two passes: replaces the guessed result by a count, if it is clear which
/// stones are dead.
void count_if_clear(const Position& position, Evaluation& evaluation);

} // namespace kosumi::search
