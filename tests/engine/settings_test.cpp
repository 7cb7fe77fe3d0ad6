#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(engine_tests)

BOOST_AUTO_TEST_CASE(levels_have_rising_budgets) {
    int budget = 0;
    for (const std::string_view name : play::level_names) {
        BOOST_CHECK_GT(play::searching_preset(name).search().playouts.value_or(0), budget);
        budget = play::searching_preset(name).search().playouts.value_or(0);
    }
    BOOST_CHECK_EQUAL(settings_from("").level().name, "normal");
    BOOST_CHECK_EQUAL(settings_from("level CRAZY").level().name, "crazy");
}

BOOST_AUTO_TEST_CASE(a_bare_budget_plays_the_best_move_and_a_level_keeps_its_style) {
    BOOST_CHECK_EQUAL(settings_from("playouts 5").level().search().temperature, 0);
    const play::Level level = settings_from("level easy move-time 2").level();
    BOOST_CHECK_EQUAL(level.search().temperature,
                      play::searching_preset("easy").search().temperature);
    BOOST_CHECK(!level.search().playouts && level.search().move_time == 2.0);
    BOOST_CHECK_EQUAL(level.name, "custom");
    BOOST_CHECK(!settings_from("level crazy playouts 5").level().uses_clock);

    // Without the helper's seed, which would remove the time cap.
    engine::Settings settings;
    settings.set("playouts", "5");
    settings.set("level", "hard");
    BOOST_CHECK(settings.level() == play::preset("hard"));
}

BOOST_AUTO_TEST_CASE(a_levels_time_cap_gives_way_to_a_seed_and_to_another_budget) {
    for (const auto& [name, seconds] : {std::pair{"hard", 0.95}, {"crazy", 10.0}}) {
        engine::Settings settings;
        settings.set("level", name);
        BOOST_CHECK(settings.level().time_cap == seconds);
        settings.set("playouts", "100000");
        BOOST_CHECK(!settings.level().time_cap);

        const play::Level seeded = settings_from(std::string{"seed 1 level "} + name).level();
        BOOST_CHECK(!seeded.time_cap);
        BOOST_CHECK_EQUAL(seeded.name, name);
    }
}

BOOST_AUTO_TEST_CASE(a_time_cap_cuts_a_move_short_but_not_a_suggestion) {
    Conversation talk{"size 9 playouts 64"};
    engine::Engine& engine = talk.session.engine();
    play::MoveRequest request = engine.request_for(Color::black);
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

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
