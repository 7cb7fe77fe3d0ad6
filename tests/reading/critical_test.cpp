#include "helpers/helpers.hpp"
#include "kosumi/reading/critical.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(reading_tests)

namespace {

/// Lower case marks the stones that serve as walls.
PointSet vital_points_in(std::string_view diagram, Color mover, std::int64_t steps = 200'000) {
    PointSet vital;
    for (const reading::CriticalGroup& group : reading::critical_groups(
             game_from_diagram(diagram).board(), mover, marked_stones(diagram), steps)) {
        vital |= group.vital_points;
    }
    return vital;
}

constexpr std::string_view straight_three = R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    o o o o o . .
    X X X X o . .
    . . . X o . .)";

} // namespace

BOOST_AUTO_TEST_CASE(both_sides_have_the_same_vital_point_in_a_straight_three) {
    for (const Color mover : both_colors)
        BOOST_CHECK(vital_points_in(straight_three, mover) == points("B1"));
}

BOOST_AUTO_TEST_CASE(nothing_is_critical_without_the_steps_to_prove_it) {
    BOOST_CHECK(vital_points_in(straight_three, Color::white, 0).empty());
}

BOOST_AUTO_TEST_CASE(a_group_with_a_way_out_is_not_critical) {
    constexpr std::string_view open_at_the_side = R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        o o o o o . .
        X X X X . . .
        . . . X o . .)";
    for (const Color mover : both_colors)
        BOOST_CHECK(vital_points_in(open_at_the_side, mover).empty());
}

BOOST_AUTO_TEST_CASE(a_group_that_lives_or_dies_whoever_moves_is_not_critical) {
    constexpr std::string_view four_and_two = R"(
        . . X o . . .
        X X X o . . .
        o o o o . . .
        . . . . . . .
        o o o o o o .
        X X X X X o .
        . . . . X o .)";
    for (const Color mover : both_colors) BOOST_CHECK(vital_points_in(four_and_two, mover).empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
