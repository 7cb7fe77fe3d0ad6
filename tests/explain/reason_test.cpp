#include "helpers/helpers.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/explain/reason.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(explain_tests)

namespace {

/// Black's two moves. Every stone is expected to live, until a test says otherwise.
struct Comparison {
    Comparison(std::string_view diagram, std::string_view played_line, std::string_view better_move)
        : board{game_from_diagram(diagram).board()} {
        for (const std::string_view move : split_words(played_line))
            played.line.push_back(parse_move(move, board.size()).value());
        better = {.line = {at(better_move)}, .lead = 8};
        expect(board.stones(Color::black), 1, 1);
        expect(board.stones(Color::white), -1, -1);
    }

    void expect(const PointSet& area, float after_played, float after_better) {
        for (const Point point : area) {
            played.ownership[point] = after_played;
            better.ownership[point] = after_better;
        }
    }
    explain::Reason reason() const {
        return explain::reason_against(board, Color::black, played, better);
    }
    std::string text() const { return fmt::format("{}", fmt::join(reason().sentences, " ")); }

    Board board;
    explain::Trial played;
    explain::Trial better;
};

constexpr std::string_view open_fight = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O O . . . . .
    . . X X X . . . .
    . . . . . . . . .
    . . . . . . . . .)";

} // namespace

BOOST_AUTO_TEST_CASE(a_proved_death_is_stated_plainly_and_once) {
    Comparison moves{R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        O O O O O . . . .
        X X X X O . . . .
        . . . X O . . . .)",
                     "J9 B1", "B1"};
    moves.expect(points("A1 B1 C1 D1 A2 B2 C2 D2"), -1, 1);
    BOOST_CHECK_EQUAL(moves.text(),
                      "J9 seems to gain little. After J9, White's B1 kills the group of 5 stones "
                      "at C2. B1 makes the group of 5 stones at C2 live.");
    BOOST_CHECK(moves.reason().stones == moves.board.stones(Color::black));
}

BOOST_AUTO_TEST_CASE(a_death_that_is_only_expected_is_a_guess_as_strong_as_the_expectation) {
    Comparison moves{open_fight, "B3 F3", "F4"};
    const PointSet group = points("C3 D3 E3 C2 D2 E2");
    moves.expect(group, -0.9F, 0.9F);
    BOOST_CHECK_EQUAL(moves.text(),
                      "Black's group of 3 stones at D3 will probably die now; F4 would probably "
                      "have kept it alive. Kosumi expects White to attack at F3.");
    moves.expect(group, -0.4F, 0.4F);
    BOOST_CHECK(contains(moves.text(), "may now be in danger; F4 seems to give it a better"));
}

BOOST_AUTO_TEST_CASE(enemy_stones_that_get_away_are_named) {
    Comparison moves{open_fight, "E2 H8 G8 D5", "D6"};
    moves.expect(points("C4 D4 C5 D5"), -0.9F, 0.9F);
    BOOST_CHECK_EQUAL(moves.text(),
                      "White's stones at C4 and D4 will probably live now; after D6, Black would "
                      "probably have captured them. Kosumi expects White to play at H8, and later "
                      "to defend at D5.");
}

BOOST_AUTO_TEST_CASE(an_area_is_named_only_if_it_holds_much_of_the_loss) {
    Comparison moves{open_fight, "pass H8", "H8"};
    moves.expect(points("G8 H8 J8 H9 H7"), -0.7F, 0.7F);
    BOOST_CHECK_EQUAL(moves.text(),
                      "Most of the loss seems to be in the upper right, around H8, where White now "
                      "takes what could have been Black's. White can now take H8 first.");
    moves.better.lead = 20;
    BOOST_CHECK(contains(moves.text(), "Part of the loss seems to be in the upper right"));
    moves.better.lead = 30;
    BOOST_CHECK(moves.reason().area.empty());
    BOOST_CHECK_EQUAL(moves.text(),
                      "The loss seems to be spread over the board. White can now take H8 first.");
}

BOOST_AUTO_TEST_CASE(a_ladder_is_blamed_only_if_it_works) {
    const std::string bottom = R"(
        . . . . . . .
        . . . . . . .
        . O . . . . .
        O X . . . . .
        . O O . . . .
        . . . . . . .)";
    for (const bool is_broken : {false, true}) {
        Comparison moves{(is_broken ? ". . . . X . ." : ". . . . . . .") + bottom, "C3 D3", "F3"};
        moves.expect(points("B3 C3"), -0.9F, -0.9F);
        BOOST_CHECK(contains(
            moves.text(), is_broken ? "C3 adds to Black's stone at B3, which will probably die"
                                    : "C3 runs with Black's stone at B3, but White can capture"));
    }
}

BOOST_AUTO_TEST_CASE(a_cut_needs_the_other_link_to_be_taken) {
    for (const bool is_taken : {false, true}) {
        const Comparison moves{fmt::format(R"(
            . . . . . . .
            . . . . . . .
            . . . X . . .
            . . {} X . . .
            . X X . . . .
            . . . . . . .
            . . . . . . .)",
                                           is_taken ? 'O' : '.'),
                               "G7 D3", "E3"};
        BOOST_CHECK(contains(moves.text(), is_taken ? "to cut at D3" : "to play at D3"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
