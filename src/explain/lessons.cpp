#include "kosumi/explain/lessons.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/board/regions.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::explain {
namespace {

constexpr BoardSize lesson_board{5};

bool has_taken_prisoners(const Game& game) {
    return game.board().prisoners(Color::black) > 0;
}

bool has_nothing_in_atari(const Game& game) {
    for (const Point stone : game.board().stones(Color::black)) {
        if (game.board().liberty_count(stone) == 1) return false;
    }
    return true;
}

bool has_passed(const Game& game) {
    return game.has_just_passed(Color::black);
}

bool has_placed_a_stone(const Game& game) {
    return !has_passed(game);
}

bool has_two_eyes(const Game& game) {
    return !pass_alive_area(game.board(), Color::black).empty();
}

bool denies_two_eyes(const Game& game) {
    for (const Point point : game.legal_among(Color::white, game.board().empty_points())) {
        Board board = game.board();
        board.play(Color::white, point);
        if (!pass_alive_area(board, Color::white).empty()) return false;
    }
    return true;
}

bool has_closed_the_border(const Game& game) {
    const ByColor<PointSet> area = literal_area(game.board());
    return (area[Color::black] | area[Color::white]) == game.board().points();
}

constexpr std::array capturing_tasks{
    Task{.black = "B3 C4 D3",
         .white = "C3",
         .question = "Black and White take turns to put a stone on an empty point. Stones never "
                     "move. The empty points above, below and beside a stone are its liberties. "
                     "White's stone at C3 has only one left.\n"
                     "Capture it: type the letter and the number of its last liberty.",
         .is_solved = has_taken_prisoners,
         .advice = "White's stone still has a liberty. Diagonals do not count.",
         .conclusion =
             "A stone without liberties is taken off the board. It is now your prisoner."},
    Task{.black = "B1 C2 D2",
         .white = "C1 D1",
         .question = "Stones of one colour that touch are a group, and share their liberties. "
                     "The edge of the board gives none.\nCapture both white stones with one move.",
         .is_solved = has_taken_prisoners,
         .advice = "Look for the empty point that touches one of the two stones.",
         .conclusion = "A group is captured as a whole."},
    Task{.black = "C3",
         .white = "B3 C4 D3",
         .question = "Now your own stone has only one liberty. That is called atari.\nSave it.",
         .is_solved = has_nothing_in_atari,
         .advice = "White could still capture. Add a stone that touches yours.",
         .conclusion = "Your two stones have three liberties together. In a game, Kosumi warns "
                       "you when your stones are in atari."},
};

constexpr std::array ko_tasks{
    Task{.black = "B4 A3 B2",
         .white = "C4 B3 D3 C2",
         .question = "You may not play where your stone would have no liberty, unless it captures "
                     "something.\nCapture White's stone at B3.",
         .is_solved = has_taken_prisoners,
         .advice = "Fill the last liberty of B3, even though White surrounds that point.",
         .conclusion = "Your new stone is in atari too. If White took it back, and you did the "
                       "same, it would never end. This is a ko, and the rule is that White must "
                       "first play somewhere else."},
    Task{.black = "B4 A3 B2 C3",
         .white = "C4 D3 C2",
         .last_move = "D4",
         .question = "White has played elsewhere, at D4, and may take back next time.\n"
                     "End the ko by joining C3 to your other stones.",
         .is_solved = has_nothing_in_atari,
         .advice = "White could now capture at B3. Play there first.",
         .conclusion = "Your stones are one group, and the ko is over."},
    Task{.black = "B4 A3 B2 C3",
         .white = "C4 D3 C2",
         .last_move = "B3",
         .question = "This time White has just captured your stone at C3, and the rule holds for "
                     "you.\nTry to take back at C3, and then play anywhere else.",
         .is_solved = has_placed_a_stone,
         .advice = "Put a stone on any empty point but C3.",
         .conclusion = "On your next turn you may take back, unless White fills C3. So players "
                       "look for a move that the other side has to answer: a ko threat."},
};

constexpr std::array eye_tasks{
    Task{.black = "A3 B3 C3 C2 C1",
         .white = "A2 B2 B1",
         .question = "An empty point inside a group is an eye. White's group is surrounded, and "
                     "has one eye.\nCapture it.",
         .is_solved = has_taken_prisoners,
         .advice = "The eye is the group's last liberty. You may play there, since it captures.",
         .conclusion = "One eye does not save a group."},
    Task{.black = "A2 B2 C2 D2 D1",
         .white = "A3 B3 C3 D3 E3 E2 E1",
         .question = "Now your group is surrounded, with three empty points inside.\n"
                     "Divide them into two separate eyes.",
         .is_solved = has_two_eyes,
         .advice = "Your group would still have only one eye. Leave an empty point on each side "
                   "of your stone.",
         .conclusion = "White may play neither A1 nor C1, because you would still have the other "
                       "liberty. A group with two eyes lives for good. Never fill them yourself!"},
    Task{.black = "A5 A4 A3 B3 C3 D3 E3",
         .white = "B5 B4 C4 D4 E4",
         .question = "White has the same shape.\nStop White from making two eyes.",
         .is_solved = denies_two_eyes,
         .advice = "White could still make two eyes. Take the point that White needs.",
         .conclusion = "White may capture that stone, but is left with one eye. The group is "
                       "dead: it can be captured whatever White does."},
};

constexpr std::array ending_tasks{
    Task{.black = "C1 C2 C4 C5",
         .white = "D1 D2 D3 D4 D5",
         .question = "The aim of Go is to surround more of the board than your opponent. Empty "
                     "points that only your stones surround are your territory.\n"
                     "Close the gap in your wall.",
         .is_solved = has_closed_the_border,
         .advice = "Play in the gap itself, right next to White's wall.",
         .conclusion = "The left side is now your territory, and the right edge is White's."},
    Task{.black = "C1 C2 C3 C4 C5",
         .white = "D1 D2 D3 D4 D5",
         .last_move = "pass",
         .question = "All borders are closed, and White has passed. When no move gains anything, "
                     "you pass too. Two passes in a row end the game.\nType pass.",
         .is_solved = has_passed,
         .advice = "That gains nothing. A stone in White's territory would only be captured, and "
                   "your own needs no more.",
         .conclusion = "In a game, Kosumi counts for you, and warns you if you pass too early."},
};

constexpr std::array all_lessons{
    Lesson{"capturing", "Capturing", capturing_tasks},
    Lesson{"ko", "Ko", ko_tasks},
    Lesson{"eyes", "Two eyes", eye_tasks},
    Lesson{"passing", "Passing and counting", ending_tasks},
};

} // namespace

