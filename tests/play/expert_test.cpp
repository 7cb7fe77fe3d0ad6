#include "helpers/helpers.hpp"
#include "helpers/tiny_network.hpp"
#include "kosumi/play/bot.hpp"
#include "kosumi/play/networks.hpp"
#include "play/ambition.hpp"

#include <atomic>
#include <thread>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

namespace {

/// Settings with a tiny expert, whose leads are around 500 points.
struct WithExpert {
    explicit WithExpert(bool is_named) {
        settings.threads = 1;
        (is_named ? settings.network_file : settings.remembered_network) =
            folder.write("tiny.bin", tiny_network({.lead = 500}).file);
    }

    play::Networks::Warn warn() {
        return [this](const std::string& text) { warnings.push_back(text); };
    }

    TemporaryFolder folder;
    play::Settings settings;
    std::vector<std::string> warnings;
};

/// Stands for a network that is slower than any clock: it ends only when it is told to stop.
class EndlessEvaluator final : public nn::Evaluator {
public:
    /// So many evaluations succeed first.
    explicit EndlessEvaluator(int quick_ones) : quick_ones_{quick_ones} {}

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
        return own_.evaluate(position, symmetry);
    }
    std::optional<Evaluation> try_evaluate(const Position& position,
                                           const nn::Effort& effort) const override {
        if (quick_ones_-- > 0) return evaluate(position, effort.symmetry);
        while (!effort.should_stop()) std::this_thread::yield();
        return std::nullopt;
    }
    double cost(BoardSize /*size*/) const override { return 1000; }
    const nn::Evaluator& stand_in() const override { return own_; }

private:
    play::NetworkEvaluator own_{pinned_network()};
    mutable std::atomic<int> quick_ones_;
};

} // namespace

BOOST_AUTO_TEST_CASE(a_named_expert_serves_only_the_jobs_of_an_expert) {
    WithExpert with{true};
    play::Networks networks{with.settings, with.warn()};
    const auto uses_expert = [&](const play::Level& level) {
        return &networks.for_level(level, 5, {}) != &networks.own();
    };
    BOOST_CHECK(uses_expert(play::preset("crazy")));
    BOOST_CHECK(uses_expert({.method = play::SearchStyle{.playouts = 5}}));
    for (const char* const name : {"easy", "normal", "hard", "auto", "3d"})
        BOOST_CHECK_MESSAGE(!uses_expert(play::preset(name)), name);
    BOOST_CHECK(&networks.strongest(9, {.seconds = 0}) == &networks.own());
    BOOST_CHECK(&networks.strongest(9).stand_in() == &networks.own());
    BOOST_CHECK(&networks.own().network() == &nn::embedded_network());
}

BOOST_AUTO_TEST_CASE(a_remembered_expert_gives_way_where_it_would_be_weaker) {
    WithExpert with{false};
    play::Networks networks{with.settings, with.warn()};
    // It is too small to win in equal time, but gets the visits that were asked for.
    BOOST_CHECK(&networks.strongest(19) == &networks.own());
    BOOST_CHECK(&networks.strongest(19, {.given_playouts = 10}) != &networks.own());
    BOOST_CHECK(&networks.strongest(19, {.given_playouts = 10, .seconds = 0}) == &networks.own());
    BOOST_CHECK(&networks.strongest(5, {.given_playouts = 10}) == &networks.own());
    BOOST_CHECK(&networks.for_level({.method = play::SearchStyle{.playouts = 10, .temperature = 1}},
                                    19, {10}) == &networks.own());
    BOOST_CHECK(with.warnings.empty());

    const katago::Description large{.name = "", .parameters = 70'000'000};
    BOOST_CHECK(play::is_stronger(large, 19, 6));
    BOOST_CHECK(!play::is_stronger(large, 19, 6, 0.2));
    BOOST_CHECK(!play::is_stronger(large, 19, 0.1));
    BOOST_CHECK(play::is_stronger(large, 9, 25));
    BOOST_CHECK(!play::is_stronger(large, 9, 25, 0.08));
    BOOST_CHECK(!play::is_stronger({.name = "", .parameters = 3'000'000}, 9, 500));
}

BOOST_AUTO_TEST_CASE(a_remembered_file_that_has_gone_gets_one_warning) {
    WithExpert with{false};
    std::filesystem::remove(with.settings.remembered_network);
    play::Networks networks{with.settings, with.warn()};
    for (int i = 0; i < 2; ++i) BOOST_CHECK(&networks.strongest(19, {10}) == &networks.own());
    BOOST_REQUIRE_EQUAL(with.warnings.size(), 1);
    BOOST_CHECK(contains(with.warnings[0], "tiny.bin"));
}

