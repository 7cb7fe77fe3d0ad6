#include "helpers/helpers.hpp"
#include "kosumi/reading/fight.hpp"

#include <set>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(reading_tests)

namespace {

/// Lower case marks the stones that serve as walls.
reading::Reading read_fight(std::string_view diagram, std::string_view target, Color mover,
                            std::int64_t budget = 200'000) {
    const Board board = game_from_diagram(diagram).board();
    const auto enclosure = reading::enclose(board, at(target), marked_stones(diagram), 14);
    if (!enclosure) BOOST_FAIL("not enclosed");
    return reading::Fight{board, enclosure.value_or(reading::Enclosure{})}.read(board, mover,
                                                                                budget);
}

constexpr std::string_view rectangular_six_in_corner = R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    o o o o o . .
    X X X X o . .
    . . . X o . .
    . . . X o . .)";

} // namespace

BOOST_AUTO_TEST_CASE(the_vital_point_lives_and_kills) {
    constexpr std::string_view bulky_five = R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        o o o o . . .
        X X X o o . .
        . . X X o . .
        . . . X o . .)";
    const reading::Reading attacked = read_fight(bulky_five, "A3", Color::white);
    BOOST_CHECK(attacked.outcome == reading::Outcome::dead);
    BOOST_CHECK_EQUAL(to_string(attacked.line.at(0)), "B1");
    const reading::Reading defended = read_fight(bulky_five, "A3", Color::black);
    BOOST_CHECK(defended.outcome == reading::Outcome::alive);
    BOOST_CHECK_EQUAL(to_string(defended.line.at(0)), "B1");
}

BOOST_AUTO_TEST_CASE(outside_liberties_decide_the_rectangular_six_in_the_corner) {
    BOOST_CHECK(read_fight(rectangular_six_in_corner, "A3", Color::white).outcome ==
                reading::Outcome::dead);
    BOOST_CHECK(read_fight(R"(
        . . . . . . .
        . . . . . . .
        o o o . . . .
        o . o o o . .
        X X X X o . .
        . . . X o . .
        . . . X o . .)",
                           "A3", Color::white)
                    .outcome == reading::Outcome::ko);
    BOOST_CHECK(read_fight(R"(
        . . . . . . .
        . . . . . . .
        o o o o . . .
        o . . o o . .
        X X X X o . .
        . . . X o . .
        . . . X o . .)",
                           "A3", Color::white)
                    .outcome == reading::Outcome::alive);
}

BOOST_AUTO_TEST_CASE(an_eye_wins_a_race_against_no_eye) {
    constexpr std::string_view race = R"(
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        o o o o x x x x
        X X X X O O x .
        . X . . O . x .)";
    BOOST_CHECK(read_fight(race, "E2", Color::white).outcome == reading::Outcome::dead);
    BOOST_CHECK(read_fight(race, "A2", Color::white).outcome == reading::Outcome::alive);
}

BOOST_AUTO_TEST_CASE(a_small_budget_gives_unknown_and_never_a_wrong_answer) {
    std::set<reading::Outcome> outcomes;
    for (std::int64_t budget = 0; budget < 20'000; budget += 1 + budget / 2) {
        outcomes.insert(read_fight(rectangular_six_in_corner, "A3", Color::white, budget).outcome);
    }
    BOOST_CHECK(outcomes == (std::set{reading::Outcome::dead, reading::Outcome::unknown}));
}

BOOST_AUTO_TEST_CASE(a_capturing_line_is_legal_and_ends_with_the_capture) {
    const Game game = game_from_diagram(rectangular_six_in_corner);
    Board board = game.board();
    const auto enclosure = reading::enclose(board, at("A3"), board.stones(Color::white), 14);
    reading::Fight fight{board, enclosure.value_or(reading::Enclosure{})};
    std::int64_t budget = 200'000;
    const auto [claim, threats] =
        std::pair{reading::Claim::is_captured, reading::KoThreats::nobody};
    Color mover = Color::white;
    BOOST_REQUIRE(fight.proves(claim, threats, board, mover, budget) == true);
    for (const Move move : fight.main_line(claim, threats, board, mover)) {
        BOOST_REQUIRE(move.is_pass() || board.is_legal(mover, move.point()));
        board.play(mover, move);
        mover = opponent(mover);
    }
    BOOST_CHECK(board.is_empty(at("A3")));
}

