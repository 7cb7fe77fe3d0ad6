#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/files.hpp"
#include "study/planted_players.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(cli_tests)

namespace {

struct ManyGames {
    TemporaryFolder folder;
    std::string games = (folder.path() / "server").string();

    static std::string game(int seed) {
        return sgf::write_game(planted_game({review::Weakness::early_pass, 0.7}, Color::black, 9,
                                            play::NetworkEvaluator{pinned_network(), ""}, seed),
                               {{"PB", "Ann"},
                                {"PW", fmt::format("Guest {}", seed)},
                                {"DT", fmt::format("2026-0{}-01", seed)}});
    }

    std::vector<std::string> command(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"kosumi", "review", "--playouts", "2", "--data-dir",
                                             (folder.path() / "data").string()});
        return arguments;
    }
    Finished review(const std::vector<std::string>& arguments) const {
        return run_to_end(command(arguments));
    }
};

std::string_view report_in(std::string_view text) {
    return text.substr(text.find("Ann: "));
}

} // namespace

BOOST_FIXTURE_TEST_CASE(a_folder_gives_one_report_and_each_game_is_reviewed_once, ManyGames) {
    folder.write("server/club.sgf", game(1) + game(2) + game(3) + game(4) + game(5));
    folder.write("server/old/COPY.SGF", game(2));
    folder.write("server/broken.sgf", "(;SZ[9];B[");
    folder.write("server/._club.sgf", "what macOS leaves");
    folder.write("server/notes.txt", "my notes");
    const Finished first = review({games, "--threads", "3"});
    BOOST_CHECK_EQUAL(first.status, 0);
    for (const char* part :
         {"broken.sgf: ", "Reviewed 5 games, and remembered 0", "Ann: 5 games\n",
          "Left out: 1 repeated game.", "1. Passing early", "Points lost by phase"})
        BOOST_CHECK(contains(first.text, part));
    BOOST_CHECK(!contains(first.text, "._club") && !contains(first.text, "notes.txt"));
    const std::string problems = read_file(folder.path() / "data" / "practice.tsv");
    BOOST_CHECK(contains(problems, "\nAnn\t2026-0") && contains(problems, "SO[club.sgf, game "));

    const Finished again = review({games, "--threads", "1"});
    BOOST_CHECK(contains(again.text, "Reviewed 0 games, and remembered 5"));
    BOOST_CHECK_EQUAL(report_in(again.text), report_in(first.text));
    BOOST_CHECK_EQUAL(read_file(folder.path() / "data" / "practice.tsv"), problems);

    const std::string page = (folder.path() / "report.html").string();
    BOOST_CHECK(contains(review({games, folder.write("new.sgf", game(6)), "-o", page}).text,
                         "Reviewed 1 game, and remembered 5"));
    BOOST_CHECK(contains(read_file(page), "Passing early"));
}

BOOST_FIXTURE_TEST_CASE(two_runs_may_share_the_data_folder, ManyGames) {
    const std::string club = folder.write("club.sgf", game(1) + game(2));
    Process one{command({club})};
    Process other{command({club})};
    const std::string report = one.read_rest();
    BOOST_CHECK_EQUAL(other.read_rest(), report);
    BOOST_CHECK(one.wait() == 0 && other.wait() == 0);
    BOOST_CHECK(contains(report, "too few to tell a rank") &&
                contains(report, "No weakness stands out"));
    BOOST_CHECK(contains(review({club}).text, "remembered 2"));
}

BOOST_FIXTURE_TEST_CASE(a_report_that_cannot_be_made_or_remembered_says_why, ManyGames) {
    const std::string club = folder.write("club.sgf", game(1) + game(2));
    folder.write("server/notes.txt", "my notes");
    BOOST_CHECK(contains(review({games}).text, "there is no game to review"));
    BOOST_CHECK(
        contains(review({club, club, "--game", "1"}).text, "--game picks a game of one file"));
    BOOST_CHECK(contains(review({club, "-o", games + "/out.sgf"}).text, "name an .html file"));
    BOOST_CHECK(contains(review({club, "--player", "Anne"}).text, "among Ann (2 games), Guest 1"));
    folder.write("data/studies", "a file in the folder's place");
    const Finished unstored = review({club});
    BOOST_CHECK_EQUAL(unstored.status, 1);
    BOOST_CHECK(contains(unstored.text, "not all remembered") &&
                contains(unstored.text, "Ann: 2 games"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
