#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include "kosumi/engine/clock.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(engine_tests)

BOOST_AUTO_TEST_CASE(levels_have_rising_budgets) {
    int budget = 0;
    for (const std::string_view name : engine::level_names) {
        BOOST_CHECK_GT(engine::preset(name).playouts.value_or(0), budget);
        budget = engine::preset(name).playouts.value_or(0);
    }
    BOOST_CHECK_EQUAL(settings_from("").level().name, "normal");
    BOOST_CHECK_EQUAL(settings_from("level CRAZY").level().name, "crazy");
}

BOOST_AUTO_TEST_CASE(a_bare_budget_plays_the_best_move_and_a_level_keeps_its_style) {
    BOOST_CHECK_EQUAL(settings_from("playouts 5").level().temperature, 0);
    const engine::Level level = settings_from("level easy move-time 2").level();
    BOOST_CHECK_EQUAL(level.temperature, engine::preset("easy").temperature);
    BOOST_CHECK(!level.playouts && level.move_time == 2.0);
    BOOST_CHECK_EQUAL(level.name, "custom");
    BOOST_CHECK(!settings_from("level crazy playouts 5").level().uses_clock);
    BOOST_CHECK(settings_from("playouts 5 level hard").level() == engine::preset("hard"));
}

BOOST_AUTO_TEST_CASE(crazys_time_cap_gives_way_to_a_seed_and_to_another_budget) {
    engine::Settings settings;
    settings.set("level", "crazy");
    BOOST_CHECK(settings.level().time_cap == 10.0);
    settings.set("playouts", "100000");
    BOOST_CHECK(!settings.level().time_cap);

    const engine::Level seeded = settings_from("level crazy seed 1").level();
    BOOST_CHECK(!seeded.time_cap);
    BOOST_CHECK_EQUAL(seeded.name, "crazy");
}

BOOST_AUTO_TEST_CASE(a_time_cap_cuts_a_move_short_but_not_a_suggestion) {
    Conversation talk{"size 9 playouts 64"};
    engine::Engine& engine = talk.session.engine();
    engine::MoveRequest request = engine.request_for(Color::black);
    request.level.time_cap = 0;
    std::int64_t visits = 0;
    request.monitor = [&](const search::Search& search) {
        visits = search.report().visits;
        return false;
    };
    engine.suggest(request);
    BOOST_CHECK_GT(visits, 0);
    BOOST_CHECK_LE(engine.generate(request).report.visits, 2);
}

BOOST_AUTO_TEST_CASE(the_protocols_ways_of_saying_no_limit) {
    engine::Clock clock;
    for (const double period : {0, 1}) {
        clock.set(engine::TimeControl::from_gtp(0, period, 0));
        BOOST_CHECK(!clock.allowance(Color::black, Board{9}));
    }
    clock.report(Color::black, -3, 0);
    BOOST_CHECK(clock.allowance(Color::black, Board{9}) == 0.0);
}

BOOST_AUTO_TEST_CASE(using_every_allowance_never_runs_out_the_clock) {
    using Kind = engine::TimeControl::Kind;
    constexpr double lag = 0.002;
    Random random{4};
    for (const engine::TimeControl& control : {engine::TimeControl{Kind::absolute, 10},
                                               {Kind::canadian, 5, 10, 25},
                                               {Kind::canadian, 0, 1, 1},
                                               {Kind::japanese, 5, 1, 1}}) {
        engine::Clock clock;
        clock.set(control);
        double main_time = control.main_time;
        double period = control.period;
        int stones = control.count;
        double total = 0;
        for (int turn = 0; turn < 200; ++turn) {
            const double used =
                clock.allowance(Color::black, random_game(19, std::min(turn, 30), random).board())
                    .value_or(1e9) +
                lag;
            clock.charge(Color::black, used);
            total += used;
            const double overtime = std::max(0.0, used - main_time);
            main_time -= used - overtime;
            period -= overtime;
            BOOST_REQUIRE(period >= 0);
            if (overtime > 0 && --stones == 0)
                std::tie(period, stones) = std::pair{control.period, control.count};
        }
        BOOST_CHECK_GT(total, 0.6 * control.main_time + 2 * control.period);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
