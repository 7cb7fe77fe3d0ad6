#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/match/match.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/files.hpp"

#include <atomic>
#include <set>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(match_tests)

namespace {

/// Gives one reply to every genmove, and agrees to everything else. It may pretend to hang at the
/// commands that begin with `hangs_at`.
class FixedProgram final : public match::Program {
public:
    FixedProgram(std::string move, std::atomic<int>& moves, std::string hangs_at = "never")
        : move_{std::move(move)}, moves_{moves}, hangs_at_{std::move(hangs_at)} {}

    gtp::Reply ask(const std::string& command, double seconds) override {
        if (command.starts_with(hangs_at_)) throw match::ProgramTimeout{command, seconds};
        if (!command.starts_with("genmove")) return {true, "W+7.5"};
        ++moves_;
        return {true, move_};
    }

private:
    std::string move_;
    std::atomic<int>& moves_;
    std::string hangs_at_;
};

match::Entrant faulty_program(const std::string& fault, const std::string& ends_at = "never") {
    return {fault, [=] {
                return match::start_external({KOSUMI_BUILD "/tests/stub-engine", fault, ends_at});
            }};
}

struct MatchFixture {
    match::Entrant answering(const std::string& move) {
        return {move, [this, move] { return std::make_unique<FixedProgram>(move, moves); }};
    }
    match::Standing play() {
        const match::Progress progress{.incident = [&](const auto& text) { incidents += text; }};
        return match::play_match(plan, evaluator, progress).standings.at({0, 1});
    }
    sgf::Record record(int number) const {
        return sgf::parse_record(read_file(folder.path() / fmt::format("m-{}.sgf", number)));
    }

    std::atomic<int> moves = 0;
    std::string incidents;
    TemporaryFolder folder;
    play::NetworkEvaluator evaluator{pinned_network()};
    match::Plan plan{.sides = {answering("pass"), answering("resign")},
                     .referee = answering("pass"),
                     .empty_board = Game{Setup{.size = 9}},
                     .games = 8,
                     .jobs = 3,
                     .output = folder.path() / "m.dat"};
};

} // namespace

BOOST_FIXTURE_TEST_CASE(each_opening_is_played_with_both_colours, MatchFixture) {
    plan.sides[1] = answering("PASS");
    const match::Standing standing = play();
    BOOST_CHECK((standing.pairs == std::array{0, 0, 4, 0, 0}));
    std::set<std::uint64_t> openings;
    for (int number = 0; number < 8; number += 2) {
        BOOST_CHECK(record(number).moves == record(number + 1).moves);
        BOOST_CHECK_EQUAL(record(number).property("PB"), record(number + 1).property("PW"));
        openings.insert(sgf::to_game(record(number)).board().hash());
    }
    BOOST_CHECK_EQUAL(openings.size(), 4);
}

BOOST_FIXTURE_TEST_CASE(the_first_side_gives_the_handicap_in_every_game, MatchFixture) {
    const Game even = plan.empty_board;
    plan.empty_board = Game{handicap_setup(9, fixed_handicap(9, 2)), {}, 0.5};
    BOOST_CHECK_EQUAL(play().wins, 8);
    for (int number = 0; number < 8; ++number) {
        BOOST_CHECK_EQUAL(record(number).property("PW"), "pass");
        BOOST_CHECK_EQUAL(sgf::to_game(record(number)).setup().handicap, 2);
    }
    plan.empty_board = even;
    BOOST_CHECK(contains(error_of([&] { play(); }), "another match: its Handicap is"));
}

BOOST_FIXTURE_TEST_CASE(a_match_resumes_only_on_its_own_terms, MatchFixture) {
    BOOST_CHECK_EQUAL(play().wins, 8);
    const std::string noted = read_file(plan.output) + "# my note";
    folder.write("m.dat", noted);
    moves = 0;
    BOOST_CHECK_EQUAL(play().wins, 8);
    BOOST_CHECK_EQUAL(moves, 0);
    plan.games = 10;
    BOOST_CHECK_EQUAL(play().wins, 10);
    BOOST_CHECK(read_file(plan.output).starts_with(noted + "\n"));
    plan.empty_board.set_komi(0.5);
    BOOST_CHECK(contains(error_of([&] { play(); }), "another match: its Komi is"));
}

