#include "helpers/helpers.hpp"
#include "helpers/process.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(cli_tests)

namespace {

struct RankFolder {
    TemporaryFolder folder;
    /// Black plays sensibly, and White along the edge.
    std::string moves = ";B[ee];W[aa];B[gc];W[ba];B[cg];W[ca];B[cc];W[ia];B[gg];W[ib];B[db];W[ai]"
                        ";B[bb];W[ah];B[hb];W[ii];B[bg];W[hi];B[gh];W[ae];B[be];W[ie])";

    std::string game(const std::string& name, const std::string& properties) const {
        return folder.write(name, "(;SZ[9]" + properties + moves);
    }
    Finished run(std::vector<std::string> arguments, std::string_view input = "") const {
        arguments.insert(arguments.end(), {"--data-dir", folder.path().string()});
        return run_to_end(arguments, input);
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(rank_finds_the_player_in_each_file, RankFolder) {
    const std::string first = game("a.sgf", "PB[Émile]PW[Bo]");
    const Finished found =
        run({"kosumi", "rank", "--player", "émile", first, game("b.sgf", "PW[ÉMILE]"),
             game("c.sgf", "PB[Cy]"), folder.write("d.sgf", "(;B["), first});
    BOOST_CHECK_EQUAL(found.status, 0);
    for (const char* part : {"a.sgf: 9x9, 11 moves by Black: ", "b.sgf: 9x9, 11 moves by White: 2",
                             "c.sgf: it does not say which side", "d.sgf: line 1",
                             "a.sgf: it repeats", "Estimated rank from 2 games: "})
        BOOST_CHECK(contains(found.text, part));

    const std::string both = run({"kosumi", "rank", "--player", "x", first}).text;
    BOOST_CHECK(contains(both, "by Black") && contains(both, "by White"));
    BOOST_CHECK(!contains(run({"kosumi", "rank", "--color", "w", first}).text, "by Black"));
    const Finished nobody = run({"kosumi", "rank", "--player", "x", first, game("e.sgf", "")});
    BOOST_CHECK(nobody.status != 0 && contains(nobody.text, "--color"));
    BOOST_CHECK(
        contains(run({"kosumi", "rank", folder.write("f.sgf", "(;B[dd])")}).text, "too few moves"));
}

BOOST_FIXTURE_TEST_CASE(rank_and_review_take_the_latest_saved_games, RankFolder) {
    BOOST_CHECK(contains(run({"kosumi", "rank", "--player", "ann"}).text, "ann has no saved game"));
    const std::string saved = "KSV[1]KSL[12k]KSC[B]";
    game("games/old.sgf", saved + "KSP[Ann]KSS[1]KST[1]");
    game("games/new.sgf", saved + "KSP[ann]KSS[2]KST[2]");
    game("games/forgotten.sgf", saved + "KSP[ann]KSS[3]KST[0]KSF[1]");
    game("games/other.sgf", saved + "KSP[bo]KSS[4]KST[4]");
    BOOST_CHECK(contains(run({"kosumi", "rank", "--player", "ann"}).text, "from 2 games"));
    BOOST_CHECK(contains(run({"kosumi", "rank", "--player", "ann", "--games", "1"}).text,
                         "new.sgf: 9x9, 11 moves by White"));
    BOOST_CHECK(contains(run({"kosumi", "review", "--player", "ann", "--playouts", "2"}).text,
                         "White played this game at about 2"));
}

BOOST_FIXTURE_TEST_CASE(the_terminal_takes_ranks_and_keeps_records_by_them, RankFolder) {
    const std::string game =
        run({"kosumi", "play", "--player", "Ann"}, "12\n12 Kyu\n9\nblack\n0\ne5\nresign\nno\n")
            .text;
    BOOST_CHECK(contains(game, "a rank such as 15k") && contains(game, "Kosumi (12k)"));
    BOOST_CHECK(contains(run({"kosumi", "play", "--player", "ann", "--level", "12K"},
                             "9\nblack\n4\npass\nresign\nno\n")
                             .text,
                         "Your record on 9x9 at 12k, taking 4 stones: 0 wins, 1 loss"));
    BOOST_CHECK(contains(run({"kosumi-stats", "--level", "12 kyu"}).text, "12k, taking 4"));
    BOOST_CHECK(
        contains(run({"kosumi-stats", "--csv", "--player", "ANN"}).text, "\nann,9,12k,0,2,"));
    BOOST_CHECK(contains(run({"kosumi", "play", "--black", "you,3 DAN", "--white", "20k", "--size",
                              "9", "--handicap", "0", "--record", "never"},
                             "quit\n")
                             .text,
                         "you and Kosumi (3d)"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
