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

/// Gives one reply to every genmove, and agrees to everything else.
class FixedProgram final : public match::Program {
public:
    FixedProgram(std::string move, std::atomic<int>& moves)
        : move_{std::move(move)}, moves_{moves} {}

    gtp::Reply ask(const std::string& command, double /*seconds*/) override {
        if (!command.starts_with("genmove")) return {true, "W+7.5"};
        ++moves_;
        return {true, move_};
    }

private:
    std::string move_;
    std::atomic<int>& moves_;
};

match::Entrant faulty_program(const std::string& fault) {
    return {fault, [fault] {
                return match::start_external({KOSUMI_BUILD "/tests/stub-engine", fault});
            }};
}

struct MatchFixture {
    match::Entrant answering(const std::string& move) {
        return {move, [this, move] { return std::make_unique<FixedProgram>(move, moves); }};
    }
    match::Standing play() const {
        return match::play_match(plan, evaluator, [](const auto&, const auto&) {});
    }
    sgf::Record record(int number) const {
        return sgf::parse_record(read_file(folder.path() / fmt::format("m-{}.sgf", number)));
    }

    std::atomic<int> moves = 0;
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
    const auto meddle = [&](const auto&, const auto&) { folder.write("m.dat", "# mine"); };
    BOOST_CHECK(
        contains(error_of([&] { match::play_match(plan, evaluator, meddle); }), "was changed"));
    BOOST_CHECK_EQUAL(read_file(plan.output), "# mine");
}

BOOST_FIXTURE_TEST_CASE(a_program_that_hangs_loses_on_time, MatchFixture) {
    plan.sides[1] = faulty_program("never-moves");
    plan.clock.emplace("1");
    plan.games = 2;
    BOOST_CHECK((play().losses_on_time == std::array{0, 2}));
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