BOOST_FIXTURE_TEST_CASE(a_sequential_test_ends_the_match, MatchFixture) {
    plan.games = 1000;
    plan.test = match::SequentialTest{0, 50};
    const match::Standing standing = play();
    BOOST_CHECK(standing.games() > 8 && standing.games() < 30);
    BOOST_CHECK(contains(match::final_report({}, standing, plan.test), "passed"));
}

BOOST_FIXTURE_TEST_CASE(illegal_moves_are_errors_and_soon_stop_the_match, MatchFixture) {
    plan.sides[1] = answering("Z99");
    BOOST_CHECK(contains(error_of([&] { play(); }), "failed games in a row"));
    const match::Results results = match::read_results(plan.output);
    BOOST_CHECK(contains(results.games.begin()->second.error.value_or(""), "illegal move"));

    // Once the program is mended, the failed games are played again.
    plan.sides[1].start = answering("resign").start;
    BOOST_CHECK_EQUAL(play().wins, 8);
    BOOST_CHECK(!contains(read_file(plan.output), "illegal"));
}

BOOST_FIXTURE_TEST_CASE(a_program_that_ends_after_a_game_is_started_again, MatchFixture) {
    plan.sides[1] = faulty_program("ends-after-a-game");
    BOOST_CHECK_EQUAL(play().wins, 8);
}

BOOST_FIXTURE_TEST_CASE(a_result_file_that_someone_else_changes_is_not_overwritten, MatchFixture) {
    const auto meddle = [&](const auto&) { folder.write("m.dat", "# mine"); };
    BOOST_CHECK(
        contains(error_of([&] { match::play_match(plan, evaluator, {meddle}); }), "was changed"));
    BOOST_CHECK_EQUAL(read_file(plan.output), "# mine");
}

BOOST_FIXTURE_TEST_CASE(a_program_that_hangs_loses_on_time, MatchFixture) {
    plan.sides[1] = faulty_program("never-moves");
    plan.clock.emplace("1");
    plan.games = 2;
    BOOST_CHECK((play().losses_on_time == std::array{0, 2}));
}

BOOST_FIXTURE_TEST_CASE(a_program_that_hangs_at_any_command_loses_after_the_timeout, MatchFixture) {
    plan.games = 2;
    plan.output.clear();
    plan.timeout = 1;
    const auto hanging_at = [&](const std::string& start) {
        return match::Entrant{
            "sleeper", [=, this] { return std::make_unique<FixedProgram>("pass", moves, start); }};
    };
    for (const char* const command : {"clear_board", "play", "genmove", "time_left"}) {
        if (command[0] == 't') plan.clock.emplace("3600");
        plan.sides = {answering("pass"), hanging_at(command)};
        BOOST_CHECK((play().losses_on_time == std::array{0, 2}));
        BOOST_CHECK(contains(incidents, "'sleeper' gave no answer to " + std::string{command}));
    }
    plan.sides[1] = hanging_at("genmove");
    incidents.clear();
    play();
    BOOST_CHECK(contains(incidents, " in 1 s, and loses.\n"));

    plan.sides[1] = hanging_at("");
    BOOST_CHECK(contains(error_of([&] { play(); }), "does not speak GTP"));
    plan.sides[1] = answering("pass");
    plan.referee = hanging_at("final_score");
    BOOST_CHECK_EQUAL(play().left_out.at("error"), 2);
}

