#include "helpers/helpers.hpp"
#include "helpers/triple_ko.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(board_tests)

BOOST_AUTO_TEST_CASE(blacks_first_moves_are_a_handicap_unless_white_is_set_up_too) {
    const auto compensation = [](std::string_view moves, std::string_view rules = "chinese") {
        Game game{Setup{.size = 9}, find_rules(rules).value_or(Rules{})};
        for (const std::string_view word : split_words(moves)) {
            const Color color = word.front() == 'b' ? Color::black : Color::white;
            BOOST_REQUIRE(game.play(color, at(word.substr(1))) == MoveResult::ok);
        }
        BOOST_CHECK_EQUAL(Game(game.flattened(), game.rules()).compensation(), game.compensation());
        return game.compensation();
    };
    BOOST_CHECK_EQUAL(compensation("bC3 bG7 bC7 wG3 bE5 bE6"), 3);
    BOOST_CHECK_EQUAL(compensation("bC3 wpass bG7 wpass bC7 wG3"), 3);
    BOOST_CHECK_EQUAL(compensation("bC3 bG7 bC7 wG3", "aga"), 2);
    BOOST_CHECK_EQUAL(compensation("bC3 bG7 bC7 wG3", "ing"), 3);
    BOOST_CHECK_EQUAL(compensation("bC3 bG7 bC7 wG3", "japanese"), 0);
    BOOST_CHECK_EQUAL(compensation("bC3 bG7 bC7 wG3 wE5"), 0);
    BOOST_CHECK_EQUAL(compensation("bC3 wG3 bG7 bC7"), 0);
    BOOST_CHECK_EQUAL(compensation("bC3 wpass"), 0);
}

BOOST_AUTO_TEST_CASE(a_cycle_that_both_sides_keep_has_no_result_under_territory_rules) {
    for (const std::string_view rules : {"japanese", "korean", "area"}) {
        const bool voids = rules != "area";
        Game game = game_from_diagram(triple_ko, rules);
        play_moves(game, triple_ko_round);
        BOOST_CHECK(!game.is_in_cycle());
        BOOST_CHECK_EQUAL(game.closes_cycle(Color::white, at("D5")), voids);
        play_moves(game, "D5");
        BOOST_CHECK_EQUAL(game.is_in_cycle(), voids);
        play_moves(game, triple_ko_round);
        BOOST_CHECK(!game.is_void());
        play_moves(game, "D5");
        BOOST_CHECK_EQUAL(game.is_void(), voids);
        game.undo();
        BOOST_CHECK(!game.is_void());
    }
}

BOOST_AUTO_TEST_CASE(a_repetition_with_a_pass_in_it_is_no_cycle) {
    Game game = game_from_diagram(triple_ko, "japanese");
    play_moves(game, "E8 D2 pass pass E5 D8 E2 D5");
    BOOST_CHECK(!game.is_in_cycle());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
