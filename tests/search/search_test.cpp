#include "helpers/helpers.hpp"
#include "helpers/triple_ko.hpp"
#include "kosumi/search/search.hpp"
#include <atomic>
#include <cmath>
#include <thread>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(search_tests)

namespace {

using search::Ban;

/// Knows no Go: every move is as likely, and whoever has more stones is ahead.
class StoneCounter final : public nn::Evaluator {
public:
    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        ++calls;
        const Board& board = position.board;
        Evaluation evaluation;
        evaluation.policy.fill(1.0F / static_cast<float>(board.area()));
        evaluation.lead = static_cast<float>(board.stones(position.to_move).size() -
                                             board.stones(opponent(position.to_move)).size());
        evaluation.win_rate = 1 / (1 + std::exp(-evaluation.lead / 4));
        for (const Point stone : board.stones())
            evaluation.ownership[stone] = board.has(position.to_move, stone) ? 1 : -1;
        return evaluation;
    }
    mutable std::atomic<int> calls = 0;
};

/// The policy prefers B2, but the win rate is higher for Black after D4.
class DividedAdvice final : public nn::Evaluator {
public:
    DividedAdvice(float usual, float with_d4) : usual_{usual}, with_d4_{with_d4} {}

    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        Evaluation evaluation;
        evaluation.policy[at("B2")] = position.board.stones().empty() ? 0.9F : 0;
        evaluation.policy[at("D4")] = position.board.stones().empty() ? 0.1F : 0;
        const float for_black = position.board.has(Color::black, at("B2")) ? usual_ : with_d4_;
        evaluation.win_rate = position.to_move == Color::black ? for_black : 1 - for_black;
        return evaluation;
    }

private:
    float usual_;
    float with_d4_;
};

struct SearchFixture {
    StoneCounter evaluator;
    search::Search search{evaluator, 16 << 20, 1};
    Game game = game_from_diagram(R"(
        . . . . .
        . X X X .
        X O O O .
        . X X X .
        . . . . .)");
};

} // namespace

BOOST_FIXTURE_TEST_CASE(finds_the_capture_with_any_number_of_threads, SearchFixture) {
    for (const int threads : {1, 2, 8}) {
        search.forget_tree();
        const search::Report report =
            search.run(game, Color::black, {.playouts = 1500, .threads = threads});
        BOOST_CHECK_EQUAL(to_string(report.moves.front().move), "E3");
        BOOST_CHECK_EQUAL(report.visits, 1500);
        BOOST_CHECK_GT(report.ownership[at("B4")], 0.5);
    }
}

BOOST_FIXTURE_TEST_CASE(a_stalled_thread_does_not_cost_the_best_move, SearchFixture) {
    struct Stalling final : nn::Evaluator {
        Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
            if (position.known_moves == 1 && position.board.has_stone(at("E3")))
                std::this_thread::sleep_for(std::chrono::milliseconds{100});
            return counter.evaluate(position, symmetry);
        }
        StoneCounter counter;
    };
    const Stalling stalling;
    search::Search stalled{stalling, 16 << 20, 1};
    const search::Report report = stalled.run(game, Color::black, {.playouts = 1500, .threads = 2});
    BOOST_CHECK_EQUAL(to_string(report.moves.front().move), "E3");
}

BOOST_AUTO_TEST_CASE(a_stalled_thread_does_not_hide_a_refutation) {
    /// Black's B2 wins, unless White answers it at D4. Any other opening is even.
    struct Refuting final : nn::Evaluator {
        Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
            const Board& board = position.board;
            const bool has_opened = board.has(Color::black, at("B2"));
            const bool is_refuted = has_opened && board.has(Color::white, at("D4"));
            if (is_refuted && position.known_moves == 2)
                std::this_thread::sleep_for(std::chrono::milliseconds{200});
            Evaluation evaluation;
            evaluation.policy.fill(0.01F);
            if (board.stones().empty()) evaluation.policy[at("B2")] = 0.75F;
            if (has_opened) evaluation.policy[at("D4")] = 0.75F;
            const float for_black = is_refuted ? 0.05F : has_opened ? 0.9F : 0.5F;
            evaluation.win_rate = position.to_move == Color::black ? for_black : 1 - for_black;
            return evaluation;
        }
    };
    const Refuting refuting;
    for (const int threads : {1, 2}) {
        const search::Report report = search::Search{refuting, 16 << 20, 1}.run(
            Game{Setup{.size = 5}}, Color::black, {.playouts = 600, .threads = threads});
        BOOST_CHECK_NE(to_string(report.moves.front().move), "B2");
    }
}

BOOST_FIXTURE_TEST_CASE(an_obvious_move_gets_less_time_than_an_open_choice, SearchFixture) {
    const search::Request request{.playouts = 1500, .stops_early = true};
    const search::Report obvious = search.run(game, Color::black, request);
    BOOST_CHECK_EQUAL(to_string(obvious.moves.front().move), "E3");
    BOOST_CHECK_LT(obvious.visits, 750);
    BOOST_CHECK_GT(search.run(Game{Setup{.size = 5}}, Color::black, request).visits, 1200);
}

