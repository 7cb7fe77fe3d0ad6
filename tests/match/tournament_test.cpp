#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/match/tournament.hpp"
#include "kosumi/support/files.hpp"
#include "match/schedule.hpp"

#include <cmath>
#include <set>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(match_tests)

namespace {

std::vector<std::string> tournament_of(std::vector<std::string> sides,
                                       const TemporaryFolder& folder,
                                       const std::string& jobs = "1") {
    sides.insert(sides.begin(), {"kosumi", "match", "--size", "5", "--games", "4", "--jobs", jobs,
                                 "-o", (folder.path() / "t.dat").string()});
    return sides;
}

std::string table_from(const std::vector<std::string>& arguments) {
    Process process{arguments};
    std::string table = process.read_rest();
    BOOST_REQUIRE_MESSAGE(process.wait() == 0, process.take_errors());
    return table;
}

/// Of a game's record, all but the seal.
std::string moves_in(const std::filesystem::path& file) {
    const std::string text = read_file(file);
    return text.substr(text.find("\n;"));
}

} // namespace

BOOST_AUTO_TEST_CASE(a_schedule_has_every_game_once_and_every_pairing_early) {
    Random random{1};
    for (int round = 0; round < 100; ++round) {
        const int pairings = 1 + random.below(10);
        const int games = 1 + random.below(70);
        match::Schedule schedule{static_cast<std::size_t>(pairings), games, 1 + random.below(3)};
        std::set<std::pair<int, int>> seen;
        while (const auto slot = schedule.next()) {
            BOOST_REQUIRE(std::cmp_less(slot->pairing, pairings) && slot->number < games);
            BOOST_REQUIRE(seen.emplace(slot->pairing, slot->number).second);
            BOOST_REQUIRE((slot->number < 2) == std::cmp_less_equal(seen.size(), 2 * pairings));
        }
        BOOST_CHECK_EQUAL(seen.size(), pairings * games);
        BOOST_CHECK(!schedule.next());
    }
}

BOOST_AUTO_TEST_CASE(the_true_rating_is_in_its_interval_nineteen_times_in_twenty) {
    const std::array truth{-250.0, -50.0, 20.0, 280.0};
    Random random{1};
    int misses = 0;
    for (int round = 0; round < 250; ++round) {
        match::Tournament tournament{{"a", "b", "c", "d"}};
        for (const match::Pairing& pairing : match::all_pairings(truth.size())) {
            const double chance =
                1 / (1 + std::pow(10, (truth[pairing[1]] - truth[pairing[0]]) / 400));
            match::Standing& standing = tournament.standings[pairing];
            for (int game = 0; game < 40; ++game)
                ++(random.uniform() < chance ? standing.wins : standing.losses);
        }
        const std::vector<match::Rating> ratings = match::rate(tournament);
        for (std::size_t i = 0; i < truth.size(); ++i)
            misses += std::abs(ratings[i].elo - truth[i]) > ratings[i].margin ? 1 : 0;
    }
    BOOST_CHECK_MESSAGE(misses > 25 && misses < 75, misses << " misses of 1000");
}

BOOST_AUTO_TEST_CASE(the_cross_table_is_in_the_order_of_the_ratings) {
    // Odds of 3 to 1 are 191 Elo, and twice that are 9 to 1.
    match::Tournament tournament{{"weak", "strong", "middle"}};
    tournament.standings[{0, 1}] = {.wins = 1000, .losses = 9000, .losses_on_time = {2, 0}};
    tournament.standings[{0, 2}] = {.wins = 2500, .losses = 7500, .left_out = {{"error", 1}}};
    tournament.standings[{1, 2}] = {.wins = 7000, .losses = 2000, .draws = 1000};
    BOOST_CHECK_EQUAL(match::tournament_report(tournament, {}), R"(A: weak
B: strong
C: middle

    Elo  95% interval  Games  Score               B               C          A
B  +191  +186 to +195  20000  82.5%               .  7000-2000-1000  9000-1000
C    +0      -4 to +4  20000  50.0%  2000-7000-1000               .  7500-2500
A  -191  -195 to -186  20000  17.5%       1000-9000       2500-7500          .

A cell has the row's wins, losses and any draws against the column. The average Elo is 0.
Lost on time: A 2
Left out of A-C: 1 error
)");
}