BOOST_AUTO_TEST_CASE(kosumi_itself_is_stopped_by_the_timeout) {
    const Finished run = run_to_end({"kosumi", "match", "--playouts 1000000000", "--playouts 1",
                                     "--games", "1", "--timeout", "1"});
    BOOST_CHECK_MESSAGE(contains(run.text, "Lost on time: A 1, B 0"), run.text);
}

BOOST_FIXTURE_TEST_CASE(a_crash_shows_the_last_errors_and_all_of_them_are_kept, MatchFixture) {
    plan.games = 2;
    plan.sides = {faulty_program("passes"), faulty_program("passes", "genmove W")};
    const match::Standing standing = play();
    BOOST_CHECK(standing.games() == 1 && standing.left_out.at("error") == 1);
    BOOST_CHECK(incidents.starts_with("Game 0: 'passes' ended with status 3 before it answered "
                                      "genmove W. Its standard error ended with:\n"));
    BOOST_CHECK(incidents.ends_with("    | heard genmove W\n"));
    for (const char* const log : {"m-A.log", "m-B.log"}) {
        for (const char* const game : {"--- Game 0 ---\nheard ", "--- Game 1 ---\nheard "})
            BOOST_CHECK(contains(read_file(folder.path() / log), game));
    }

    incidents.clear();
    plan.sides[1] = faulty_program("passes", "boardsize");
    BOOST_CHECK(contains(error_of([&] { play(); }), "status 3 before it answered boardsize 9"));
    BOOST_CHECK(incidents.ends_with("    | heard boardsize 9\n"));
}

BOOST_AUTO_TEST_CASE(only_the_last_lines_are_shown_and_they_cannot_drive_the_terminal) {
    BOOST_CHECK_EQUAL(match::last_lines(" \n\n"), "");
    BOOST_CHECK_EQUAL(match::last_lines("a\r\n\r\n\x1b[2J\xff"), "    | a\n    |  [2J?\n");
    const std::string flood = match::last_lines("first" + std::string(99, '\n') + [] {
        std::string lines;
        for (int i = 0; i < 10; ++i) lines += std::string(9999, 'x') + '\n';
        return lines;
    }());
    BOOST_CHECK(!contains(flood, "first") && flood.size() < 2500);
}

BOOST_FIXTURE_TEST_CASE(games_start_from_each_opening_of_a_folder_in_turn, MatchFixture) {
    const TemporaryFolder book;
    book.write("b.SGF", "(;SZ[7];B[dd](;W[cc])(;W[aa]))(;SZ[7]AB[aa][bb]AW[cc]PL[W])");
    book.write("a.sgf", "(;SZ[7]KM[0];B[cd])");
    book.write("._a.sgf", "no game");
    book.write("notes.txt", "no game");
    plan.openings = match::read_openings(book.path(), {}, {});
    BOOST_REQUIRE_EQUAL(plan.openings.size(), 3);
    plan.empty_board = Game{Setup{.size = 7}, {}, 9};
    plan.sides = {faulty_program("passes"), answering("pass")};
    BOOST_CHECK_EQUAL(play().games(), 8);
    const std::array starts{";B[cd];W[]", ";B[dd];W[cc];B[]", "PL[W]\n;W[]", ";B[cd];W[]"};
    for (int number = 0; number < 8; ++number) {
        const std::string text = read_file(folder.path() / fmt::format("m-{}.sgf", number));
        BOOST_CHECK(contains(text, starts.at(number / 2)) && contains(text, "KM[9]"));
    }
    BOOST_CHECK(contains(read_file(folder.path() / "m-A.log"),
                         "heard play B B6\nheard play W C5\nheard play B A7\n"));

    book.write("a.sgf", "(;SZ[7]C[The same moves.];B[cd])");
    plan.openings = match::read_openings(book.path(), {}, 7);
    BOOST_CHECK_EQUAL(play().games(), 8);
    book.write("a.sgf", "(;SZ[7];B[ce])");
    plan.openings = match::read_openings(book.path(), {}, 7);
    BOOST_CHECK(contains(error_of([&] { play(); }), "another match: its Openings is"));
}

