#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include "kosumi/records/strength.hpp"
#include "stats/progress.hpp"
#include <cmath>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

namespace {

/// A person's 9x9 games as Black.
struct Career {
    std::vector<records::Entry> games;

    int next(records::Terms terms = {.size = 9}) const {
        return records::matching_rank(games, terms);
    }
    records::Entry& add(bool has_won, const std::string& level = "auto") {
        records::GameInfo info{.player = "a",
                               .engine_color = Color::white,
                               .level = level,
                               .easiest_level = level,
                               .changed = std::ssize(games),
                               .ending = records::Ending::count,
                               .result = has_won ? "B+1" : "W+1"};
        if (level == "auto") info.rank = next();
        return games.emplace_back(records::Entry{.info = info, .size = 9});
    }
    void add_streak(int length, bool has_won, const std::string& level, int handicap = 0) {
        for (int i = 0; i < length; ++i) add(has_won, level).handicap = handicap;
    }
    /// Returns the games won.
    int play_as(double rank, int count, Random& random) {
        int wins = 0;
        for (int i = 0; i < count; ++i) {
            const bool has_won = random.uniform() < 1 / (1 + std::exp((next() - rank) / 5));
            add(has_won);
            wins += has_won ? 1 : 0;
        }
        return wins;
    }
};

} // namespace

BOOST_AUTO_TEST_CASE(auto_finds_a_player_in_ten_games_and_follows_a_change) {
    Random random{4};
    constexpr int careers = 10;
    for (const auto& [rank, later] : {std::pair{play::kyu(22), play::kyu(8)},
                                      {play::kyu(12), play::kyu(10)},
                                      {play::dan(1), play::kyu(15)}}) {
        double error = 0;
        double error_after_change = 0;
        int wins = 0;
        for (int i = 0; i < careers; ++i) {
            Career career;
            career.play_as(rank, 10, random);
            error += std::abs(career.next() - rank) / double{careers};
            wins += career.play_as(rank, 20, random);
            career.play_as(later, 30, random);
            error_after_change += std::abs(career.next() - later) / double{careers};
        }
        // Ten results on 9x9 cannot tell a rank to within less than about three.
        BOOST_CHECK_LT(error, 4.5);
        BOOST_CHECK_LT(error_after_change, 4.5);
        BOOST_CHECK(wins >= 7 * careers && wins <= 13 * careers);
    }
}

BOOST_AUTO_TEST_CASE(once_settled_auto_follows_a_streak_in_small_steps) {
    Random random{5};
    for (const bool has_won : {true, false}) {
        Career career;
        career.play_as(has_won ? play::kyu(15) : play::kyu(5), 30, random);
        for (int game = 0; game < 25; ++game) {
            const int before = career.next();
            career.add(has_won);
            BOOST_CHECK_LE(std::abs(career.next() - before), 3);
        }
        BOOST_CHECK_EQUAL(career.next(), has_won ? play::dan(5) : play::kyu(25));
    }
}

BOOST_AUTO_TEST_CASE(auto_counts_fixed_levels_and_handicaps_but_not_other_sizes) {
    const double normal = play::rank_of_level("normal", 9).value_or(0);
    Career career;
    const int first = career.next();
    BOOST_CHECK(first > play::kyu(20) && first < normal);
    BOOST_CHECK_GT(career.next({.size = 9, .handicap = 2, .komi = 0.5}), first + 2);
    BOOST_CHECK_LT(career.next({.size = 9, .handicap = 2, .person = Color::white}), first - 2);

    const int first_on_13x13 = career.next({.size = 13});
    career.add_streak(3, true, "normal");
    BOOST_CHECK_GT(career.next(), normal);
    BOOST_CHECK_EQUAL(career.next({.size = 13}), first_on_13x13);
    for (records::Entry& game : career.games) game.handicap = 5;
    BOOST_CHECK_LT(career.next(), normal);
    for (records::Entry& game : career.games) game.info.is_forgotten = true;
    BOOST_CHECK_EQUAL(career.next(), first);

    career.add_streak(80, false, "auto");
    BOOST_CHECK_EQUAL(career.next(), play::kyu(25));
    career.add_streak(80, true, "auto");
    BOOST_CHECK_EQUAL(career.next(), play::dan(5));
}

BOOST_AUTO_TEST_CASE(auto_comes_down_to_a_player_who_loses_with_any_handicap) {
    for (int handicap = 2; handicap <= 9; ++handicap) {
        const records::Terms terms{.size = 9, .handicap = handicap};
        Career career;
        BOOST_CHECK_LT(career.next(terms), play::kyu(10));
        for (int game = 0; game < 6; ++game) {
            const int rank = career.next(terms);
            career.add(false).handicap = handicap;
            career.games.back().info.rank = rank;
        }
        BOOST_CHECK_EQUAL(career.next(terms), play::kyu(25));
    }
}