Game Task::position() const {
    const auto move_at = [](std::string_view text) {
        return parse_move(text, lesson_board).value();
    };
    Setup setup{.size = lesson_board};
    for (const Color color : both_colors) {
        for (const std::string_view stone : split_words(color == Color::black ? black : white))
            setup.stones[color].insert(move_at(stone).point());
    }
    Game game{setup};
    if (!last_move.empty() && game.play(Color::white, move_at(last_move)) != MoveResult::ok)
        throw std::logic_error{"a lesson begins with an illegal move"};
    return game;
}

std::vector<Move> Task::answers() const {
    std::vector<Move> moves = points_in_reading_order(lesson_board);
    moves.push_back(Move::pass());
    std::erase_if(moves, [this, start = position()](Move move) {
        Game game = start;
        return game.play(Color::black, move) != MoveResult::ok || !is_solved(game);
    });
    return moves;
}

std::span<const Lesson> lessons() {
    return all_lessons;
}

std::string counting_text(const Board& board, const Rules& rules) {
    const bool is_area = rules.counting == Counting::area;
    const auto sum = [&](Color color) {
        const int territory = (literal_area(board)[color] - board.stones()).size();
        const int others = is_area ? board.stones(color).size() : board.prisoners(color);
        return fmt::format("{}: {} of territory + {} = {}.", color_name(color),
                           count_of(territory, "point"),
                           count_of(others, is_area ? "stone" : "prisoner"), territory + others);
    };
    return fmt::format(
        "{} Then each side counts its territory and its {}.\n{}\n{}\nThe higher sum wins. In a "
        "game, White also gets a few points for moving second, which are called komi.",
        rules.removes_dead_stones ? "Dead stones are taken off first; here there are none."
                                  : "Dead stones must be captured before you pass.",
        is_area ? "stones on the board" : "prisoners", sum(Color::black), sum(Color::white));
}

} // namespace kosumi::explain