BOOST_FIXTURE_TEST_CASE(keeps_the_tree_only_while_it_applies, SearchFixture) {
    const search::MoveReport best = search.run(game, Color::black, {.playouts = 500}).moves.front();
    play_moves(game, to_string(best.move));
    BOOST_CHECK_GT(search.run(game, Color::white, {.playouts = 1}).visits, best.visits / 2);
    game.set_komi(0.5);
    BOOST_CHECK_EQUAL(search.run(game, Color::white, {.playouts = 1}).visits, 1);
    BOOST_CHECK_EQUAL(search.run(game, Color::black, {.playouts = 1}).visits, 1);
}

BOOST_FIXTURE_TEST_CASE(a_repeated_search_is_identical_and_comes_from_the_cache, SearchFixture) {
    const search::Report first = search.run(game, Color::black, {.playouts = 300});
    const int first_calls = evaluator.calls.exchange(0);
    search.forget_tree();
    BOOST_CHECK_EQUAL(search.run(game, Color::black, {.playouts = 300}).win_rate, first.win_rate);
    BOOST_CHECK_LT(evaluator.calls, first_calls / 3);
}

BOOST_AUTO_TEST_CASE(a_wide_root_gives_unlikely_moves_more_visits) {
    const DividedAdvice evaluator{0.5F, 0.5F};
    const auto visits_of_favourite = [&](double width) {
        search::Search search{evaluator, 1 << 20, 1};
        const search::Request request{.playouts = 300, .root_width = width};
        return search.run(Game{Setup{.size = 5}}, Color::black, request).moves.front().visits;
    };
    BOOST_CHECK_GT(visits_of_favourite(0), visits_of_favourite(0.1));
    BOOST_CHECK_GT(visits_of_favourite(0.1), visits_of_favourite(1));
}

BOOST_FIXTURE_TEST_CASE(details_describe_the_tree_and_do_not_change_it, SearchFixture) {
    const search::Report plain = search.run(game, Color::black, {.playouts = 300});
    search.forget_tree();
    const search::Report report =
        search.run(game, Color::black, {.playouts = 300, .is_detailed = true});
    BOOST_CHECK_EQUAL(report.win_rate, plain.win_rate);
    BOOST_CHECK(!plain.forecast);
    // White's stones are there at the root, and gone after the capture. Black's always stay.
    BOOST_CHECK_GT(report.forecast->ownership_deviation[at("C3")], 0.1);
    BOOST_CHECK_LT(report.forecast->ownership_deviation[at("C4")], 0.01);
    const search::MoveReport& capture = report.moves.front();
    BOOST_CHECK_GT(capture.forecast->ownership[at("E3")], 0.9);
    BOOST_CHECK_GT(capture.forecast->score_deviation, capture.lead_deviation);
    BOOST_REQUIRE_EQUAL(capture.line_visits.size(), capture.line.size());
    BOOST_CHECK_EQUAL(capture.line_visits.front(), capture.visits);
    BOOST_CHECK_GT(capture.line_visits.back(), 0);
    BOOST_CHECK_LT(capture.line_visits.back(), capture.visits);
}

BOOST_FIXTURE_TEST_CASE(a_move_that_completes_a_cycle_is_forecast_to_have_no_result,
                        SearchFixture) {
    game = game_from_diagram(triple_ko, "japanese");
    play_moves(game, triple_ko_round);
    const search::Request request{
        .playouts = 20, .bans = {Ban::of_all_but(Color::white, points("D5"))}, .is_detailed = true};
    BOOST_CHECK_EQUAL(search.run(game, Color::white, request).moves.front().forecast->no_result, 1);
}

BOOST_FIXTURE_TEST_CASE(bans_hold_to_their_depth, SearchFixture) {
    const search::Request request{.playouts = 600,
                                  .bans = {Ban{Color::black, points("E3"), 3},
                                           Ban::of_all_but(Color::white, points("A1"), 2)}};
    for (const search::MoveReport& move : search.run(game, Color::black, request).moves) {
        BOOST_CHECK(move.move != at("E3"));
        BOOST_CHECK(move.line.size() < 2 || move.line[1] == at("A1"));
        BOOST_CHECK(move.line.size() < 3 || move.line[2] != at("E3"));
    }
    BOOST_CHECK(search.run(game, Color::black, {.bans = {Ban::of_all_but(Color::black, {})}})
                    .moves.empty());
    BOOST_CHECK_EQUAL(
        to_string(search.run(game, Color::black, {.playouts = 600}).moves.front().move), "E3");
}

BOOST_FIXTURE_TEST_CASE(a_monitor_can_read_and_stop_a_threaded_search, SearchFixture) {
    const auto monitor = [](const search::Search& running) {
        return running.report().visits > 2000;
    };
    BOOST_CHECK_GT(search.run(game, Color::black, {.threads = 4, .monitor = monitor}).visits, 2000);
}

BOOST_FIXTURE_TEST_CASE(a_tree_far_too_small_still_finds_the_capture, SearchFixture) {
    search::Search cramped{evaluator, 0, 1};
    const search::Report report = cramped.run(game, Color::black, {.playouts = 8000, .threads = 3});
    BOOST_CHECK_EQUAL(report.visits, 8000);
    BOOST_CHECK_EQUAL(to_string(report.moves.front().move), "E3");
}

