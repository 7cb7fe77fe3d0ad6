#include "helpers/helpers.hpp"
#include "kosumi/board/symmetry.hpp"
#include "kosumi/nn/features.hpp"
#include "kosumi/nn/group_features.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(nn_tests)

namespace {

using nn::group_size_plane;
using nn::lack_of_eyes_plane;
constexpr int enemy_lack_of_eyes_plane = 15;

nn::GroupPlanes planes_of(const Game& game, Color mover) {
    const Position position = game.position(mover);
    return nn::describe_groups(position, nn::extract_features(position).lost_stones);
}

} // namespace

BOOST_AUTO_TEST_CASE(eyes_are_counted_however_far_apart_and_false_ones_are_not) {
    const auto lack_of_eyes = [](std::string_view last_rows) {
        std::string diagram;
        for (int row = 0; row < 6; ++row) diagram += ". . . . . . . . .\n";
        diagram += "O O O O O O O O O\n" + std::string{last_rows};
        return planes_of(game_from_diagram(diagram), Color::black)[at("E2")][lack_of_eyes_plane];
    };
    const int with_two = lack_of_eyes("X X X X X X X X X\n. X X . O . X X .");
    const int with_one = lack_of_eyes("X X X X X X X X X\n. X X . O . X X X");
    const int with_false = lack_of_eyes("X X X X X X X O O\n. X X . O . X . X");
    BOOST_CHECK_LT(with_two, with_one);
    BOOST_CHECK_EQUAL(with_false, with_one);
}

BOOST_AUTO_TEST_CASE(a_wall_owns_the_space_behind_it_on_either_side_of_the_board) {
    const Game game = game_from_diagram(R"(
        . . . . . . .
        . . . . . . .
        O O O O O O O
        . . . . . . .
        X X X X X X X
        . . . . . . .
        . . . . . . .)");
    const int below = planes_of(game, Color::black)[at("D3")][lack_of_eyes_plane];
    BOOST_CHECK_EQUAL(below, planes_of(game, Color::white)[at("D5")][lack_of_eyes_plane]);
    BOOST_CHECK_LT(below, nn::input_unit / 3);
}

BOOST_AUTO_TEST_CASE(a_bamboo_joint_makes_one_group_and_a_single_cutting_point_two) {
    const auto is_joined = [](std::string_view third_row) {
        const Game game = game_from_diagram(R"(
            . . . . . . .
            . . . . . . .
            O O X X O O .
            )" + std::string{third_row} + R"(
            O O X X O O .
            O O X X O O .
            . O X X O . .)");
        const nn::GroupPlanes planes = planes_of(game, Color::black);
        return planes[at("C5")][group_size_plane] == planes[at("C2")][group_size_plane];
    };
    BOOST_CHECK(is_joined(". O . . O . ."));
    BOOST_CHECK(!is_joined(". O . O O . ."));
}

BOOST_AUTO_TEST_CASE(a_group_knows_that_its_far_end_touches_an_eyeless_enemy) {
    const Game game = game_from_diagram(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X X X X X X X
        . . X . O O .
        . . X . O O .)");
    BOOST_CHECK_EQUAL(planes_of(game, Color::black)[at("A3")][enemy_lack_of_eyes_plane],
                      nn::input_unit);
}

BOOST_AUTO_TEST_CASE(group_planes_turn_with_the_board_and_stay_within_a_unit) {
    Random random{21};
    for (int round = 0; round < 60; ++round) {
        const int size = 2 + round % 18;
        const Game game = random_game(size, random.below(size * size), random);
        const Symmetry symmetry{1 + round % 7};
        Game turned{game.setup()};
        for (const auto& [color, move] : game.moves()) {
            const Move image = move.is_pass() ? move : symmetry.apply(move.point(), size);
            BOOST_REQUIRE(turned.play(color, image) == MoveResult::ok);
        }
        // Not the ladders' verdict, since only this part is under test.
        const auto plain = nn::describe_groups(game.position(Color::white), {});
        const auto other = nn::describe_groups(turned.position(Color::white), {});
        for (const Point point : game.board().points()) {
            BOOST_REQUIRE(plain[point] == other[symmetry.apply(point, size)]);
            BOOST_REQUIRE(std::ranges::max(plain[point]) <= nn::input_unit);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
