#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include "kosumi/board/ladder.hpp"
#include "kosumi/play/bot.hpp"
#include "kosumi/play/rank_estimate.hpp"
#include "kosumi/support/files.hpp"
#include "play/rank_player.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

namespace {

/// Both sides by the same player, for at most `moves` moves.
Game game_between_equals(int size, int rank, int moves, std::uint64_t seed) {
    play::RankPlayer player{"", seed};
    Game game{Setup{.size = size}};
    while (!game.is_over() && game.move_count() < moves) {
        const Color color = game.to_move();
        const play::Level level = play::at_rank({.resigns = false}, rank);
        const Move move = player.choose(game, {.color = color, .level = level}).move;
        BOOST_REQUIRE(game.play(color, move) == MoveResult::ok);
    }
    return game;
}

} // namespace

BOOST_AUTO_TEST_CASE(ranks_are_read_as_people_write_them) {
    for (const char* text : {"12k", "12K", "12 kyu", "12kyu", "12 Kyu", "12-kyu", "12 k"})
        BOOST_CHECK_EQUAL(play::preset(text).name, "12k");
    BOOST_CHECK_EQUAL(play::preset("3 DAN").name, "3d");
    for (const char* text :
         {"12", "k", "0k", "0d", "26k", "6d", "1p", "12ky", "12 kyus", "-1k", ""})
        BOOST_CHECK(contains(error_of([&] { play::preset(text); }), "a rank from 25k to 5d"));
    for (int rank = play::lowest_rank; rank <= play::highest_rank; ++rank)
        BOOST_CHECK(play::parse_rank(play::rank_name(rank)) == rank);
    BOOST_CHECK_EQUAL(play::kyu(1) + 1, play::dan(1));
}

BOOST_AUTO_TEST_CASE(a_rank_that_reads_does_not_run_a_dead_ladder) {
    Game game{Setup{.size = 13}};
    play_moves(game, "B12 B11 A11 K10 C12 D4 B10 C11 D11 C10 C9 D10 E10");
    BOOST_REQUIRE(runs_in_dead_ladders(game.board(), Color::white) == points("D9"));
    const auto runs_at = [&](int rank) {
        int runs = 0;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const play::MoveRequest request{.color = Color::white,
                                            .level = play::at_rank({}, rank)};
            runs += play::RankPlayer{"", seed}.choose(game, request).move == at("D9") ? 1 : 0;
        }
        return runs;
    };
    BOOST_CHECK_GT(runs_at(play::kyu(20)), 0);
    BOOST_CHECK_EQUAL(runs_at(play::kyu(10)), 0);
}

BOOST_AUTO_TEST_CASE(a_rank_can_be_chosen_over_gtp) {
    Conversation talk;
    BOOST_CHECK_EQUAL(talk.run("kosumi-level 12 kyu; kosumi-level"), "12k");
    BOOST_CHECK_EQUAL(talk.run("kosumi-param level 2D; kosumi-level"), "2d");
    BOOST_CHECK(contains(talk.run("kosumi-param"), "/auto/25k/24k/"));
    BOOST_CHECK(contains(talk.run("kosumi-param"), "/1k/1d/2d/3d/4d/5d] level 2d"));
    BOOST_CHECK(contains(talk.refusal("kosumi-level easy please"), "level must be"));
}

BOOST_AUTO_TEST_CASE(a_changed_temperature_or_focus_brings_back_the_search) {
    BOOST_CHECK(settings_from("level easy hints off").level().is_rank());
    const play::Level changed = settings_from("level easy focus 0.5").level();
    BOOST_CHECK(!changed.is_rank() && changed.search().playouts == 2 &&
                changed.search().temperature == 1.37);
    BOOST_CHECK(!settings_from("temperature 0").level().is_rank());
    BOOST_CHECK_EQUAL(settings_from("level 12k playouts 50").level().name, "custom");
    BOOST_CHECK(!play::preset("hard").is_rank());
}

BOOST_AUTO_TEST_CASE(ranks_play_the_same_whatever_the_main_network) {
    for (const std::string level : {"easy", "normal", "1d"}) {
        const std::string options = "size 7 no-resign on level " + level;
        Conversation usual{options};
        Conversation other{options + " network " + source_file("tests/data/format1.knn").string()};
        for (int turn = 0; turn < 200 && !usual.session.game().is_over(); ++turn) {
            const char* const command = turn % 2 == 0 ? "genmove b" : "genmove w";
            BOOST_REQUIRE_EQUAL(usual.run(command), other.run(command));
        }
        BOOST_CHECK(usual.session.game().is_over());
    }
}

