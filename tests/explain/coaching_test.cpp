#include "helpers/helpers.hpp"
#include "kosumi/explain/coaching.hpp"

#include <fmt/ranges.h>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(explain_tests)

BOOST_AUTO_TEST_CASE(coaching_names_ataris_and_only_legal_captures) {
    Game game = game_from_diagram(R"(
        . X O . .
        X . X O .
        . X O . .
        . . . . .
        O X O X .)");
    play_moves(game, "pass B4");
    const explain::Coaching coaching = explain::coach(game, Color::black, true);
    // The stone at B4 is in atari too, but taking it back is barred by the ko.
    BOOST_CHECK_EQUAL(to_string(coaching.captures), "A2 C2");
    BOOST_CHECK(explain::coach(game, Color::black, false).captures.empty());
    BOOST_CHECK(contains(fmt::format("{}", fmt::join(coaching.lines(), " ")),
                         "Your stone at B5 can be captured"));
}

BOOST_AUTO_TEST_CASE(a_big_chain_in_atari_is_named_and_not_listed) {
    const Game game = game_from_diagram(R"(
        . . . . .
        . . . . .
        . . . . .
        O O O O .
        X X X X X)");
    BOOST_CHECK_EQUAL(explain::coach(game, Color::black, false).lines().front(),
                      "Atari! Your group of 5 stones at C1 can be captured.");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
