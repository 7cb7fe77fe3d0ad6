#include "cli/options.hpp"
#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/files.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(cli_tests)

namespace {

struct ReviewFolder {
    TemporaryFolder folder;
    /// Black's ninth move, in the corner, leaves the stone at E5 to be captured.
    std::string text = "(;GM[1]SZ[9]KM[6.5]PB[Ann]C[my notes];B[ee];W[ed];B[dd];W[fe];B[fd];W[ef]"
                       "(;B[de];W[ec];B[ai];W[gd];B[dc])(;B[ec]C[my idea]))";
    std::string game = folder.write("game.sgf", text);

    Finished review(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"kosumi", "review", "--player", "ann", "--playouts",
                                             "30", "--data-dir", folder.path().string()});
        return run_to_end(arguments);
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(a_review_finds_the_players_blunder_with_any_number_of_threads,
                        ReviewFolder) {
    const Finished one = review({game, "--threads", "1"});
    BOOST_CHECK_EQUAL(one.status, 0);
    BOOST_CHECK(contains(one.text, "Black's costliest moves:\n  Move 9: A1 lost about"));
    BOOST_CHECK(contains(one.text, "\nBlack: Ann.\n"));
    BOOST_CHECK(contains(one.text, "  1 . . . . . . . .   1 "));
    BOOST_CHECK(contains(one.text, "even +-----------\n"));
    BOOST_CHECK(!contains(one.text, "by White"));
    BOOST_CHECK_EQUAL(review({game, "--threads", "3"}).text, one.text);
    BOOST_CHECK(!contains(review({game, "--color", "white"}).text, "by Black"));
}

BOOST_FIXTURE_TEST_CASE(the_annotated_file_keeps_the_input, ReviewFolder) {
    const std::string output = (folder.path() / "out.sgf").string();
    BOOST_REQUIRE_EQUAL(review({game, "-o", output}).status, 0);
    const std::string written = read_file(output);
    for (const char* part : {"C[my notes]SBKV[", "(;B[ec]C[my idea])", "(;B[ai]SBKV[",
                             "C[Kosumi: A1 lost", "LB[ai:?]"})
        BOOST_CHECK(contains(written, part));
    BOOST_CHECK(sgf::parse_record(written).moves == sgf::parse_record(text).moves);

    const std::string link = (folder.path() / "link.sgf").string();
#ifdef _WIN32
    std::filesystem::create_hard_link(game, link);
#else
    std::filesystem::create_symlink(game, link);
#endif
    BOOST_CHECK(contains(review({game, "-o", link}).text, "never overwritten"));
    BOOST_CHECK(contains(review({game, "-o", (folder.path() / "none" / "x.sgf").string()}).text,
                         "no such folder"));
    BOOST_CHECK_EQUAL(read_file(game), text);
}

BOOST_FIXTURE_TEST_CASE(the_latest_saved_game_is_reviewed_by_default, ReviewFolder) {
    BOOST_CHECK(contains(review({}).text, "ann has no saved game"));
    const std::string header = "(;SZ[9]KSV[1]KSP[ann]KSC[B]KSL[easy]KSS[1]";
    const std::string older = folder.write("games/z.sgf", header + "KST[1];B[ee])");
    folder.write("games/a.sgf", header + "KST[2];B[ee];W[aa];B[cc])");
    const std::string output = (folder.path() / "games" / "review.sgf").string();
    BOOST_CHECK(contains(review({"-o", output}).text, "White's costliest moves:\n  Move 2: A9"));
    BOOST_CHECK(!contains(read_file(output), "KSV"));
    BOOST_CHECK(contains(review({"-o", older}).text, "never overwritten"));
}

BOOST_FIXTURE_TEST_CASE(a_finished_game_ends_at_its_count_whatever_follows, ReviewFolder) {
    const std::string moves =
        "(;SZ[5]KM[0.5];B[ba];W[ca];B[bb];W[cb];B[bc];W[cc];B[bd];W[cd];B[be];W[ce];B[];W[]";
    const std::string output = (folder.path() / "out.sgf").string();
    for (const char* ending : {")", ";AE[ba])", ";PL[W])"}) {
        BOOST_REQUIRE_EQUAL(review({folder.write("over.sgf", moves + ending), "-o", output}).status,
                            0);
        BOOST_CHECK(contains(read_file(output), ";W[]SBKV[0.0]SBKS[-5.5]"));
    }
}

BOOST_AUTO_TEST_CASE(a_levels_budget_is_not_the_reviews) {
    const std::string easy = source_file("configs/easy.cfg").string();
    BOOST_CHECK(!cli::parse_options({"review", "--config", easy}).settings.given_playouts());
    BOOST_CHECK(cli::parse_options({"review", "--config", easy, "--playouts", "9"})
                    .settings.given_playouts() == 9);
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_reviewed_is_refused, ReviewFolder) {
    const Finished empty = review({folder.write("empty.sgf", "(;SZ[9])")});
    BOOST_CHECK_EQUAL(empty.status, 2);
    BOOST_CHECK(contains(empty.text, "empty.sgf: there are no moves"));
    BOOST_CHECK(contains(run_to_end({"kosumi", "-o", "x"}).text, "an option of kosumi review"));
}

BOOST_FIXTURE_TEST_CASE(a_review_replaces_only_its_own_unchanged_output, ReviewFolder) {
    for (const char* name : {"mine.sgf", "mine.html"}) {
        const std::string output = folder.write(name, "(;SZ[9];B[aa])");
        const std::vector<std::string> arguments{game, "-o", output};
        BOOST_CHECK_EQUAL(review(arguments).status, 2);
        BOOST_CHECK_EQUAL(read_file(output), "(;SZ[9];B[aa])");
        std::filesystem::remove(output);
        for (int time = 0; time < 2; ++time) BOOST_CHECK_EQUAL(review(arguments).status, 0);
        const std::string edited = read_file(output) + "my notes";
        folder.write(name, edited);
        BOOST_CHECK(contains(review(arguments).text, "never overwritten"));
        BOOST_CHECK_EQUAL(read_file(output), edited);
    }
}

BOOST_FIXTURE_TEST_CASE(any_game_of_a_collection_can_be_chosen, ReviewFolder) {
    const std::string first = "(;SZ[5]PB[Cy]PW[Di];B[cc])\n";
    const std::string club = folder.write("club.sgf", first + text + first);
    const std::string strangers = review({club, "--game", "1"}).text;
    BOOST_CHECK(
        contains(strangers, "which side ann played, only that Black is Cy and White is Di"));
    BOOST_CHECK(contains(review({club, "--game", "4"}).text, "holds only 3 games"));

    const std::string output = (folder.path() / "out.sgf").string();
    BOOST_CHECK(
        contains(review({club, "--game", "2", "-o", output}).text, "club.sgf, game 2: 9x9"));
    const std::string written = read_file(output);
    BOOST_CHECK(written.starts_with(first) && written.ends_with(first));
    BOOST_CHECK(contains(written, "C[Kosumi: A1 lost"));

    const auto run = [&](const std::string& command, const std::string& option) {
        return run_to_end({"kosumi", command, club, option, "--player", "ann", "--data-dir",
                           folder.path().string()},
                          "\n")
            .text;
    };
    BOOST_CHECK(contains(run("play", "--game=2"), "The game goes on at move 12."));
    BOOST_CHECK(contains(run("rank", "--threads=1"), "club.sgf, game 2: 9x9, 6 moves by Black"));
    const std::string practice = run("practice", "--threads=1");
    BOOST_CHECK(contains(practice, "skipped club.sgf, game 3: it does not say which side"));
    BOOST_CHECK(contains(practice, " of your game in club.sgf, game 2."));
}

BOOST_FIXTURE_TEST_CASE(a_handicap_game_without_a_komi_has_half_a_point, ReviewFolder) {
    for (const char* stones : {"HA[2]", "AB[cc][gg]", "HA[2];B[cc];B[gg]"}) {
        const std::string file = folder.write("h.sgf", fmt::format("(;SZ[9]{};W[ee])", stones));
        BOOST_CHECK(contains(review({file}).text, "komi 0.5."));
    }
}

BOOST_FIXTURE_TEST_CASE(a_review_that_cannot_be_kept_is_shown_and_fails, ReviewFolder) {
    folder.write("practice.tsv", "my own table");
    const Finished result = review({game});
    BOOST_CHECK_EQUAL(result.status, 1);
    BOOST_CHECK(contains(result.text, "not kept for practice") && contains(result.text, "Move 9"));
}

BOOST_FIXTURE_TEST_CASE(a_review_says_which_moves_an_edit_keeps_out_of_it, ReviewFolder) {
    const std::string edited = folder.write("edit.sgf", "(;SZ[9];B[ee];W[cc];AB[gg];B[gc])");
    BOOST_CHECK(contains(review({edited}).text, "changes the board after move 2"));
    const std::string handicap = folder.write("h.sgf", "(;SZ[9]HA[2];B[cc];W[];B[gg];W[ee])");
    BOOST_CHECK(!contains(review({handicap}).text, "changes the board"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
