#include "kosumi/explain/rules_text.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::explain {

std::string rules_text(const Game& game) {
    const Rules& rules = game.rules();
    return fmt::format(
        R"(Black (X) and White (O) take turns to put a stone on an empty point. Stones do
not move. Surround more of the board than your opponent, and you win.

  Capture             Ko                  Two eyes            Territory
  . . . . .           . . . . .           . . . . .           b b X O w
  . X X . .           . X O . .           O O O O O           b b X O w
  X O O * .           X O * O .           X X X X O           b X X O w
  . X X . .           . X O . .           * X * X O           b X O O w

Capture    Stones that touch along the lines are a group, and the empty points
           beside them are its liberties. With one left it is in atari. Black
           fills the last one at * and takes both stones off the board.
           {}
Ko         Black captures at *. White may not take back at once, which would
           repeat the position, and has to play somewhere else first.
Two eyes   White can fill neither *, so this corner group lives for good.
           A surrounded group that cannot make two eyes is dead.
Territory  Close your borders, and pass when no move gains anything. Two passes
           end the game. {}
           Each side scores the empty points that it surrounds (b and w), and
           {}. White adds {} (komi).
)",
        rules.allows_suicide ? "A move that leaves its own group no liberty loses that group."
                             : "You may not fill your own last liberty, unless that captures.",
        rules.removes_dead_stones ? "Dead stones are then taken off, as if captured."
                                  : "Capture dead stones first, or they count as alive.",
        rules.counting == Counting::area ? "its living stones on the board"
                                         : "the prisoners that it has captured",
        format_number(game.komi()));
}

void require_legal(const Game& game, Move move) {
    const MoveResult result = game.check(game.to_move(), move);
    if (result == MoveResult::ok) return;
    std::string_view why;
    if (result == MoveResult::occupied) why = ". There is a stone on that point.";
    if (result == MoveResult::suicide) why = ". Your stone would have no liberty there.";
    if (result == MoveResult::ko) why = ". Play somewhere else once before you take back.";
    if (result == MoveResult::superko) why = ". That would repeat an earlier position.";
    throw InputError{"{}{}", why_refused(result), why};
}

} // namespace kosumi::explain