BOOST_AUTO_TEST_CASE(a_dan_player_reads_before_giving_up) {
    // At a glance Black is over ten points behind in the end, but b28 has Black one ahead.
    constexpr std::string_view moves =
        "F6 E3 D4 D3 C4 G4 G5 C7 F4 G3 F3 F2 E4 C3 B6 E7 F7 F8 G8 E8 "
        "B7 C8 D9 B8 B3 B2 A3 A2 B5 A8 F9 E9 G9 G7 H7 C9 G6 H4 D7 D6";
    const play::MoveRequest request{.color = Color::black, .level = play::preset("1d")};
    const auto resignations = [&](double komi) {
        int count = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            play::RankPlayer player{"", seed};
            Game game{Setup{.size = 9}, {}, komi};
            for (const std::string_view move : split_words(moves)) {
                play_moves(game, move);
                if (game.to_move() != Color::black || game.move_count() < 36) continue;
                if (player.choose(game, request).resigns) ++count;
            }
        }
        return count;
    };
    BOOST_CHECK_EQUAL(resignations(7.5), 0);
    BOOST_CHECK_EQUAL(resignations(40.5), 8);
}

BOOST_AUTO_TEST_CASE(ranks_finish_their_games_on_any_board) {
    const play::NetworkEvaluator evaluator{pinned_network()};
    for (const auto& [size, rank] : {std::pair{2, play::kyu(25)},
                                     {3, play::dan(5)},
                                     {5, play::kyu(20)},
                                     {9, play::kyu(25)},
                                     {9, play::kyu(5)},
                                     {11, play::kyu(15)}}) {
        const Game game = game_between_equals(size, rank, 50 + 3 * size * size, 1);
        BOOST_CHECK(game.is_over());
        // At most a seki's shared liberties are left open.
        if (size >= 9) BOOST_CHECK_LE(scoring::Scorer{evaluator}.count(game).neutral.size(), 3);
    }
}

BOOST_AUTO_TEST_CASE(a_rank_keeps_to_bans_and_to_its_clock) {
    const Game game{Setup{.size = 9}};
    play::RankPlayer player{"", 1};
    play::MoveRequest request{.level = play::preset("5d")};
    BOOST_CHECK_GT(player.choose(game, request).report.moves.front().visits, 1);
    request.seconds = -1;
    BOOST_CHECK_EQUAL(player.choose(game, request).report.moves.front().visits, 1);
    request.bans = {search::Ban::of_all_but(Color::black, points("A1"))};
    BOOST_CHECK(player.choose(game, request).move == at("A1"));
}

BOOST_AUTO_TEST_CASE(a_stronger_rank_beats_a_much_weaker_one) {
    const play::NetworkEvaluator evaluator{pinned_network()};
    play::RankPlayer player{"", 1};
    int wins = 0;
    for (int round = 0; round < 6; ++round) {
        const Color stronger = both_colors.at(round % 2);
        Game game{Setup{.size = 9}};
        while (!game.is_over()) {
            const Color color = game.to_move();
            const play::Level level = play::preset(color == stronger ? "1k" : "20k");
            const Move move = player.choose(game, {.color = color, .level = level}).move;
            BOOST_REQUIRE(game.play(color, move) == MoveResult::ok);
        }
        wins += sign(stronger) * scoring::Scorer{evaluator}.count(game).black_margin() > 0 ? 1 : 0;
    }
    BOOST_CHECK_GE(wins, 5);
}

BOOST_AUTO_TEST_CASE(the_estimate_finds_the_rank_that_moves_were_drawn_at) {
    const play::RankEstimator estimator;
    for (const int rank : {play::kyu(20), play::kyu(5)}) {
        play::RankPlayer player{"", 1};
        std::vector<play::RankEvidence> games;
        for (int round = 0; round < 20; ++round) {
            Game game{Setup{.size = 9}};
            while (game.move_count() < 40) {
                const Color color = game.to_move();
                const play::Manner plain{.model_rank = static_cast<double>(rank)};
                const Move move =
                    player.choose(game, {.color = color, .level = {.resigns = false}}, plain).move;
                BOOST_REQUIRE(game.play(color, move) == MoveResult::ok);
            }
            games.push_back(estimator.examine(game, both_colors.at(round % 2)));
        }
        const play::RankRange all = play::estimate_rank(games);
        const play::RankRange one = play::estimate_rank(std::span{games}.first(1));
        BOOST_CHECK_SMALL(all.middle - rank, 4.5);
        BOOST_CHECK_LT(all.high - all.low, one.high - one.low);
    }
}

BOOST_AUTO_TEST_CASE(a_rank_model_is_refused_as_the_main_network) {
    BOOST_CHECK(
        contains(error_of([] { play::NetworkEvaluator{source_file("tests/data/format4.knn")}; }),
                 "a model of people's moves"));
}

BOOST_AUTO_TEST_CASE(a_rank_does_not_search_until_it_is_given_playouts) {
    const engine::Settings settings = settings_from("seed 1");
    const Game game{Setup{.size = 9}};
    for (const char* const name : {"easy", "normal", "auto", "25k", "5d"}) {
        play::MoveRequest request{.level = play::preset(name)};
        BOOST_CHECK_EQUAL(play::Bot(settings, nullptr).choose(game, request).report.visits, 1);
        request.level =
            settings_from(std::string{"level "} + name + " playouts 37 temperature-9x9 1").level();
        BOOST_CHECK_EQUAL(play::Bot(settings, nullptr).choose(game, request).report.visits, 37);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
