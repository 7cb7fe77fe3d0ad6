#include "helpers/helpers.hpp"
#include "kosumi/match/standing.hpp"

#include <cmath>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(match_tests)

namespace {

match::Standing standing_of(const std::vector<std::string>& verdicts) {
    match::Results results;
    for (const std::string& verdict : verdicts) {
        const auto number = static_cast<int>(results.games.size());
        results.games[number] = {.number = number, .verdict = verdict};
    }
    match::Standing standing;
    standing.add(results);
    return standing;
}

} // namespace

BOOST_AUTO_TEST_CASE(only_both_games_of_one_opening_make_a_pair) {
    const match::Standing standing =
        standing_of({"B+R", "B+2", "B+1", "W+T", "0", "W+R", "?", "B+R", "B+T"});
    BOOST_CHECK((standing.pairs == std::array{0, 1, 1, 0, 1}));
    BOOST_CHECK((standing.losses_on_time == std::array{1, 1}));
    BOOST_CHECK(contains(match::final_report({"a", "b"}, standing, {}),
                         "won 5, lost 2 and drew 1 of 8: 68.8%"));
}

BOOST_AUTO_TEST_CASE(the_sequential_test_errs_about_one_time_in_twenty) {
    using Verdict = match::SequentialTest::Verdict;
    const match::SequentialTest test = match::SequentialTest::parse("0, 60");
    Random random{1};
    for (const auto& [elo, wrong] : {std::pair{0.0, Verdict::passed}, {60.0, Verdict::failed}}) {
        const double chance = 1 / (1 + std::pow(10, -elo / 400));
        int errors = 0;
        for (int round = 0; round < 1000; ++round) {
            match::Standing standing;
            while (test.verdict(standing) == Verdict::undecided) {
                // The opening favours one colour, so the two games of a pair are not alike.
                const double tilt = 0.3 * random.uniform();
                ++standing.pairs.at((random.uniform() < chance + tilt ? 2 : 0) +
                                    (random.uniform() < chance - tilt ? 2 : 0));
            }
            errors += test.verdict(standing) == wrong ? 1 : 0;
        }
        BOOST_CHECK(errors > 20 && errors < 70);
    }
    BOOST_CHECK(contains(error_of([] { match::SequentialTest::parse("20,0"); }), "lower"));
}

BOOST_AUTO_TEST_CASE(a_result_file_reads_back_with_either_program_first) {
    const TemporaryFolder folder;
    const match::GameRow row{.number = 3,
                             .claims = {"B+1", "W+2"},
                             .verdict = "W+R",
                             .moves = 50,
                             .seconds = {1.25, 2},
                             .error = "tab\there"};
    const std::string text =
        match::format_headers({.headers = {{"BlackCommand", "a: x"}, {"WhiteCommand", "b"}}}) +
        match::format_row(row);
    match::Results results = match::read_results(folder.write("m.dat", text));
    BOOST_CHECK_EQUAL(match::format_headers(results) + match::format_row(results.games.at(3)),
                      text);
    results.swap_programs();
    BOOST_CHECK_EQUAL(results.programs()[1], "a: x");
    BOOST_CHECK(contains(match::format_row(results.games.at(3)), "B+2\tW+1\tB+R\t1\t-\t50\t2.00"));
    const std::string twice = folder.write("twice.dat", text + match::format_row(row));
    BOOST_CHECK(contains(error_of([&] { match::read_results(twice); }), ":6: game 3 is listed"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