BOOST_AUTO_TEST_CASE(a_wall_in_doubt_must_outlast_the_capture) {
    // The black corner has one eye in both diagrams, but in the second the wall is in atari.
    const auto is_captured = [](std::string_view diagram) {
        const Board board = game_from_diagram(diagram).board();
        const auto enclosure = reading::enclose(board, at("A2"), {}, 3);
        std::int64_t budget = 10'000;
        return reading::Fight{board, enclosure.value_or(reading::Enclosure{})}.proves(
            reading::Claim::dies, reading::KoThreats::nobody, board, Color::black, budget);
    };
    BOOST_CHECK(is_captured(R"(
        . . . . . .
        . . . . . .
        . . . . . .
        O O O O . .
        X X X O . .
        . . X O . .)") == true);
    BOOST_CHECK(is_captured(R"(
        . . . . . .
        . . . . . .
        X X X . . .
        O O O O X .
        X X X O X .
        . . X O X .)") == false);
}

BOOST_AUTO_TEST_CASE(the_capture_of_a_big_chain_elsewhere_does_not_save_the_target) {
    const Board board = game_from_diagram(R"(
        X X X X X X X X X
        X X X X X X X X X
        X X X X X X X X X
        X X X X X X X X .
        O O O O O O O O O
        O . O . O O O O O
        X X X X X X X X X
        X . X . X X X X X
        X X X X X X . O .)")
                            .board();
    const auto enclosure = reading::enclose_within(board, at("H1"), board.points());
    BOOST_REQUIRE(enclosure);
    std::int64_t budget = 100'000;
    reading::Fight fight{board, enclosure.value_or(reading::Enclosure{})};
    BOOST_CHECK(fight.proves(reading::Claim::survives, reading::KoThreats::nobody, board,
                             Color::black, budget) == false);
}

BOOST_AUTO_TEST_CASE(stones_that_run_into_enemy_territory_do_not_win_a_capturing_race) {
    constexpr std::string_view diagram = R"(
        . . . . . . . . .
        . . . . . . . . .
        x x x x x x . . .
        o o o o o x x . .
        . . . . o o x x x
        . . . . o X O O O
        . . . . o X O O O
        . . . . . X O . .
        . . . . . X O . .)";
    const Board board = game_from_diagram(diagram).board();
    reading::Enclosure enclosure = reading::enclose(board, at("G1"), marked_stones(diagram), 14)
                                       .value_or(reading::Enclosure{});
    const auto dies = [&] {
        std::int64_t budget = 10'000;
        return reading::Fight{board, enclosure}.proves(
            reading::Claim::dies, reading::KoThreats::nobody, board, Color::white, budget);
    };
    BOOST_CHECK(dies() == false);
    enclosure.hostile_ground = {};
    BOOST_CHECK(dies() == true);
}

BOOST_AUTO_TEST_CASE(a_friend_in_doubt_is_no_refuge) {
    const Board board = game_from_diagram(R"(
        . . . . . .
        . . . . . .
        . . . . . .
        O O O O . .
        X X X O O .
        . X X . X .)")
                            .board();
    reading::Enclosure enclosure{.target = at("A2"),
                                 .zone = points("A1 B1 C1 D1 A2 B2 C2"),
                                 .walls = board.stones(Color::white) | points("E1")};
    const auto survives = [&] {
        std::int64_t budget = 10'000;
        return reading::Fight{board, enclosure}.proves(
            reading::Claim::survives, reading::KoThreats::nobody, board, Color::black, budget);
    };
    BOOST_CHECK(survives() == true);
    enclosure.doubted_friends = points("E1");
    BOOST_CHECK(survives() == false);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
