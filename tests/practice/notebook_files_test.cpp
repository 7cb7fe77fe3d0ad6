#include "helpers/helpers.hpp"
#include "kosumi/practice/notebook.hpp"
#include "kosumi/records/review_log.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <future>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(practice_tests)

namespace {

struct Tables {
    TemporaryFolder folder;

    std::vector<practice::Exercise> problems_of(const std::string& player) const {
        return practice::Notebook{folder.path(), player}.due_exercises(4'000'000'000'000);
    }

    /// Keeps a review in which Black's first move after the tenth is the mistake.
    bool keep(const std::string& player, const Game& game, const sgf::Properties& properties,
              const std::string& file = "elsewhere.sgf") const {
        records::Settings settings;
        settings.player = player;
        settings.data_folder = folder.path();
        const review::ReviewedGame subject = review::load_for_review(
            records::GameSource::of_bytes(sgf::write_game(game, properties), folder.path() / file),
            settings);
        const review::Mistake mistake{10, game.moves()[10], 9, {Move::pass()}};
        return practice::keep_review(subject,
                                     {{}, {mistake}, std::vector<double>(game.move_count(), 2)},
                                     both_colors, settings);
    }
};

sgf::Properties saved_by(const std::string& player, const std::string& time) {
    return {{"KSV", "1"},    {"KSP", player}, {"KSC", "W"},
            {"KSL", "easy"}, {"KSS", time},   {"KST", time}};
}

Game some_game(std::uint64_t seed) {
    Random random{seed};
    return random_game(9, 30, random);
}

std::string problem_line(std::string_view player, std::string_view day, std::string_view due) {
    return fmt::format("{}\t{}\t5\tA1\tC4\t{}\t1\t0\t(;SZ[9]AB[ee]PL[W];W[cc])\n", player, day,
                       due);
}

const std::string practice_header =
    "kosumi-practice\t1\nplayer\tday\tmove\tplayed\tbetter\tdue\tmisses\tstreak\tposition\n";
const std::string reviews_header =
    "kosumi-reviews\t1\nplayer\tgame\tplayed\tsize\tmoves\tpoints_lost\n";

} // namespace

BOOST_AUTO_TEST_CASE(whatever_a_review_writes_is_read_back) {
    constexpr std::array pieces{"Ann", "'", "\"", "=",  "+1", "-",  "@",  "007", ",",
                                ";",   " ", "\t", "\n", "]",  "\\", "李", "É",   "learnt"};
    constexpr std::array times{"2", "-5", "1798290361154000", "9223372036854775807",
                               "-9000000000000000"};
    constexpr std::array dates{"",           "2019-05-04", "1846-09-11",
                               "9999-12-31", "2019-05",    "last week"};
    Random random{7};
    const auto any = [&](const auto& choices) -> std::string {
        return choices.at(random.below(static_cast<int>(choices.size())));
    };
    const auto any_text = [&] { return any(pieces) + any(pieces) + any(pieces); };
    for (int round = 0; round < 100; ++round) {
        const Tables tables;
        const std::string name = any_text();
        const std::string player{trim(printable(name))};
        if (player.empty()) continue;
        const bool is_saved = random.below(2) == 0;
        sgf::Properties properties =
            is_saved ? saved_by(name, any(times)) : sgf::Properties{{"PB", player}};
        properties.insert(properties.end(), {{"DT", any(dates)}, {"KSI", any_text()}});
        Game game = random_game(5 + random.below(15), 11 + random.below(30), random);
        game.set_komi(random.below(600) / 2.0 - 150);
        BOOST_TEST_INFO_SCOPE(sgf::write_game(game, properties));
        BOOST_REQUIRE(tables.keep(player, game, properties, "=it's 1;2.sgf"));
        const std::string written = read_file(tables.folder.path() / "practice.tsv");
        BOOST_REQUIRE(tables.keep(player, game, properties, "=it's 1;2.sgf"));
        BOOST_CHECK_EQUAL(read_file(tables.folder.path() / "practice.tsv"), written);

        const std::vector<practice::Exercise> problems = tables.problems_of(player);
        BOOST_REQUIRE_EQUAL(problems.size(), 1);
        BOOST_CHECK_EQUAL(problems[0].player, player);
        BOOST_CHECK_EQUAL(problems[0].source, "=it's 1;2.sgf");
        BOOST_CHECK_EQUAL(problems[0].position.komi(), game.komi());
        BOOST_CHECK_EQUAL(problems[0].position.board().hash(),
                          explain::game_after(game, 10).board().hash());
        const std::vector<records::LoggedReview> reviews =
            records::logged_reviews(tables.folder.path());
        BOOST_REQUIRE_EQUAL(reviews.size(), 1);
        BOOST_CHECK_EQUAL(reviews[0].player, player);
    }
}

