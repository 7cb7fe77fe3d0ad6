#include "helpers/helpers.hpp"
#include "kosumi/explain/hint.hpp"
#include "kosumi/explain/move_effect.hpp"
#include "kosumi/explain/rules_text.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(explain_tests)

namespace {

/// The stones in lower case are expected to be lost after the move, and the others to stay.
std::string effect_in(std::string_view diagram, Color color, std::string_view move) {
    const Board board = game_from_diagram(diagram).board();
    ByPoint<float> ownership;
    for (const Point stone : board.stones()) {
        ownership[stone] = static_cast<float>(sign(board.color_at(stone)) *
                                              (marked_stones(diagram).contains(stone) ? -1 : 1));
    }
    return explain::move_effect(board, color, at(move), ownership);
}

} // namespace

BOOST_AUTO_TEST_CASE(only_the_vital_point_is_said_to_live_or_kill) {
    const std::string top = R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        O O O O O . . . .
)";
    const std::string living = top + "X X X X O . . . .\n. . . X O . . . .";
    const std::string dying = top + "x x x x O . . . .\n. . . x O . . . .";
    BOOST_CHECK_EQUAL(effect_in(living, Color::black, "B1"),
                      "makes the group of 5 stones at C2 live");
    BOOST_CHECK_EQUAL(effect_in(dying, Color::white, "B1"), "kills the group of 5 stones at C2");
    BOOST_CHECK_EQUAL(effect_in(living, Color::black, "A1"), "");
    BOOST_CHECK_EQUAL(effect_in(dying, Color::white, "C1"), "");
}

BOOST_AUTO_TEST_CASE(running_in_a_ladder_saves_nothing) {
    const std::string bottom = R"(
        . . . . . . .
        . . . . . . .
        . O . . . . .
        O X . . . . .
        . O O . . . .
        . . . . . . .)";
    BOOST_CHECK_EQUAL(effect_in(". . . . . . ." + bottom, Color::black, "C3"), "");
    BOOST_CHECK_EQUAL(effect_in(". . . . X . ." + bottom, Color::black, "C3"),
                      "saves the stone at B3 from atari");
    BOOST_CHECK_EQUAL(effect_in(". . . . . . ." + bottom, Color::white, "C3"),
                      "captures the stone at B3");
}

BOOST_AUTO_TEST_CASE(a_pass_is_advised_only_once_the_border_is_closed) {
    const play::NetworkEvaluator network{pinned_network()};
    scoring::Scorer scorer{network};
    Game game = game_from_diagram(R"(
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . . O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .)");
    BOOST_CHECK_EQUAL(
        to_string(explain::give_hint(game, Color::black, scorer, scorer.evaluator()).move), "D4");
    const std::optional<explain::Hint> warning =
        explain::warn_of_pass(game, Color::black, scorer, true);
    BOOST_REQUIRE(warning);
    BOOST_CHECK(contains(warning->text, "Try D4."));
    BOOST_CHECK(!explain::warn_of_pass(game, Color::black, scorer, false));

    play_moves(game, "D4 pass");
    BOOST_CHECK(explain::give_hint(game, Color::black, scorer, scorer.evaluator()).move.is_pass());
    BOOST_CHECK(!explain::warn_of_pass(game, Color::black, scorer, true));
    const explain::ScoreEstimate estimate = explain::estimate_score(game, scorer);
    BOOST_CHECK(contains(estimate.text, "B+0.5"));
    BOOST_CHECK_EQUAL(estimate.territory[Color::white].size(), 14);
}

BOOST_AUTO_TEST_CASE(the_rules_fit_one_screen_and_follow_the_rule_set) {
    for (const Rules& rules : all_rules()) {
        const std::string text = explain::rules_text(Game{Setup{}, rules, -100.5});
        BOOST_CHECK_LE(std::count(text.begin(), text.end(), '\n'), 22);
        for (const std::string_view line : split_lines(text)) BOOST_CHECK_LE(line.size(), 80U);
        BOOST_CHECK(contains(text, rules.counting == Counting::area ? "its living stones"
                                                                    : "that it has captured"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
