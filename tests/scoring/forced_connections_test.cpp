#include "helpers/helpers.hpp"
#include "kosumi/scoring/forced_connections.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(scoring_tests)

namespace {

/// White's, where lower case marks the dead stones.
std::string forcing_points(std::string_view diagram) {
    return to_string(scoring::forcing_neutral_points(
        game_from_diagram(diagram).board(), {.dead = marked_stones(diagram)}, Color::white));
}

} // namespace

BOOST_AUTO_TEST_CASE(a_neutral_point_forces_a_connection_if_it_leaves_stones_in_atari) {
    BOOST_CHECK_EQUAL(forcing_points(R"(
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . X X O . .
        . . X O O . .
        . . . X . O .)"),
                      "E1");
    BOOST_CHECK_EQUAL(forcing_points(R"(
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . X X O . .
        . . X O O . .
        . . X X . O .)"),
                      "");
}

BOOST_AUTO_TEST_CASE(it_may_take_several_neutral_points_to_force_a_connection) {
    BOOST_CHECK_EQUAL(forcing_points(R"(
        . . X X . O .
        . . X O O O .
        . . X O . . .
        . . X O O O .
        . . X O . O .
        . . X O X . O
        . . . X X . O)"),
                      "F1 F2 E3");
}

BOOST_AUTO_TEST_CASE(the_threat_of_a_double_atari_forces_a_connection) {
    // Once E4 is filled, White's cut at C4 puts both C5 and D4 in atari.
    BOOST_CHECK_EQUAL(forcing_points(R"(
        . X O . . . . . .
        . X O . . . . . .
        . X O . . . . . .
        . X O O . . . . .
        . . X O O O . . .
        . . . X . O . . .
        . . . . X O . . .
        . . . . X O . . .
        . . . . X O . . .)"),
                      "E4");
}

BOOST_AUTO_TEST_CASE(a_neutral_point_that_forces_both_sides_to_connect_gains_nothing) {
    // E1 would leave White's own stones short of liberties, for a cut at G2.
    BOOST_CHECK_EQUAL(forcing_points(R"(
        . . . X O . . .
        . . . X O . . .
        . . . X O . . .
        . . . X O O O .
        . . . X X X O .
        . . X X X X O .
        . . X O O O . .
        . . . X . O . .)"),
                      "");
}

BOOST_AUTO_TEST_CASE(a_connection_on_a_neutral_point_costs_nothing) {
    BOOST_CHECK_EQUAL(forcing_points(R"(
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O . . .
        . . X O O O .
        . . X O O O .
        . . X . X . O)"),
                      "");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
