#include "helpers/helpers.hpp"
#include "kosumi/records/statistics.hpp"
#include "stats/tables.hpp"

#include <fmt/ranges.h>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

namespace {

/// One game for each of W, L and D, in order.
std::vector<records::Entry> games_with(std::string_view outcomes, const std::string& player = "a") {
    std::vector<records::Entry> entries;
    for (const char outcome : outcomes) {
        records::GameInfo info{.player = player,
                               .engine_color = Color::white,
                               .easiest_level = "easy",
                               .changed = std::ssize(entries),
                               .ending = records::Ending::count,
                               .result = "0"};
        if (outcome != 'D') info.result = outcome == 'W' ? "B+1" : "W+R";
        entries.push_back({.info = info, .size = 9});
    }
    return entries;
}

std::string csv_rows(const std::vector<records::Entry>& entries) {
    const std::string csv = stats::standings_csv(records::standings(entries));
    return csv.substr(csv.find('\n') + 1);
}

} // namespace

BOOST_AUTO_TEST_CASE(streaks_follow_the_order_of_the_results) {
    std::vector<records::Entry> entries = games_with("WWWLWDWW");
    std::reverse(entries.begin(), entries.end());
    BOOST_CHECK_EQUAL(csv_rows(entries), "a,9,easy,6,1,0.750,2,3\n");
    entries[4].info.is_forgotten = true;
    BOOST_CHECK_EQUAL(csv_rows(entries), "a,9,easy,6,0,0.857,2,4\n");
}

BOOST_AUTO_TEST_CASE(handicap_games_have_rows_of_their_own_except_in_the_csv) {
    std::vector<records::Entry> entries = games_with("LLWWL", "Zoë");
    entries[2].handicap = entries[3].handicap = 4;
    entries[4].info.player = "ZOË";
    BOOST_CHECK_EQUAL(csv_rows(entries), "ZOË,9,easy,2,3,0.400,0,2\n");
    const std::string table = stats::standings_table(records::standings_by_handicap(entries));
    BOOST_CHECK(contains(table, "easy               0       3"));
    BOOST_CHECK(contains(table, "easy, taking 4     2       0"));
}

BOOST_AUTO_TEST_CASE(a_game_counts_at_the_lowest_rank_that_played) {
    records::GameInfo info;
    for (const auto& [level, easiest] : {std::pair{"hard", "hard"},
                                         {"1d", "1d"},
                                         {"normal", "normal"},
                                         {"2k", "normal"},
                                         {"25k", "25k"},
                                         {"easy", "25k"},
                                         {"auto", "auto"}}) {
        info.note_level(level);
        BOOST_CHECK_EQUAL(info.easiest_level, easiest);
    }
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_a_spreadsheet) {
    BOOST_CHECK_EQUAL(csv_rows(games_with("W", "=1+1")), "'=1+1,9,easy,1,0,1.000,1,1\n");
    BOOST_CHECK_EQUAL(csv_rows(games_with("L", "碁, \"x\"")),
                      "\"碁, \"\"x\"\"\",9,easy,0,1,0.000,0,0\n");
}

BOOST_AUTO_TEST_CASE(a_large_archive_is_listed_whole_and_in_order) {
    const TemporaryFolder folder;
    for (int i = 0; i < 1200; ++i) {
        const char* const format = i % 100 == 0 ? "" : "KSV[1]";
        folder.write(fmt::format("games/{}.sgf", i),
                     fmt::format("(;{}KSP[a]KSL[easy]KSS[{}]KST[0])", format, i));
    }
    const records::Listing listing = records::Archive{folder.path()}.list();
    BOOST_CHECK_EQUAL(listing.problems.size(), 12);
    BOOST_REQUIRE_EQUAL(listing.entries.size(), 1188);
    BOOST_CHECK_EQUAL(listing.entries[594].info.started, 601);
}

BOOST_AUTO_TEST_CASE(games_saved_in_format_1_still_open_whole) {
    const records::Listing listing = records::Archive{source_file("tests/data/records1")}.list();
    BOOST_CHECK(listing.problems.empty());
    std::vector<std::string> games;
    for (const records::Entry& entry : listing.entries) {
        const records::SavedGame saved = records::Archive::load(entry.path);
        games.push_back(fmt::format("{} {} {} {}", saved.info.player, saved.info.easiest_level,
                                    saved.game.move_count(), stats::describe_result(saved.info)));
        const records::Listing found =
            records::Archive{source_file("tests/data/records1")}.list_same_opening(saved.game);
        BOOST_CHECK(
            std::any_of(found.entries.begin(), found.entries.end(),
                        [&](const records::Entry& other) { return other.path == entry.path; }));
    }
    BOOST_CHECK_EQUAL(
        fmt::format("{}", fmt::join(games, "; ")),
        "Zoë [碁] normal 4 unfinished; ann hard 2 B+R (forgotten); ann easy 10 lost W+87.5; "
        "rengo rengo 4 unfinished (not counted); bo easy 3 won W+ (settled)");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