BOOST_AUTO_TEST_CASE(the_rank_in_an_old_game_counts_as_the_level_that_it_stood_for) {
    for (const auto& [level, strength] : {std::pair{"easy", 0}, {"normal", 50}}) {
        Career fixed;
        Career old;
        for (int game = 0; game < 8; ++game) {
            fixed.add(game % 2 == 0, level);
            records::GameInfo& info = old.add(game % 2 == 0).info;
            info.rank.reset();
            info.strength = strength;
        }
        BOOST_CHECK_EQUAL(old.next(), fixed.next());
    }
}

BOOST_AUTO_TEST_CASE(the_rating_follows_results_and_allows_for_handicaps) {
    const auto rating = [](int handicap) {
        Career career;
        for (int game = 0; game < 30; ++game) career.add(game % 2 == 0, "10k").handicap = handicap;
        career.add_streak(5, true, "custom");
        const std::vector<records::Rating> ratings =
            records::ratings(records::counted_games(career.games));
        BOOST_REQUIRE_EQUAL(ratings.size(), 30);
        const play::RankRange last = ratings.back().rank;
        BOOST_CHECK_LT(last.high - last.low, ratings[2].rank.high - ratings[2].rank.low);
        BOOST_CHECK(
            contains(stats::progress_notes(career.games), "Rating: " + records::describe(last)));
        return last.middle;
    };
    BOOST_CHECK_SMALL(rating(0) - play::kyu(10), 1.1);
    BOOST_CHECK_SMALL(rating(3) - play::kyu(19), 1.1);
}

BOOST_AUTO_TEST_CASE(auto_keeps_its_rank_for_the_whole_of_a_game) {
    const TemporaryFolder folder;
    const std::string options =
        "level auto record always size 9 data-dir " + folder.path().string();
    const auto rank_in = [](Conversation& game) {
        return game.session.engine().keeper().recorder()->current()->info.rank;
    };
    Conversation left{options, "C3"};
    left.run("play b E5; genmove w");
    const std::optional<int> first = rank_in(left);
    BOOST_REQUIRE(first);

    Conversation won{options, "G7 resign C7"};
    won.run("play b D4; genmove w; play b F6; genmove w; clear_board; play b E4; genmove w");
    BOOST_CHECK(rank_in(won) > first);

    Conversation resumed{options, "G3"};
    resumed.run("play b E5; play w C3; play b D3; genmove w");
    BOOST_CHECK(rank_in(resumed) == first);
}

BOOST_AUTO_TEST_CASE(a_streak_brings_advice) {
    const auto notes = [](int length, bool has_won, const std::string& level, int handicap = 0) {
        Career career;
        career.add_streak(length, has_won, level, handicap);
        return stats::progress_notes(career.games);
    };
    BOOST_CHECK(!contains(notes(3, true, "easy"), "Try"));
    BOOST_CHECK_EQUAL(notes(9, true, "custom"), "");
    BOOST_CHECK(contains(notes(4, true, "easy"), "4 wins in a row at easy. Try normal"));
    BOOST_CHECK(contains(notes(4, true, "hard", 4), "Try taking 3 stones."));
    BOOST_CHECK(contains(notes(4, true, "crazy"), "giving Kosumi a handicap"));
    BOOST_CHECK(contains(notes(5, false, "hard"), "Try taking 2 stones, or normal."));
    BOOST_CHECK(contains(notes(5, false, "auto"),
                         " 25k 25k\n  5 losses in a row at auto. Try 25k, taking 2 stones."));
    BOOST_CHECK(contains(notes(4, true, "12k"), "Try 9k."));
    BOOST_CHECK(contains(notes(4, true, "5d"), "Try hard"));
    BOOST_CHECK(contains(notes(4, false, "24k"), "Try taking 2 stones, or 25k."));
    BOOST_CHECK(contains(notes(5, false, "easy", 9), "k.\n"));
    BOOST_CHECK(!contains(notes(5, false, "25k", 9), "Try"));
}

BOOST_AUTO_TEST_CASE(advice_allows_for_stones_that_the_player_gives) {
    const auto notes = [](bool has_won, const std::string& level, int stones, int games_as_white) {
        Career career;
        career.add_streak(4, has_won, level, stones);
        for (records::Entry& game : std::span{career.games}.last(games_as_white)) {
            game.info.engine_color = Color::black;
            game.info.result = has_won ? "W+1" : "B+1";
        }
        return stats::progress_notes(career.games);
    };
    BOOST_CHECK(contains(notes(false, "normal", 5, 4), "Try giving 4 stones, or easy."));
    BOOST_CHECK(contains(notes(false, "25k", 2, 4), "Try an even game."));
    BOOST_CHECK(contains(notes(true, "crazy", 5, 4), "Try giving 6 stones."));
    BOOST_CHECK(!contains(notes(true, "easy", 3, 2), "Try"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
