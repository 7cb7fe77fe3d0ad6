#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include "kosumi/records/strength.hpp"
#include "kosumi/stats/progress.hpp"
#include <cmath>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

namespace {

/// A person's 9x9 games as Black.
struct Career {
    std::vector<records::Entry> games;

    int next(records::Terms terms = {.size = 9}) const {
        return records::matching_strength(games, terms);
    }
    records::Entry& add(bool has_won, const std::string& level = "auto") {
        records::GameInfo info{.player = "a",
                               .engine_color = Color::white,
                               .level = level,
                               .easiest_level = level,
                               .changed = std::ssize(games),
                               .ending = records::Ending::count,
                               .result = has_won ? "B+1" : "W+1"};
        if (level == "auto") info.strength = next();
        return games.emplace_back(records::Entry{.info = info, .size = 9});
    }
    void add_streak(int length, bool has_won, const std::string& level, int handicap = 0) {
        for (int i = 0; i < length; ++i) add(has_won, level).handicap = handicap;
    }
    /// Returns the games won.
    int play_as(double strength, int count, Random& random) {
        int wins = 0;
        for (int i = 0; i < count; ++i) {
            const bool has_won = random.uniform() < 1 / (1 + std::exp((next() - strength) / 7));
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
    for (const double strength : {10, 45, 90}) {
        double error = 0;
        double error_after_change = 0;
        int wins = 0;
        for (int i = 0; i < careers; ++i) {
            Career career;
            career.play_as(strength, 10, random);
            error += std::abs(career.next() - strength) / careers;
            wins += career.play_as(strength, 20, random);
            career.play_as(100 - strength, 20, random);
            error_after_change += std::abs(career.next() - (100 - strength)) / careers;
        }
        BOOST_CHECK_LT(error, 8);
        BOOST_CHECK_LT(error_after_change, 10);
        BOOST_CHECK(wins >= 7 * careers && wins <= 13 * careers);
    }
}

BOOST_AUTO_TEST_CASE(once_settled_auto_follows_a_streak_in_small_steps) {
    Random random{5};
    for (const bool has_won : {true, false}) {
        Career career;
        career.play_as(has_won ? 20 : 80, 30, random);
        for (int game = 0; game < 20; ++game) {
            const int before = career.next();
            career.add(has_won);
            BOOST_CHECK_LE(std::abs(career.next() - before), 15);
        }
        BOOST_CHECK_EQUAL(career.next(), has_won ? records::hard_strength : records::easy_strength);
    }
}

BOOST_AUTO_TEST_CASE(auto_counts_fixed_levels_and_handicaps_but_not_other_sizes) {
    Career career;
    const int first = career.next();
    BOOST_CHECK(first > records::easy_strength && first < records::normal_strength);
    BOOST_CHECK_GT(career.next({.size = 9, .handicap = 2, .komi = 0.5}), first + 10);
    BOOST_CHECK_LT(career.next({.size = 9, .handicap = 2, .person = Color::white}), first - 10);

    const int first_on_13x13 = career.next({.size = 13});
    career.add_streak(3, true, "normal");
    BOOST_CHECK_GT(career.next(), records::normal_strength);
    BOOST_CHECK_EQUAL(career.next({.size = 13}), first_on_13x13);
    for (records::Entry& game : career.games) game.handicap = 5;
    BOOST_CHECK_LT(career.next(), records::normal_strength);
    for (records::Entry& game : career.games) game.info.is_forgotten = true;
    BOOST_CHECK_EQUAL(career.next(), first);

    career.add_streak(80, false, "auto");
    BOOST_CHECK_EQUAL(career.next(), records::easy_strength);
    career.add_streak(80, true, "auto");
    BOOST_CHECK_EQUAL(career.next(), records::hard_strength);
}

BOOST_AUTO_TEST_CASE(auto_comes_down_to_a_player_who_loses_with_any_handicap) {
    for (int handicap = 2; handicap <= 9; ++handicap) {
        const records::Terms terms{.size = 9, .handicap = handicap};
        Career career;
        BOOST_CHECK_LT(career.next(terms), records::normal_strength);
        for (int game = 0; game < 6; ++game) {
            const int strength = career.next(terms);
            career.add(false).handicap = handicap;
            career.games.back().info.strength = strength;
        }
        BOOST_CHECK_EQUAL(career.next(terms), records::easy_strength);
    }
}

BOOST_AUTO_TEST_CASE(auto_keeps_its_strength_for_the_whole_of_a_game) {
    const TemporaryFolder folder;
    const std::string options =
        "level auto record always size 9 data-dir " + folder.path().string();
    const auto strength_in = [](Conversation& game) {
        return game.session.engine().scorekeeper().recorder()->current()->info.strength;
    };
    Conversation left{options, "C3"};
    left.run("play b E5; genmove w");
    const std::optional<int> first = strength_in(left);
    BOOST_REQUIRE(first);

    Conversation won{options, "G7 resign C7"};
    won.run("play b D4; genmove w; play b F6; genmove w; clear_board; play b E4; genmove w");
    BOOST_CHECK(strength_in(won) > first);

    Conversation resumed{options, "G3"};
    resumed.run("play b E5; play w C3; play b D3; genmove w");
    BOOST_CHECK(strength_in(resumed) == first);
}

BOOST_AUTO_TEST_CASE(a_streak_brings_advice) {
    const auto notes = [](int length, bool has_won, const std::string& level, int handicap = 0) {
        Career career;
        career.add_streak(length, has_won, level, handicap);
        return stats::progress_notes(career.games);
    };
    BOOST_CHECK_EQUAL(notes(3, true, "easy"), "");
    BOOST_CHECK_EQUAL(notes(9, true, "custom"), "");
    BOOST_CHECK(contains(notes(4, true, "easy"), "4 wins in a row at easy. Try normal"));
    BOOST_CHECK(contains(notes(4, true, "hard", 4), "Try taking 3 stones."));
    BOOST_CHECK(contains(notes(4, true, "crazy"), "giving Kosumi a handicap"));
    BOOST_CHECK(contains(notes(5, false, "hard"), "Try taking 2 stones, or normal."));
    BOOST_CHECK(contains(notes(5, false, "auto"),
                         " 0 0\n  5 losses in a row at auto. Try easy, taking 2 stones."));
    BOOST_CHECK_EQUAL(notes(5, false, "easy", 9), "");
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
    BOOST_CHECK(contains(notes(false, "easy", 2, 4), "Try an even game."));
    BOOST_CHECK(contains(notes(true, "crazy", 5, 4), "Try giving 6 stones."));
    BOOST_CHECK_EQUAL(notes(true, "easy", 3, 2), "");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