BOOST_AUTO_TEST_CASE(perfect_scores_have_finite_ratings_and_strangers_have_none) {
    match::Tournament tournament;
    tournament.programs.resize(match::most_programs);
    for (const match::Pairing& pairing : match::all_pairings(match::most_programs))
        tournament.standings[pairing].wins = 100'000;
    const std::vector<match::Rating> ratings = match::rate(tournament);
    for (std::size_t i = 1; i < ratings.size(); ++i) {
        BOOST_CHECK(ratings[i].elo < ratings[i - 1].elo - 1000);
        BOOST_CHECK(std::isfinite(ratings[i].margin));
    }
    tournament.programs.resize(4);
    tournament.standings = {{{0, 1}, {.wins = 1}}, {{2, 3}, {.wins = 1}}, {{1, 2}, {}}};
    BOOST_CHECK(
        contains(error_of([&] { match::rate(tournament); }), "no games with a result link"));
}

BOOST_AUTO_TEST_CASE(a_tournament_that_is_killed_and_resumed_ends_with_the_same_table) {
    const std::vector<std::string> sides{"15k", "--playouts 2 --seed 7",
                                         "'" KOSUMI_BUILD "/kosumi' --playouts 3 --threads 1"};
    const TemporaryFolder whole;
    const std::string table = table_from(tournament_of(sides, whole));
    BOOST_CHECK(contains(table, "95% interval"));

    const TemporaryFolder broken;
    for (const char* const jobs : {"1", "2"}) {
        Process victim{tournament_of(sides, broken, jobs), true};
        for (int line = 0; line < 4; ++line) victim.read_line();
    }
    BOOST_CHECK_EQUAL(table_from(tournament_of(sides, broken, "3")), table);
    for (const char* const pairing : {"A-B", "A-C", "B-C"}) {
        for (int number = 0; number < 4; ++number) {
            const std::string name = fmt::format("t-{}-{}.sgf", pairing, number);
            BOOST_CHECK_EQUAL(moves_in(broken.path() / name), moves_in(whole.path() / name));
        }
    }
    BOOST_CHECK_EQUAL(table_from({"kosumi", "match", (whole.path() / "t-B-C.dat").string(),
                                  (whole.path() / "t.dat").string()}),
                      table);
}

BOOST_AUTO_TEST_CASE(a_tournament_admits_a_newcomer_but_no_other_change) {
    const TemporaryFolder folder;
    const auto stub = [](const std::string& name) {
        return "'" KOSUMI_BUILD "/tests/stub-engine' ends-after-a-game " + name;
    };
    const auto refusal = [&](const std::vector<std::string>& words) {
        return run_to_end(tournament_of(words, folder)).text;
    };
    table_from(tournament_of({stub("a"), stub("b"), stub("c")}, folder));
    const std::string first_games = read_file(folder.path() / "t-A-B.dat");
    BOOST_CHECK(contains(refusal({stub("a"), stub("b")}), "holds another match"));
    BOOST_CHECK(contains(refusal({stub("a"), stub("c"), stub("b")}), "another tournament: its B"));
    BOOST_CHECK(contains(refusal({stub("a"), stub("b"), stub("c"), "--komi", "1"}), "its Komi"));
    BOOST_CHECK(contains(refusal({"easy", "hard", "easy"}), "twice"));
    BOOST_CHECK(contains(refusal({"easy", "hard", "5k", "--sprt", "0,5"}), "match of two"));
    BOOST_CHECK(contains(refusal({stub("a"), stub("b"), stub("c"), stub("d")}), "13 of 24 games"));
    BOOST_CHECK_EQUAL(read_file(folder.path() / "t-A-B.dat"), first_games);

    folder.write("t.dat", first_games);
    BOOST_CHECK(contains(refusal({stub("a"), stub("b"), stub("c")}), "holds no tournament"));
    BOOST_CHECK_EQUAL(read_file(folder.path() / "t.dat"), first_games);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