BOOST_FIXTURE_TEST_CASE(no_line_breaks_any_rule_set, SearchFixture) {
    Random random{9};
    for (int round = 0; round < 60; ++round) {
        game = random_game(2 + round % 3, random.below(40), random);
        game.set_rules(find_rules("chinese").value_or(Rules{}));
        for (const search::MoveReport& move :
             search.run(game, game.to_move(), {.playouts = 200}).moves) {
            Game copy = game;
            play_moves(copy, to_string(move.line));
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_cycle_ahead_is_worth_a_draw_where_it_has_no_result, SearchFixture) {
    const search::Request in_the_kos{
        .playouts = 400,
        .bans = {Ban::of_all_but(Color::black, points("E8 E5 E2"), 99),
                 Ban::of_all_but(Color::white, points("D8 D5 D2"), 99)}};
    // The cycle begins in the game, or in the search itself.
    for (const std::string_view moves : {"", "E8 D2 E5", "E8 D2 E5 D8 E2"}) {
        game = game_from_diagram(triple_ko, "japanese");
        play_moves(game, moves);
        const search::MoveReport best = search.run(game, game.to_move(), in_the_kos).moves.front();
        play_moves(game, to_string(best.line));
        BOOST_CHECK(game.is_in_cycle());
        BOOST_CHECK_SMALL(best.win_rate - 0.5, 0.03);
    }
}

BOOST_FIXTURE_TEST_CASE(move_orders_that_meet_are_evaluated_once, SearchFixture) {
    const auto evaluations = [&](std::string_view changes) {
        search::SearchParams params;
        params.change(changes);
        evaluator.calls = 0;
        // Each side has three moves, so after six plies there are 36 lines to one position.
        const search::Request request{
            .playouts = 3000,
            .bans = {Ban::of_all_but(Color::black, points("A1 C1 E1"), 99),
                     Ban::of_all_but(Color::white, points("A5 C5 E5"), 99)}};
        search::Search{evaluator, 16 << 20, 1, params}.run(Game{Setup{.size = 5}}, Color::black,
                                                           request);
        return evaluator.calls.load();
    };
    // The root in its eight orientations, and then 3 + 9 + 9 + 9 + 3 + 1 sets of stones.
    BOOST_CHECK_EQUAL(evaluations("shares-transpositions=on"), 8 + 34);
    BOOST_CHECK_GT(evaluations("shares-transpositions=off"), 8 + 34);
}

BOOST_FIXTURE_TEST_CASE(a_cramped_threaded_search_can_follow_whole_games, SearchFixture) {
    search::Search cramped{evaluator, 0, 1};
    for (const int size : {3, 4}) {
        game = Game{Setup{.size = size}, find_rules("chinese").value_or(Rules{})};
        while (!game.is_over() && game.move_count() < 30) {
            const search::Report report =
                cramped.run(game, game.to_move(), {.playouts = 1000, .threads = 4});
            BOOST_REQUIRE(report.win_rate >= 0 && report.win_rate <= 1);
            Game copy = game;
            play_moves(copy, to_string(report.moves.front().line));
            play_moves(game, to_string(report.moves.front().move));
        }
    }
}

BOOST_AUTO_TEST_CASE(with_prior_trust_an_unlikely_move_must_look_clearly_better) {
    const auto choice = [](float usual, float with_d4,
                           std::string_view changes = "prior-trust=0.04") {
        search::SearchParams params;
        params.change(changes);
        const DividedAdvice evaluator{usual, with_d4};
        const search::Request request{.playouts = 4000,
                                      .bans = {Ban::of_all_but(Color::black, points("B2 D4"))}};
        search::Search search{evaluator, 16 << 20, 1, params};
        return to_string(search.run(Game{Setup{}}, Color::black, request).moves.front().move);
    };
    BOOST_CHECK_EQUAL(choice(0.5F, 0.52F), "B2");
    BOOST_CHECK_EQUAL(choice(0.5F, 0.52F, "prior-trust=0"), "D4");
    BOOST_CHECK_EQUAL(choice(0.5F, 0.6F), "D4");
    BOOST_CHECK_EQUAL(choice(0.95F, 0.97F), "D4");
}

BOOST_AUTO_TEST_CASE(parameters_change_all_together_or_not_at_all) {
    search::SearchParams params;
    params.change(" Exploration = 2.5, lead_weight=0 ");
    BOOST_CHECK((params == search::SearchParams{.lead_weight = 0, .exploration = 2.5}));
    const search::SearchParams before = params;
    for (const auto& [wrong, message] : {std::pair{"exploration=1,cpuct=2", "no parameter"},
                                         {"exploration=1,lead-weight", "NAME=VALUE"},
                                         {"exploration=-1", "exploration must be"}}) {
        const std::string_view changes = wrong;
        BOOST_CHECK(contains(error_of([&] { params.change(changes); }), message));
        BOOST_CHECK(params == before);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
