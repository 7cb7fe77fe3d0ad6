#include "helpers/helpers.hpp"
#include "kosumi/play/clock.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

BOOST_AUTO_TEST_CASE(the_protocols_ways_of_saying_no_limit) {
    play::Clock clock;
    for (const double period : {0, 1}) {
        clock.set(play::TimeControl::from_gtp(0, period, 0));
        BOOST_CHECK(!clock.allowance(Color::black, Board{9}));
    }
    clock.report(Color::black, -3, 0);
    BOOST_CHECK(clock.allowance(Color::black, Board{9}) == 0.0);
}

BOOST_AUTO_TEST_CASE(using_every_allowance_never_runs_out_the_clock) {
    using Kind = play::TimeControl::Kind;
    constexpr double lag = 0.002;
    Random random{4};
    for (const play::TimeControl& control : {play::TimeControl{Kind::absolute, 10},
                                             {Kind::canadian, 5, 10, 25},
                                             {Kind::canadian, 0, 1, 1},
                                             {Kind::japanese, 5, 1, 1}}) {
        play::Clock clock;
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