BOOST_AUTO_TEST_CASE(the_bot_fits_its_own_budgets_to_the_expert_and_keeps_given_ones) {
    WithExpert with{true};
    const Game game{Setup{.size = 9}};
    with.settings.change_level("playouts", "1");
    play::Bot bot{with.settings, with.warn()};
    const search::Report given = bot.choose(game, bot.request_for(game, Color::black)).report;
    BOOST_CHECK_EQUAL(given.visits, 1);
    BOOST_CHECK_GT(std::abs(given.moves.front().lead), 400);

    const double cost = bot.networks().strongest(9).cost(9);
    BOOST_REQUIRE_GT(cost, 1.1);
    BOOST_CHECK_EQUAL(bot.analyze(game, Color::black, {.playouts = 50}).visits,
                      std::lround(50 / cost));
    BOOST_CHECK_LT(std::abs(bot.scorer().verdict(game).black_margin), 30);
}

BOOST_AUTO_TEST_CASE(an_expert_judges_anew_when_the_rules_change) {
    WithExpert with{true};
    play::Networks networks{with.settings, with.warn()};
    const auto lead_under = [](search::Search& search, std::string_view rules) {
        const Game game{Setup{.size = 7}, find_rules(rules).value()};
        return search.run(game, Color::black, {.playouts = 20}).lead;
    };
    search::Search used{networks.strongest(7), 1 << 20, 1};
    search::Search fresh{networks.strongest(7), 1 << 20, 1};
    const double chinese = lead_under(used, "chinese");
    const double expected = lead_under(fresh, "new_zealand");
    BOOST_CHECK_NE(chinese, expected);
    BOOST_CHECK_EQUAL(lead_under(used, "new_zealand"), expected);
}

BOOST_AUTO_TEST_CASE(an_expert_with_random_weights_still_ends_its_game) {
    WithExpert with{true};
    with.settings.change_level("playouts", "3");
    with.settings.never_resigns = true;
    with.settings.seed = 1;
    play::Bot bot{with.settings, with.warn()};
    Game game{Setup{.size = 5}};
    while (!game.is_over()) {
        BOOST_REQUIRE_LT(game.move_count(), 300);
        const Color color = game.to_move();
        BOOST_REQUIRE(game.play(color, bot.choose(game, bot.request_for(game, color)).move) ==
                      MoveResult::ok);
    }
    BOOST_CHECK_GT(game.board().stones().size(), 3);
}

BOOST_AUTO_TEST_CASE(a_search_ends_with_a_move_in_the_middle_of_an_evaluation) {
    const Game game{Setup{.size = 9}};
    // The root, the first playout, and one of two lines.
    for (const int quick_ones : {0, 1, 40}) {
        for (const bool has_clock : {false, true}) {
            const EndlessEvaluator evaluator{quick_ones};
            search::Request request{.threads = 2};
            if (has_clock) request.seconds = 0.05;
            request.monitor = [&, calls = 0](const search::Search&) mutable {
                return !has_clock && ++calls > 60;
            };
            const search::Report report =
                search::Search{evaluator, 1 << 20, 1}.run(game, Color::black, request);
            BOOST_REQUIRE(!report.moves.empty());
            BOOST_CHECK_GE(report.moves.front().visits, 1);
            BOOST_CHECK(report.moves.front().win_rate > 0.1 && report.moves.front().win_rate < 0.9);
        }
    }
}

BOOST_AUTO_TEST_CASE(white_is_ambitious_against_a_handicap_until_it_has_caught_up) {
    Setup setup{.first_player = Color::white, .handicap = 3};
    setup.stones[Color::black] = points("D4 Q16 Q4");
    Game game{setup};
    BOOST_CHECK_EQUAL(play::Ambition{}.advantage_in(game, Color::black), 0);
    BOOST_CHECK_EQUAL(play::Ambition{}.advantage_in(Game{Setup{}}, Color::white), 0);
    play::Ambition ambition;
    BOOST_CHECK_EQUAL(ambition.advantage_in(game, Color::white), 1.25);
    const auto after = [&](double win_rate, std::string_view moves) {
        ambition.learn({.win_rate = win_rate});
        play_moves(game, moves);
        return ambition.advantage_in(game, Color::white);
    };
    BOOST_CHECK_EQUAL(after(0.01, "D16 K10"), 1.25);
    BOOST_CHECK_EQUAL(after(0.5, "C6 F3"), 1.125);
    // A take-back is no new game.
    BOOST_REQUIRE(game.undo() && game.undo());
    BOOST_CHECK_EQUAL(after(0.1, ""), 1.125);
    BOOST_CHECK_EQUAL(after(0.01, "R6 O3"), 1.25);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
