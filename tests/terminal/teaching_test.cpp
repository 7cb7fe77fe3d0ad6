#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/support/files.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(terminal_tests)

namespace {

struct Pupil {
    TemporaryFolder folder;

    std::string run(std::vector<std::string> arguments, std::string_view input = "") const {
        arguments.insert(arguments.end(),
                         {"--data-dir", folder.path().string(), "--player", "Ann"});
        return run_to_end(arguments, input).text;
    }
    std::string only_saved_game() const {
        const records::Listing listing = records::Archive{folder.path()}.list();
        BOOST_REQUIRE_EQUAL(listing.entries.size(), 1);
        return read_file(listing.entries[0].path);
    }
    /// Black's ninth move, A1, is thrown away.
    std::string write_saved_game() const {
        return folder.write(
            "games/first.sgf",
            "(;SZ[9]KM[6.5]KSV[1]KSP[Ann]KSC[W]KSL[easy]KSS[1]KST[2]KSK[resignation]"
            "RE[W+R];B[ee];W[ed];B[dd];W[fe];B[fd];W[ef];B[de];W[ec];B[ai];W[gd])");
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(help_in_a_game_plays_no_move_and_is_noted, Pupil) {
    const std::string text = run({"kosumi", "play", "--level", "easy", "--seed", "1"},
                                 "\n\n\nhint\nrules\nscore\ne5\nundo\ne4\npass\nhint\nquit\n");
    for (const char* part :
         {"Hint: try ", "Two eyes", "Estimate: ", "Took back 2 moves",
          "Keep playing: much of the board is still open. Try ", "Move 5, Black"})
        BOOST_CHECK(contains(text, part));
    BOOST_CHECK(contains(only_saved_game(), "GC[Played with 2 hints and 1 take-back.]"));
    run({"kosumi", "play", "--continue"}, "hint\nresign\nno\n");
    BOOST_CHECK(contains(run({"kosumi-stats", "last"}), ", with 3 hints and 1 take-back."));
}

BOOST_FIXTURE_TEST_CASE(a_gui_gets_the_same_hint_and_its_game_still_counts, Pupil) {
    const std::string text =
        run({"kosumi", "--level", "easy", "--seed", "1"},
            "name\nboardsize 9\nplay b e5\ngenmove w\nplay b a1\ngenmove w\nundo\nundo\n"
            "play b j1\ngenmove w\nkosumi-hint b\n");
    BOOST_CHECK(contains(text, "\nTEXT Hint: try "));
    BOOST_CHECK(contains(only_saved_game(), "KSH[1]KSU[1]"));
    BOOST_CHECK(contains(only_saved_game(), "KSC[W]"));
}

BOOST_FIXTURE_TEST_CASE(a_gui_is_told_why_stones_are_dead, Pupil) {
    std::string script = "name\nboardsize 7\nkomi 0.5\n";
    for (const char row : std::string_view{"1234567"})
        script += fmt::format("play b d{0}\nplay w e{0}\n", row);
    script += "play b b4\nplay w a7\nplay b b7\nplay w g4\nplay b pass\ngenmove w\n";
    const std::string reason = "1. White's stone at A7 has too few liberties (1) to escape.";
    const std::string text = run(
        {"kosumi", "--client", "sabaki", "--level", "hard", "--rules", "japanese", "--no-resign"},
        script + "kosumi-dead_reasons\n");
    BOOST_CHECK(contains(text, "Dead stones:\n" + reason));
    BOOST_CHECK(contains(text, "kosumi review shows your costliest moves"));
    BOOST_CHECK(contains(text, "= " + reason));
}

BOOST_FIXTURE_TEST_CASE(a_lost_game_ends_with_advice_and_the_costliest_move, Pupil) {
    for (const std::string number : {"1", "2", "3"}) {
        folder.write("games/" + number + ".sgf", "(;SZ[9]KSV[1]KSP[Ann]KSC[W]KSL[normal]KSS[" +
                                                     number + "]KST[5]KSK[count]RE[W+9];B[ee])");
    }
    const std::string text = run({"kosumi", "play", "--seed", "1"},
                                 "\n\n\n\na1\nj1\na9\nj9\na5\nresign\nreview\npractice\nquit\n");
    for (const char* part : {"4 losses in a row at normal. Try taking 2 stones, or easy.",
                             "Your costliest move was number ", "Played: ", "Problem 1: move "})
        BOOST_CHECK(contains(text, part));
    BOOST_CHECK(contains(run({"kosumi-stats"}), "Ann on 9x9, 1 game: "));
}

BOOST_FIXTURE_TEST_CASE(a_game_from_a_file_explains_its_dead_stones_and_does_not_count, Pupil) {
    const std::string file = folder.write(
        "end.sgf", "(;SZ[7]KM[0.5]RU[Japanese]HA[0];B[da];W[ea];B[db];W[eb];B[dc];W[ec];B[dd];W[ed]"
                   ";B[de];W[ee];B[df];W[ef];B[dg];W[eg];B[bd];W[aa];B[ba];W[gd];B[];W[])");
    const std::string before = read_file(file);
    const std::string text = run({"kosumi", "play", file, "--white", "you", "--black", "you"},
                                 "pass\npass\n1\nyes\nno\n");
    BOOST_CHECK(contains(text, "1. White's stone at A7 has too few liberties (1)"));
    BOOST_CHECK(contains(text, " captures the "));

    const std::string again =
        run({"kosumi", "play", file, "--move", "16", "--level", "easy"}, "g1\nresign\nno\n");
    BOOST_CHECK(contains(again, "Move 16, White"));
    BOOST_CHECK(contains(run({"kosumi-stats", "games"}), "B+R (not counted)"));
    BOOST_CHECK(contains(run({"kosumi-stats"}), "No counted result"));
    BOOST_CHECK_EQUAL(read_file(file), before);
    BOOST_CHECK(contains(run({"kosumi", "play", file, "--move", "99"}), "only 20 moves"));
    BOOST_CHECK(contains(run({"kosumi", "play", "--move", "3"}), "needs a file"));
}

BOOST_FIXTURE_TEST_CASE(a_problem_is_answered_locally_and_judged, Pupil) {
    const std::string file = folder.write(
        "problem.sgf", "(;SZ[19]AW[ar][br][cr][dr][ds]AB[aq][bq][cq][dq][eq][er][es];B[bs])");
    const std::string text = run({"kosumi", "play", file}, "k10\nyes\nhint\nb1\na1\nc1\n");
    for (const char* part :
         {"Black to play and kill the group of 5 stones at C2.", "White (Kosumi) plays B1.",
          "Not solved. White's stones live.", "Hint: try B1.", "Solved! White's stones die."})
        BOOST_CHECK(contains(text, part));
    BOOST_CHECK(contains(run({"kosumi", "play", file, "--color", "white"}, "b1\n"),
                         "Solved! White's stones live."));
    BOOST_CHECK(contains(run({"kosumi-stats"}), "No games yet"));
}

BOOST_FIXTURE_TEST_CASE(practice_refutes_a_wrong_answer_and_brings_it_back_later, Pupil) {
    BOOST_CHECK(contains(run({"kosumi", "practice"}), "Ann has no mistakes to practise yet"));
    write_saved_game();
    const std::string text = run({"kosumi", "practice"}, "z1\ne5\na1\n\nhint\nshow\nshow\nshow\n");
    for (const char* part :
         {"Looking for mistakes in first.sgf", "not on the board", "occupied", "A1 loses about",
          "White answers at ", "Hint: ", "Kosumi would play ", "You solved 0 of ", "Come back on "})
        BOOST_CHECK(contains(text, part));
    const std::string later = run({"kosumi", "practice"});
    BOOST_CHECK(later.starts_with("That is all for today."));
}

BOOST_FIXTURE_TEST_CASE(someone_without_games_gets_new_problems_that_follow_the_results, Pupil) {
    const std::string text = run({"kosumi", "practice", "--seed", "1"}, "pass\nhint\nshow\n");
    for (const char* part :
         {"new problems for about 25k", "Problem 1: ", "Black to play and ", "Not this one.",
          "Hint: ", "The answer is ", "Problem 2: ", "You solved 0 of 1", "Your level is now 27k"})
        BOOST_CHECK(contains(text, part));
    // A level asks for new problems, also where there is a game to review.
    write_saved_game();
    BOOST_CHECK(run({"kosumi", "practice", "--level", "auto"})
                    .starts_with("\nHere are new problems for about 27k"));
    BOOST_CHECK(contains(run({"kosumi", "practice", "--level", "20k"}), "problems for about 20k"));
}

BOOST_FIXTURE_TEST_CASE(practice_reviews_with_the_given_playouts, Pupil) {
    write_saved_game();
    const auto points_lost = [&](const char* command, const char* playouts) {
        std::filesystem::remove(folder.path() / "reviews.tsv");
        run({"kosumi", command, "--playouts", playouts});
        return read_file(folder.path() / "reviews.tsv");
    };
    const std::string in_practice = points_lost("practice", "2");
    BOOST_CHECK_EQUAL(in_practice, points_lost("review", "2"));
    BOOST_CHECK_NE(in_practice, points_lost("review", "10"));
}

BOOST_FIXTURE_TEST_CASE(a_review_takes_a_games_number_and_is_logged_once, Pupil) {
    write_saved_game();
    BOOST_CHECK(contains(run({"kosumi", "review", "2"}), "there is no game 2"));
    run({"kosumi", "review", "1", "--playouts", "20", "--record", "never"});
    BOOST_CHECK(!contains(run({"kosumi-stats"}), "Points lost"));
    for (int time = 0; time < 2; ++time) {
        const std::string text = run({"kosumi", "review", "1", "--playouts", "20", "--top", "1"});
        BOOST_CHECK(contains(text, "first.sgf: 9x9, 10 moves"));
        BOOST_CHECK_EQUAL(text.find("Played: "), text.rfind("Played: "));
        BOOST_CHECK(contains(text, "  Opening                  5"));
    }
    BOOST_CHECK(contains(run({"kosumi-stats"}), "Ann on 9x9, 1 game: "));
    run({"kosumi-stats", "forget", "1"});
    BOOST_CHECK(!contains(run({"kosumi-stats"}), "Points lost"));
}

BOOST_FIXTURE_TEST_CASE(a_review_covers_the_moves_before_an_impossible_one, Pupil) {
    const std::string file =
        folder.write("bad.sgf", "(;SZ[9]PB[A\x1b[2J];B[ee];W[aa];B[cc];W[ee])");
    const std::string text = run({"kosumi", "review", file, "--playouts", "20"});
    BOOST_CHECK(contains(text, "Only the first 3 moves"));
    BOOST_CHECK(contains(text, "Move 2: A9 lost about"));
    BOOST_CHECK(text.find('\x1b') == std::string::npos);
}

BOOST_FIXTURE_TEST_CASE(a_mistyped_player_is_told_who_there_is, Pupil) {
    write_saved_game();
    for (std::vector<std::string> words : {std::vector<std::string>{"kosumi-stats"},
                                           {"kosumi-stats", "games"},
                                           {"kosumi", "review"},
                                           {"kosumi", "practice"},
                                           {"kosumi", "rank"},
                                           {"kosumi", "play", "--continue"}}) {
        words.insert(words.end(), {"--data-dir", folder.path().string(), "--player", "Anne"});
        BOOST_CHECK(contains(run_to_end(words).text, "There is no player Anne here, only Ann."));
    }
    BOOST_CHECK(!contains(run({"kosumi-stats", "--size", "13"}), "no player"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
