#include "terminal.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(terminal_tests)

BOOST_FIXTURE_TEST_CASE(a_game_can_be_left_continued_and_corrected, Terminal) {
    BOOST_CHECK(contains(run({"kosumi-stats"}), "No games yet"));
    const std::string first = play("what\neasy\n9x9\n\n\nundo\nz99\na1\na1\nj9\nundo\nquit\n");
    for (const char* part : {"Please type one of", "no move to take back", "not on the board",
                             "illegal move: occupied", "Took back 2 moves"}) {
        BOOST_CHECK(contains(first, part));
    }
    BOOST_CHECK(first.find('\x1b') == std::string::npos);
    BOOST_CHECK(contains(run({"kosumi-stats", "games"}), "unfinished"));

    const std::string second = play("\nresign\nno\n");
    BOOST_CHECK(contains(second, "unfinished 9x9 game, you against Kosumi (easy), after 2 moves"));
    BOOST_CHECK(contains(second, "Your record on 9x9 at easy: 0 wins, 1 loss"));
    BOOST_CHECK_EQUAL(csv_rows(), "../碁,9,easy,0,1,0.000,0,0\n");
    BOOST_CHECK(contains(run({"kosumi-stats", "last"}), "lost W+R"));
    BOOST_CHECK(contains(run({"kosumi-stats", "--size", "13"}), "No game matches"));

    run({"kosumi-stats", "forget", "1"});
    BOOST_CHECK_EQUAL(csv_rows(), "");
    run({"kosumi-stats", "settle", "last", "win"});
    BOOST_CHECK_EQUAL(csv_rows(), "../碁,9,easy,1,0,1.000,1,1\n");
}

BOOST_FIXTURE_TEST_CASE(a_count_can_be_disputed_and_the_game_still_counts_once, Terminal) {
    std::string input = "\n\n\n\n";
    // A prompt ignores whichever of these words is not meant for it.
    for (int turn = 0; turn < 100; ++turn) input += "pass\n";
    const std::string text = play(input + "no\npass\npass\npass\nyes\nno\n");
    BOOST_CHECK(contains(text, "Play goes on"));
    BOOST_CHECK(contains(text, "Result: White wins by 87.5 points"));
    BOOST_CHECK_EQUAL(csv_rows(), "../碁,9,normal,0,1,0.000,0,0\n");
}

BOOST_FIXTURE_TEST_CASE(a_disputed_count_stands_until_the_game_ends_again, Terminal) {
    std::string input = "\n\n\n\n";
    for (int turn = 0; turn < 100; ++turn) input += "pass\n";
    BOOST_CHECK(contains(play(input + "no\nquit\n"), "Run kosumi play to continue"));
    BOOST_CHECK_EQUAL(csv_rows(), "../碁,9,normal,0,1,0.000,0,0\n");
    BOOST_CHECK(contains(play("yes\nresign\nno\n"), "unfinished variation of a 9x9 game"));
    BOOST_CHECK(contains(run({"kosumi-stats", "last"}), "lost W+R"));
    BOOST_CHECK_EQUAL(csv_rows(), "../碁,9,normal,0,1,0.000,0,0\n");
}

BOOST_FIXTURE_TEST_CASE(an_older_game_can_be_continued_and_its_level_stays_with_it, Terminal) {
    run({"kosumi", "play"}, "easy\n\n\n\na1\nundo\nj9\nnew\n\n\n\n\na1\nresign\nno\n");
    const std::string text =
        run({"kosumi", "play", "--continue", "--level", "hard"}, "new\n\n\n\nquit\n");
    BOOST_CHECK(contains(text, "you against Kosumi (easy), after 2 moves"));
    BOOST_CHECK(contains(text, "Kosumi (hard)"));
    const std::string games = run({"kosumi-stats", "games"});
    BOOST_CHECK_EQUAL(std::count(games.begin(), games.end(), '\n'), 3);
}

BOOST_FIXTURE_TEST_CASE(a_game_whose_first_move_was_taken_back_is_recognised_later, Terminal) {
    play("\n\n\n\na1\nundo\nj9\nquit\n");
    const std::filesystem::directory_iterator files{folder.path() / "games"};
    const std::string replay =
        "name\nloadsgf " + files->path().string() + "\nplay b a1\ngenmove w\n";
    run({"kosumi", "--player", "../碁"}, replay);
    const std::string games = run({"kosumi-stats", "games"});
    BOOST_CHECK_EQUAL(std::count(games.begin(), games.end(), '\n'), 2);
    BOOST_CHECK(contains(games, " 4  unfinished"));
}

BOOST_FIXTURE_TEST_CASE(rengo_rotates_and_is_saved_but_not_counted, Terminal) {
    const std::string text = run({"kosumi", "play", "--black", "you,easy", "--white", "easy,normal",
                                  "--size", "9", "--handicap", "2"},
                                 "a1\nresign\nno\n");
    BOOST_CHECK(contains(text, "Move 2, Black"));
    BOOST_CHECK(contains(text, "Move 6, Black"));
    BOOST_CHECK(contains(run({"kosumi-stats", "games"}), "W+R (not counted)"));
    BOOST_CHECK_EQUAL(csv_rows(), "");
}

BOOST_FIXTURE_TEST_CASE(damaged_and_foreign_files_are_named_and_skipped, Terminal) {
    play("\n\n\n\na1\nresign\nno\n");
    folder.write("games/cut.sgf", "(;KSV[1];B[a");
    folder.write("games/other.sgf", "(;GM[1]RE[B+R])");
    folder.write("games/future.sgf", "(;KSV[2])");
    const std::string text = run({"kosumi-stats"});
    for (const char* part : {"cut.sgf: line 1", "other.sgf: not a game that Kosumi saved",
                             "future.sgf: saved in format '2'", "normal"}) {
        BOOST_CHECK(contains(text, part));
    }
}

BOOST_FIXTURE_TEST_CASE(continuing_passes_over_damaged_and_hinted_games, Terminal) {
    const std::string header = "(;SZ[9]KSV[1]KSP[a]KSL[auto]KSS[1]";
    folder.write("games/sound.sgf", header + "KST[1]KSC[W]KSA[7];B[ee];W[cc])");
    folder.write("games/hinted.sgf", header + "KST[2];B[dd])");
    folder.write("games/damaged.sgf", header + "KST[3]KSC[W];B[ff];W[ff])");
    const std::string text =
        run({"kosumi", "play", "--continue", "--player", "a"}, "c3\nresign\nno\n");
    BOOST_CHECK(contains(text, "damaged.sgf"));
    BOOST_CHECK(contains(text, "you against Kosumi (auto), after 2 moves"));
    BOOST_CHECK(contains(run({"kosumi-stats", "games", "--level", "auto"}), "auto 21k"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