BOOST_FIXTURE_TEST_CASE(a_name_stays_text_in_a_spreadsheet, Tables) {
    for (const char* name : {"=1+1", "007", "'t Hooft", "\"Ace\""})
        keep(name, some_game(1), {{"PB", name}});
    for (const char* file : {"practice.tsv", "reviews.tsv"}) {
        for (const char* start : {"\n'=1+1\t", "\n'007\t", "\n't Hooft\t", "\n\"\"\"Ace\"\"\"\t"})
            BOOST_CHECK(contains(read_file(folder.path() / file), start));
    }
}

BOOST_FIXTURE_TEST_CASE(a_strangers_game_enters_no_table, Tables) {
    BOOST_CHECK(!keep("Ann", some_game(1), saved_by("Zed", "2")));
    std::filesystem::create_directory(folder.path() / "games");
    BOOST_CHECK(!keep("Ann", some_game(1), saved_by(" ", "2"), "games/blank.sgf"));
    BOOST_CHECK(!std::filesystem::exists(folder.path() / "practice.tsv"));
    BOOST_CHECK(records::logged_reviews(folder.path()).empty());

    BOOST_CHECK(keep("Ann", some_game(1), saved_by("Bob", "2"), "games/brother.sgf"));
    BOOST_CHECK(problems_of("Ann").empty());
    BOOST_CHECK_EQUAL(problems_of("Bob").at(0).source, "");
}

BOOST_FIXTURE_TEST_CASE(a_game_from_a_file_keeps_its_date_and_its_name, Tables) {
    std::filesystem::create_directory(folder.path() / "games");
    keep("Ann", some_game(1), saved_by("Ann", "1600000000000"), "games/own.sgf");
    keep("Ann", some_game(2), {{"PB", "Ann"}}, "undated.sgf");
    keep("Ann", some_game(3), {{"PB", "Ann"}, {"DT", "2019-05-04,05"}}, "club.sgf");
    const std::vector<practice::Exercise> problems = problems_of("Ann");
    BOOST_CHECK_EQUAL(problems.at(0).origin(), "move 11 of your game of 2019-05-04 in club.sgf");
    BOOST_CHECK_EQUAL(problems.at(1).origin(), "move 11 of your game in undated.sgf");
    BOOST_CHECK_EQUAL(records::logged_reviews(folder.path()).at(0).played, 1'556'971'200'000);
}

BOOST_FIXTURE_TEST_CASE(a_table_from_a_spreadsheet_gives_the_same_problems, Tables) {
    std::string with_commas = practice_header + problem_line("Ann", "2026-12-26", "2026-12-27");
    std::replace(with_commas.begin(), with_commas.end(), '\t', ',');
    for (const std::string& text :
         {practice_header + problem_line("\"Ann\"", "\"2026-12-26\"", "2026-12-27 00:00:00"),
          practice_header + problem_line("Ann", "12/26/2026", "12/27/2026") + "\t\t\t\r\n",
          practice_header + problem_line("Ann", "26.12.2026", "2026/12/27"), with_commas}) {
        folder.write("practice.tsv", text);
        const std::vector<practice::Exercise> problems = problems_of("Ann");
        BOOST_REQUIRE_MESSAGE(problems.size() == 1, text);
        BOOST_CHECK_EQUAL(problems[0].day, "2026-12-26");
        BOOST_CHECK_EQUAL(problems[0].due, "2026-12-27");
    }
    folder.write("reviews.tsv", reviews_header +
                                    "Ann\t1798290308209-b\t1,79829E+12\t9\t19\t126,2\n" +
                                    "Ann\t1798290308208-a\t1.79829E+12\t9\t19\t7\n");
    const std::vector<records::LoggedReview> reviews = records::logged_reviews(folder.path());
    BOOST_CHECK_EQUAL(reviews.at(0).points_lost, 7);
    BOOST_CHECK_EQUAL(reviews.at(1).points_lost, 126.2);
}

