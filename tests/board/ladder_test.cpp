#include "helpers/helpers.hpp"
#include "kosumi/board/ladder.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(board_tests)

BOOST_AUTO_TEST_CASE(a_run_is_in_a_dead_ladder_until_a_stone_breaks_it) {
    Game game = game_from_diagram(R"(
        . . . . . . . . .
        . X X . . . . . .
        X O . . . . . . .
        . X . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .)");
    BOOST_CHECK(runs_in_dead_ladders(game.board(), Color::white) == points("C7"));
    BOOST_CHECK(runs_in_dead_ladders(game.board(), Color::black).empty());
    BOOST_REQUIRE(game.play(Color::white, at("G3")) == MoveResult::ok);
    BOOST_CHECK(runs_in_dead_ladders(game.board(), Color::white).empty());
}

BOOST_AUTO_TEST_CASE(adding_a_stone_to_a_sacrifice_at_the_edge_is_no_ladder) {
    const Game game = game_from_diagram(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . X O X . .
        . . . . . . .)");
    BOOST_CHECK(read_ladders(game.board()).doomed_stones.contains(at("D2")));
    BOOST_CHECK(runs_in_dead_ladders(game.board(), Color::white).empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