BOOST_AUTO_TEST_CASE(an_opening_that_cannot_be_played_is_named) {
    const TemporaryFolder book;
    const auto refusal = [&](std::string_view text) {
        return error_of([&] { match::read_openings(book.write("a.sgf", text), {}, {}); });
    };
    BOOST_CHECK(contains(error_of([&] { match::read_openings(book.path(), {}, {}); }), "no .sgf"));
    BOOST_CHECK(contains(refusal("(;SZ[9])(;SZ[13])"), "a.sgf: game 2: the board is 13x13"));
    BOOST_CHECK(contains(refusal("(;SZ[9];B[aa];W[];B[])"), "has ended"));
    BOOST_CHECK(contains(refusal("(;SZ[9]AW[ac][bb][ba]AB[aa];B[ab])"), "move 1, A8, is illegal"));
    BOOST_CHECK(contains(refusal(""), "a.sgf: "));
}

BOOST_FIXTURE_TEST_CASE(a_match_of_1_7_0_resumes_even_with_its_last_line_torn, MatchFixture) {
    const std::string stored = read_file(source_file("tests/data/match1.dat"));
    plan.seed = 1;
    plan.empty_board.set_komi(7.5);
    plan.sides[0].name = "--playouts 1";
    plan.sides[1].name = "--playouts 2";
    plan.referee.name = "kosumi";
    for (const std::string& torn :
         {std::string{}, std::string{"4\t?\t?\tB+"}, std::string(9, '\0')}) {
        folder.write("m.dat", stored + torn);
        BOOST_CHECK_EQUAL(play().games(), 8);
        BOOST_CHECK(read_file(plan.output).starts_with(stored));
        BOOST_CHECK(!std::filesystem::exists(folder.path() / "m-3.sgf"));
    }
}

BOOST_AUTO_TEST_CASE(the_referees_clock_knows_each_kind_of_overtime) {
    match::GameClock canadian{"10+6/2"};
    BOOST_CHECK_EQUAL(canadian.setting_command(), "time_settings 10 6 2");
    BOOST_CHECK(canadian.charge(11.5));
    BOOST_CHECK_EQUAL(canadian.time_left(), "4 1");
    BOOST_CHECK(canadian.charge(4));
    BOOST_CHECK_EQUAL(canadian.time_left(), "6 2");
    BOOST_CHECK(!canadian.charge(6.1));

    match::GameClock japanese{"0+5x3"};
    BOOST_CHECK(japanese.charge(4.9) && japanese.charge(11));
    BOOST_CHECK_EQUAL(japanese.time_left(), "5 1");
    BOOST_CHECK(!japanese.charge(5.1));

    match::GameClock fischer{"10+3i"};
    BOOST_CHECK_EQUAL(fischer.setting_command(), "kata-time_settings fischer 10 3");
    BOOST_CHECK_EQUAL(fischer.standard_command(), "time_settings 10 0 0");
    BOOST_CHECK(fischer.charge(1) && fischer.charge(11.5));
    BOOST_CHECK_EQUAL(fischer.time_left(), "3 0");
    BOOST_CHECK(!fischer.charge(3.6));

    for (const char* const wrong : {"", "0", "1.5", "5+", "5+5", "5+5/", "5+0x1", "+5x1", "5i",
                                    "5+i", "0+5i", "5+0i", "5+5x1i"})
        BOOST_CHECK(contains(error_of([&] { match::GameClock{wrong}.text(); }), "whole seconds"));
}