BOOST_FIXTURE_TEST_CASE(what_could_hide_a_problem_is_named_with_its_line, Tables) {
    for (const auto& [line, message] :
         {std::pair{problem_line("\xc9mile", "2026-12-26", "learnt"), "line 3: this is not UTF-8"},
          {problem_line("Ann", "2026-12-26", "2026-27-12"), "line 3: due must be a day"},
          {problem_line("Ann", "2026-12-26", "01/02/2027"), "line 3: due must be a day"},
          {problem_line("Ann", "46382", "learnt"), "line 3: day must be a day"}}) {
        folder.write("practice.tsv", practice_header + line);
        BOOST_CHECK(contains(error_of([&] { problems_of("Ann"); }), message));
    }
    folder.write("practice.tsv", practice_header + problem_line("??", "2026-12-26", "2026-12-27"));
    BOOST_CHECK(contains((practice::Notebook{folder.path(), "李明"}.outlook(0)),
                         "There is no player 李明 here, only ??."));
}

BOOST_FIXTURE_TEST_CASE(rows_that_1_6_0_wrote_and_could_not_read_open, Tables) {
    folder.write("practice.tsv", practice_header + problem_line(" ", "2026-12-26", "2026-12-27") +
                                     problem_line("=1+1", "58955-03-12", "2026-12-27"));
    folder.write("reviews.tsv", reviews_header + " \t1-\t1798290361154000\t9\t19\t1.5\n");
    BOOST_CHECK_EQUAL(problems_of("=1+1").size(), 2);
    BOOST_CHECK_EQUAL(problems_of("=1+1").back().origin(), "move 5 of your game");
    BOOST_CHECK_EQUAL(records::logged_reviews(folder.path()).size(), 1);
}

BOOST_FIXTURE_TEST_CASE(a_damaged_table_is_refused_or_else_can_be_written_again, Tables) {
    const std::string sound = read_file(source_file("tests/data/practice1/practice.tsv"));
    Random random{11};
    int accepted = 0;
    for (int round = 0; round < 300; ++round) {
        std::string text = sound;
        text.insert(random.below(static_cast<int>(text.size())), 1,
                    "\"'\t\n,;-=09 \xff"[random.below(12)]);
        folder.write("practice.tsv", text);
        const std::string error = error_of([&] { problems_of("Ann"); });
        if (error != "no error") {
            BOOST_REQUIRE(contains(error, "practice.tsv, line "));
            continue;
        }
        const std::size_t before = problems_of("Ann").size();
        keep("Ann", some_game(1), {{"PB", "Ann"}});
        BOOST_REQUIRE_EQUAL(problems_of("Ann").size(), before + 1);
        ++accepted;
    }
    BOOST_CHECK_GT(accepted, 0);
}

BOOST_FIXTURE_TEST_CASE(reviews_at_the_same_time_lose_no_row, Tables) {
    std::vector<std::future<bool>> jobs(8);
    std::uint64_t seed = 0;
    for (std::future<bool>& job : jobs) {
        job = std::async(std::launch::async, [this, game = some_game(seed++)] {
            return keep("Ann", game, {{"PB", "Ann"}});
        });
    }
    for (std::future<bool>& job : jobs) BOOST_CHECK(job.get());
    BOOST_CHECK_EQUAL(problems_of("Ann").size(), jobs.size());
    BOOST_CHECK_EQUAL(records::logged_reviews(folder.path()).size(), jobs.size());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
