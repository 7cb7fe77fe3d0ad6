#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include "kosumi/play/move_choice.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

namespace {

/// How often each of some equally likely moves is picked in a thousand tries.
ByPoint<int> picks(const Game& game, std::string_view moves, const play::SearchStyle& level) {
    search::Report report;
    for (const Point point : points(moves)) report.moves.push_back({.move = point, .prior = 0.3});
    Random random{1};
    ByPoint<int> counts;
    for (int i = 0; i < 1000; ++i) ++counts[play::pick_move(report, game, level, random).point()];
    return counts;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_strengths_of_auto_run_from_easy_through_normal_to_hard) {
    const play::SearchStyle base = play::searching_preset("Auto").search();
    for (const auto& [name, strength] : {std::pair{"easy", 0}, {"normal", 50}, {"hard", 100}}) {
        const play::SearchStyle level = play::search_of_strength(strength);
        BOOST_CHECK(level.playouts == play::searching_preset(name).search().playouts);
        for (const int size : {9, 13, 19}) {
            BOOST_CHECK_SMALL(level.temperature_on(size) -
                                  play::searching_preset(name).search().temperature_on(size),
                              1e-9);
        }
    }
    for (int strength = 1; strength <= 100; ++strength) {
        const play::SearchStyle weaker = play::search_of_strength(strength - 1);
        const play::SearchStyle stronger = play::search_of_strength(strength);
        BOOST_CHECK(stronger.playouts >= weaker.playouts &&
                    stronger.temperature < weaker.temperature);
    }
    BOOST_CHECK_EQUAL(settings_from("level auto no-resign on").level().name, "auto");
    BOOST_CHECK_EQUAL(
        settings_from("level auto playouts " + std::to_string(*base.playouts)).level().name,
        "custom");
}

BOOST_AUTO_TEST_CASE(a_temperature_that_is_given_holds_on_every_board) {
    BOOST_CHECK_EQUAL(settings_from("level easy temperature 0").level().search().temperature_on(9),
                      0);
    const play::SearchStyle both =
        settings_from("temperature-9x9 2 temperature 1").level().search();
    BOOST_CHECK_EQUAL(both.temperature_on(5), 2);
    BOOST_CHECK_EQUAL(both.temperature_on(14), 1.5);
    const play::SearchStyle three =
        settings_from("temperature-9x9 2 temperature-13x13 4 temperature 1").level().search();
    BOOST_CHECK_EQUAL(three.temperature_on(11), 3);
    BOOST_CHECK_EQUAL(three.temperature_on(16), 2.5);
    BOOST_CHECK_EQUAL(settings_from("level easy temperature 0").level().search().temperature_on(13),
                      0);
    BOOST_CHECK_EQUAL(settings_from("level easy temperature-13x13 3").level().name, "custom");
}

BOOST_AUTO_TEST_CASE(a_weak_level_looks_near_the_last_moves_and_opens_off_the_edge) {
    Game game{Setup{}};
    play_moves(game, "Q16 D2");
    const ByPoint<int> counts = picks(game, "C4 K10 K1 D1", {.temperature = 1, .focus = 0.75});
    BOOST_CHECK_EQUAL(counts[at("K1")], 0);
    BOOST_CHECK_GT(counts[at("D1")], 0);
    BOOST_CHECK_CLOSE(double(counts[at("C4")]) / counts[at("K10")], 4, 25);
}

BOOST_AUTO_TEST_CASE(a_focused_level_strays_from_the_best_move_most_in_the_opening) {
    const auto strays = [](int moves_played) {
        Random random{3};
        Game game = random_game(19, moves_played, random);
        play_moves(game, "pass pass");
        search::Report report;
        for (const Point point : game.board().empty_points()) {
            if (game.board().line(point) > 1 && report.moves.size() < 2)
                report.moves.push_back({.move = point, .prior = report.moves.empty() ? 0.9 : 0.1});
        }
        const play::SearchStyle level{.temperature = 1, .focus = 0.9};
        int count = 0;
        for (int i = 0; i < 1000; ++i)
            count += play::pick_move(report, game, level, random) != report.moves[0].move ? 1 : 0;
        return count;
    };
    BOOST_CHECK_CLOSE(double(strays(0)), 240, 20);
    BOOST_CHECK_CLOSE(double(strays(150)), 100, 25);
}

BOOST_AUTO_TEST_CASE(easy_seldom_ignores_an_atari_on_a_big_group) {
    int answers = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Conversation game{fmt::format("level easy size 9 seed {}", seed)};
        game.run("play b D5; play w D6; play b E5; play w E6; play b G4; play w C5; play b F5;"
                 "play w F6; play b G7; play w D4; play b C3; play w E4; play b H5; play w F4");
        answers += game.run("genmove b") == "G5" ? 1 : 0;
    }
    BOOST_CHECK_GE(answers, 30);
}

BOOST_AUTO_TEST_CASE(white_plays_on_against_a_big_handicap) {
    for (const char* level : {"easy", "hard playouts 60"}) {
        for (const int stones : {5, 9}) {
            Conversation game{fmt::format("size 9 level {}", level)};
            game.run(fmt::format("fixed_handicap {}", stones));
            for (int turn = 0; turn < 4; ++turn) {
                const std::string move = game.run("genmove w");
                BOOST_CHECK(move != "resign" && lower_case(move) != "pass");
                if (lower_case(game.run("genmove b")) == "pass") break;
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
