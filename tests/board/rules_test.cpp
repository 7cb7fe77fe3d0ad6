#include "helpers/helpers.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/ladder.hpp"
#include "kosumi/board/regions.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(board_tests)

BOOST_AUTO_TEST_CASE(ko_cannot_be_retaken_at_once) {
    Game game = game_from_diagram(R"(
        . X O .
        X O . O
        . X O .
        . . . .)");
    play_moves(game, "C3");
    BOOST_CHECK(game.board().is_empty(at("B3")));
    BOOST_CHECK(game.play(Color::white, at("B3")) == MoveResult::ko);
    play_moves(game, "A1 D1 B3");
    BOOST_CHECK_EQUAL(game.board().prisoners(Color::white), 1);
}

BOOST_AUTO_TEST_CASE(suicide_depends_on_the_rules) {
    constexpr std::string_view diagram = R"(
        . O . O
        O O O O
        . X O .
        O O O .)";
    BOOST_CHECK(game_from_diagram(diagram, "chinese").check(Color::black, at("A2")) ==
                MoveResult::suicide);
    Game game = game_from_diagram(diagram, "NZ");
    BOOST_CHECK(game.check(Color::black, at("A4")) == MoveResult::suicide);
    BOOST_CHECK(!game.is_legal_under_all_rules(Color::black, at("A2")));
    play_moves(game, "A2");
    BOOST_CHECK(game.board().stones(Color::black).empty());
    BOOST_CHECK_EQUAL(game.board().prisoners(Color::white), 2);
}

BOOST_AUTO_TEST_CASE(sending_two_and_returning_one_repeats_only_the_board) {
    constexpr std::string_view diagram = R"(
        . . . . .
        . . . . .
        . . . . .
        O O X . .
        . X . X .)";
    for (const auto& [rules, result] : {std::pair{"japanese", MoveResult::ok},
                                        {"aga", MoveResult::ok},
                                        {"chinese", MoveResult::superko}}) {
        Game game = game_from_diagram(diagram, rules);
        play_moves(game, "A1 C1");
        BOOST_CHECK(game.check(Color::black, at("B1")) == result);
        BOOST_CHECK(!game.is_legal_under_all_rules(Color::black, at("B1")));
    }
}

BOOST_AUTO_TEST_CASE(a_game_has_a_limit) {
    Game game{Setup{.size = 2}};
    while (game.play(game.to_move(), Move::pass()) == MoveResult::ok) {
    }
    BOOST_CHECK_EQUAL(game.move_count(), max_game_moves);
}

BOOST_AUTO_TEST_CASE(handicap_follows_the_protocol_and_the_rules) {
    BOOST_CHECK_EQUAL(to_string(fixed_handicap(19, 7)), "D4 Q4 D10 K10 Q10 D16 Q16");
    BOOST_CHECK_EQUAL(to_string(fixed_handicap(12, 2)), "C3 K10");
    BOOST_CHECK_EQUAL(spread_handicap(9, 20).size(), 20);
    BOOST_CHECK_EQUAL(spread_handicap(2, 3).size(), 3);
    for (const auto& [rules, points] :
         {std::pair{"area", 0}, {"chinese", 4}, {"aga", 3}, {"korean", 0}}) {
        BOOST_CHECK_EQUAL(find_rules(rules).value_or(Rules{}).compensation(4), points);
    }
    Game game{Setup{.size = 9}};
    play_moves(game, "C3 pass G7 pass C7 E5 G3");
    BOOST_CHECK_EQUAL(effective_handicap(game), 3);
}

BOOST_AUTO_TEST_CASE(a_ladder_works_until_it_meets_a_breaker) {
    Game game = game_from_diagram(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . X . . . . .
        X O . . . . .
        . X X . . . .)");
    BOOST_CHECK(read_ladders(game.board()).doomed_stones.contains(at("B2")));
    game = game_from_diagram(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . X . . . . .
        X O . . . . .
        . X X . . . .
        . . . . . . .)");
    BOOST_CHECK(read_ladders(game.board()).doomed_stones.contains(at("B3")));
    play_moves(game, "pass E6 pass F6");
    BOOST_CHECK(!read_ladders(game.board()).doomed_stones.contains(at("B3")));
}

BOOST_AUTO_TEST_CASE(two_real_eyes_are_pass_alive_and_a_false_one_is_not) {
    const Game game = game_from_diagram(R"(
        . X . X .
        X X X X .
        . . . . .
        O O O X .
        . O . O .)");
    BOOST_CHECK_EQUAL(to_string(pass_alive_area(game.board(), Color::black)),
                      "A4 B4 C4 D4 A5 B5 C5 D5");
    BOOST_CHECK(pass_alive_area(game.board(), Color::white).empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
