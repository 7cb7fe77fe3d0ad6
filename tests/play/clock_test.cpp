#include "helpers/helpers.hpp"
#include "kosumi/play/clock.hpp"

#include <cmath>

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

BOOST_AUTO_TEST_CASE(fischer_time_is_used_but_never_runs_out) {
    constexpr double lag = 0.01;
    constexpr double none = std::numeric_limits<double>::infinity();
    Random random{7};
    const Game whole = random_game(19, 400, random);
    for (const auto& [main_time, increment, most, longest] : {std::array{60.0, 5.0, none, none},
                                                              {2.0, 10.0, 12.0, none},
                                                              {30.0, 0.0, none, none},
                                                              {600.0, 30.0, 600.0, 4.0}}) {
        play::Clock clock;
        clock.set({play::TimeControl::Kind::fischer, main_time, 0, 0, increment, most, longest});
        Board board{19};
        double left = main_time;
        double total = 0;
        for (const auto& [color, move] : whole.moves()) {
            if (color == Color::black) {
                const double used = clock.allowance(color, board).value_or(1e9) + lag;
                BOOST_REQUIRE(used < left && used < longest);
                clock.charge(color, used);
                left = std::min(left - used + increment, most);
                total += used;
            }
            board.play(color, move);
        }
        BOOST_CHECK_GT(total, 0.7 * std::min(main_time + 200 * increment, 200 * longest));
    }
}

BOOST_AUTO_TEST_CASE(the_last_move_keeps_a_whole_reserve) {
    using Kind = play::TimeControl::Kind;
    for (const auto& [control, moves] :
         {std::pair{play::TimeControl{Kind::canadian, 0, 2, 10}, 10}, {{Kind::absolute, 2}, 100}}) {
        play::Clock clock;
        clock.set(control);
        double left = 2;
        for (int move = 0; move < moves; ++move) {
            const double time = clock.allowance(Color::black, Board{9}).value_or(1e9);
            clock.charge(Color::black, time);
            left -= time;
        }
        BOOST_CHECK(left >= 0.5 && left < 0.8);
    }
}

BOOST_AUTO_TEST_CASE(a_slow_machine_keeps_enough_time_for_its_quickest_moves) {
    constexpr double one_evaluation = 0.01;
    Random random{8};
    const Game whole = random_game(19, 340, random);
    const auto time_used = [&](double seconds_per_point) {
        play::Clock clock;
        clock.set({play::TimeControl::Kind::absolute, 60});
        clock.set_evaluation_time(seconds_per_point);
        Board board{19};
        double used = 0;
        for (const auto& [color, move] : whole.moves()) {
            const double time =
                std::max(clock.allowance(color, board).value_or(1e9), 10 * one_evaluation);
            clock.charge(color, time);
            used += color == Color::black ? time : 0;
            board.play(color, move);
        }
        return used;
    };
    BOOST_CHECK_GT(time_used(0), 60);
    const double informed = time_used(one_evaluation / 361);
    BOOST_CHECK(informed > 48 && informed < 60);
}

BOOST_AUTO_TEST_CASE(time_saved_on_easy_moves_is_used_later) {
    Random random{5};
    for (const auto& [size, seconds] : {std::pair{9, 10.0}, {13, 20.0}, {19, 30.0}, {19, 1800.0}}) {
        play::Clock clock;
        clock.set({play::TimeControl::Kind::absolute, seconds});
        const Game whole = random_game(size, size * size * 7 / 10, random);
        Board board{size};
        double used = 0;
        for (const auto& [color, move] : whole.moves()) {
            // Two moves in three are decided quickly.
            const double time =
                clock.allowance(color, board).value_or(1e9) * (random.below(3) == 0 ? 1 : 0.15);
            clock.charge(color, time);
            used += color == Color::black ? time : 0;
            board.play(color, move);
        }
        BOOST_CHECK_GT(used, 0.8 * seconds);
        BOOST_CHECK_LT(used, 0.98 * seconds);
    }
}

BOOST_AUTO_TEST_CASE(a_short_game_with_many_forced_moves_still_uses_the_clock) {
    constexpr double seconds = 60;
    Random random{6};
    play::Clock clock;
    clock.set({play::TimeControl::Kind::absolute, seconds});
    const Game whole = random_game(9, 44, random);
    Board board{9};
    double used = 0;
    int turn = 0;
    for (const auto& [color, move] : whole.moves()) {
        if (color == Color::black && ++turn % 2 == 0) {
            const double time = 0.45 * clock.allowance(color, board).value_or(1e9);
            clock.charge(color, time);
            used += time;
        }
        board.play(color, move);
    }
    BOOST_CHECK_GT(used, 0.8 * seconds);
}

BOOST_AUTO_TEST_CASE(no_board_is_so_small_that_one_move_takes_most_of_the_clock) {
    for (int size = 2; size <= 19; ++size) {
        play::Clock clock;
        clock.set({play::TimeControl::Kind::absolute, 100});
        BOOST_CHECK_LT(clock.allowance(Color::black, Board{size}).value_or(1e9), 60);
    }
}

BOOST_AUTO_TEST_CASE(reports_in_whole_seconds_neither_waste_time_nor_overrun_it) {
    using Rounding = double (*)(double);
    for (const Rounding rounded : {+[](double left) { return std::floor(left); },
                                   +[](double left) { return std::ceil(left); },
                                   +[](double left) { return std::max(1.0, std::floor(left)); }}) {
        constexpr double unseen_lag = 0.001;
        Random random{6};
        const Game whole = random_game(9, 130, random);
        play::Clock clock;
        clock.set({play::TimeControl::Kind::absolute, 5});
        Board board{9};
        double left = 5;
        for (const auto& [color, move] : whole.moves()) {
            if (color == Color::black) {
                clock.report(color, rounded(left), 0);
                const double time = clock.allowance(color, board).value_or(1e9);
                clock.charge(color, time);
                left -= time + unseen_lag;
            }
            board.play(color, move);
        }
        BOOST_CHECK(left > 0 && left < 0.9);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
