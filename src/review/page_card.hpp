#pragma once

#include "kosumi/review/review.hpp"

/// The card on which a page plays out a mistake and the better move.
namespace kosumi::review {

/// The card's board, buttons and status line.
std::string card_board_html(const Mistake& mistake, BoardSize size);
/// It defines `setUpMistake`, with the rules and the board that this needs.
std::string card_script();

} // namespace kosumi::review