BOOST_AUTO_TEST_CASE(the_command_plays_settings_against_programs_and_reports_on_files) {
    const TemporaryFolder folder;
    const std::string file = (folder.path() / "m.dat").string();
    const std::string program = "'" KOSUMI_BUILD "/kosumi' --playouts 2 --record never";
    const Finished played = run_to_end(
        {"kosumi", "match", "--playouts 8", program, "--size", "5", "--games", "2", "-o", file});
    BOOST_REQUIRE_MESSAGE(played.status == 0, played.text);
    BOOST_CHECK(contains(played.text, " of 2: "));
    BOOST_CHECK(contains(
        played.text,
        run_to_end({"kosumi", "match", file, folder.write("copy.dat", read_file(file))}).text));

    const auto refusal = [](std::vector<std::string> words) {
        words.insert(words.begin(), {"kosumi", "match"});
        return run_to_end(words).text;
    };
    const std::string other = folder.write("other.dat", read_file(file) + "# Komi: 0.5\n");
    BOOST_CHECK(contains(refusal({file, other}), "other terms"));
    BOOST_CHECK(contains(refusal({"easy", "--rules japanese"}), "give it --rules japanese"));
    BOOST_CHECK(contains(refusal({"easy"}), "two sides"));
    BOOST_CHECK(contains(refusal({"easy", "no-such-engine"}), "cannot start"));
    const std::string quitter = "'" KOSUMI_BUILD "/tests/stub-engine' ends-at-once";
    BOOST_CHECK(contains(refusal({"easy", quitter}), "ended before it answered boardsize"));
    BOOST_CHECK(contains(refusal({"easy", "--playouts x"}), "--playouts must be"));
    BOOST_CHECK(contains(refusal({"easy", "hard", "--threads", "2"}), "--threads is no option"));
}

BOOST_FIXTURE_TEST_CASE(a_match_replaces_only_its_own_games, MatchFixture) {
    const std::string mine = folder.write("m-7.sgf", "(;SZ[9];B[aa])");
    BOOST_CHECK(
        contains(error_of([&] { play(); }), "m-7.sgf: this file is not a game as this match"));
    BOOST_CHECK_EQUAL(moves, 0);
    BOOST_CHECK_EQUAL(read_file(mine), "(;SZ[9];B[aa])");

    std::filesystem::remove(mine);
    for (int time = 0; time < 2; ++time) {
        BOOST_CHECK_EQUAL(play().wins, 8);
        std::filesystem::remove(plan.output);
    }
    plan.seed = 2;
    BOOST_CHECK(contains(error_of([&] { play(); }), "m-0.sgf: this file is not"));
}

BOOST_FIXTURE_TEST_CASE(a_game_that_failed_in_1_6_0_is_played_again, MatchFixture) {
    plan.games = 1;
    plan.sides[1] = answering("Z99");
    play();
    folder.write("m-0.sgf",
                 "(;GM[1]FF[4]CA[UTF-8]AP[Kosumi:1.6.0]SZ[9]KM[6.5]RU[Chinese]\n;B[ee])\n");
    plan.sides[1].start = answering("resign").start;
    BOOST_CHECK_EQUAL(play().wins, 1);
}

BOOST_AUTO_TEST_CASE(another_program_is_told_the_rules_of_the_match) {
    const TemporaryFolder folder;
    const std::string log = (folder.path() / "log").string();
    const std::string program = "'" KOSUMI_BUILD "/kosumi' --playouts 2 --log '" + log + "'";
    BOOST_REQUIRE_EQUAL(run_to_end({"kosumi", "match", "--playouts 2", program, "--size", "5",
                                    "--games", "1", "--rules", "japanese"})
                            .status,
                        0);
    BOOST_CHECK(contains(read_file(log), R"("scoring":"TERRITORY")"));
    BOOST_CHECK(!contains(read_file(log), "> ?") && !contains(read_file(log), "kgs-rules"));
}

BOOST_FIXTURE_TEST_CASE(an_early_copy_of_a_result_file_adds_no_game, MatchFixture) {
    play();
    const std::string early = folder.write("early.dat", read_file(plan.output));
    plan.games = 10;
    play();
    BOOST_CHECK(
        contains(run_to_end({"kosumi", "match", early, plan.output.string()}).text, " of 10: "));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
