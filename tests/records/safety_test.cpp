#include "data_folder.hpp"
#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

namespace {

/// The person loses badly along the edge. Kosumi's side of it is `strong_replies`.
std::string weak_turns() {
    std::string turns;
    for (const char* move : {"A1", "A2", "A3", "A4", "A5", "A6", "A7", "A8", "A9", "B1", "B2"})
        turns += fmt::format("play B {};genmove W;", move);
    return turns;
}
const std::string strong_replies = "E5 C3 C7 G3 G7 C5 C2 C8 C4 C6 C1 ";
const std::string first_16_moves = "gogui-play_sequence B A1 W E5 B A2 W C3 B A3 W C7 B A4 W G3 "
                                   "B A5 W G7 B A6 W C5 B A7 W C2 B A8 W C8;";

struct SafetyFolder : DataFolder {
    /// 23 moves, and Kosumi resigns.
    void win_a_game() {
        session(sabaki + weak_turns() + "play B J9;genmove W;quit", strong_replies + "resign");
    }
    std::string run(std::vector<std::string> arguments, std::string_view input = "") const {
        arguments.insert(arguments.end(), {"--data-dir", folder.path().string()});
        return run_to_end(arguments, input).text;
    }
    void edit(const sgf::Properties& properties) const {
        const std::filesystem::path path = entries().front().path;
        write_file_atomically(path, sgf::with_root_properties(read_file(path), properties));
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(studying_a_finished_game_leaves_it_alone_until_a_new_result, SafetyFolder) {
    win_a_game();
    const std::string won = read_file(entries().front().path);
    session(sabaki + first_16_moves + "play B J1;genmove W;quit", "H5");
    BOOST_CHECK_EQUAL(summary(), "23 resignation");
    BOOST_CHECK_EQUAL(read_file(entries().front().path), won);
    session(sabaki + first_16_moves + "play B J1;genmove W;quit", "pass");
    BOOST_CHECK_EQUAL(read_file(entries().front().path), won);
    session(sabaki + first_16_moves + "play B J1;genmove W;quit", "H5");
    // Neither a hint nor leaving a lost variation for a new game gives a result.
    session("name;kosumi-continue;genmove B;genmove W;play B pass;genmove W", "J2 H6 pass");
    session("name;kosumi-continue;play B J2;genmove W;play B J3;genmove W;clear_board;play B "
            "C3;genmove W",
            "H2 H3 resign");
    BOOST_CHECK_EQUAL(read_file(entries().front().path), won);

    session("name;kosumi-continue;play B pass;genmove W;quit", "pass");
    BOOST_CHECK(entries().front().info.outcome() == records::Outcome::loss);
    BOOST_CHECK_EQUAL(entries().front().move_count, 24);
    BOOST_CHECK_EQUAL(files_with(won), 1);
    BOOST_CHECK(contains(Conversation{options}.refusal("kosumi-continue"), "no unfinished game"));
}

BOOST_FIXTURE_TEST_CASE(a_line_tried_while_studying_hides_no_waiting_game, SafetyFolder) {
    win_a_game();
    const std::string study = sabaki + first_16_moves + "play B J1;genmove W;quit";
    session(study, "H5");
    BOOST_CHECK(contains(run({"kosumi", "play", "--continue"}), "already has a result"));
    session(sabaki + two_turns, "E5 F2");
    session(study, "H6");
    BOOST_CHECK(contains(run({"kosumi", "play"}), "after 4 moves"));
    BOOST_CHECK(contains(run({"kosumi", "play", "--continue"}), "after 4 moves"));
}

BOOST_FIXTURE_TEST_CASE(a_replay_under_another_komi_is_no_new_result, SafetyFolder) {
    session(gogui + "komi -90;" + two_turns + "play B pass;genmove W;quit", "E5 F2 pass");
    const std::string won = read_file(entries().front().path);
    const std::string replay = gogui + "komi 90;gogui-play_sequence B B2 W E5 B H2 W F2 B pass;";
    session(replay + "genmove W;quit", "pass");
    BOOST_CHECK_EQUAL(read_file(entries().front().path), won);
    const std::string result = entries().front().info.result;
    run({"kosumi-stats", "settle", "last", "win"});
    session(replay + "genmove W;quit", "resign");
    BOOST_CHECK_EQUAL(summary(), "6 settled");
    BOOST_CHECK_EQUAL(entries().front().info.result, result);
}

BOOST_FIXTURE_TEST_CASE(studying_a_game_from_its_first_move_does_not_count_it_twice, SafetyFolder) {
    session(gogui + weak_turns() + "play B pass;genmove W;quit", strong_replies + "pass");
    const records::SavedGame played = records::Archive::load(entries().front().path);
    for (const std::string last : {"genmove W", "play W pass"}) {
        std::string study = gogui + "play B A1;genmove W;";
        for (const auto& [color, move] : std::span{played.game.moves()}.subspan(2, 21))
            study += fmt::format("play {} {};", color_letter(color), to_string(move));
        BOOST_CHECK_EQUAL(session(study + last + ";quit", "E5 pass"), "24 count");
    }
}

BOOST_FIXTURE_TEST_CASE(a_game_left_before_kosumis_first_move_stays_one_game, SafetyFolder) {
    folder.write("games/a.sgf", "(;SZ[9]KSV[1]KSP[tester]KSC[W]KSL[easy]KSS[1]KST[1];B[ee])");
    run({"kosumi", "play", "--continue"});
    BOOST_CHECK_EQUAL(summary(), "2 open");
}

BOOST_FIXTURE_TEST_CASE(going_back_from_kosumis_last_pass_keeps_the_result, SafetyFolder) {
    BOOST_CHECK_EQUAL(
        session(sabaki + two_turns + "play B B8;genmove W;undo;undo;play B C8;genmove W",
                "E5 F2 pass C3"),
        "6 count");
}

BOOST_FIXTURE_TEST_CASE(replaying_a_resumed_game_does_not_end_it_at_its_first_passes,
                        SafetyFolder) {
    const std::string resumed =
        "play B B2;genmove W;play B H2;genmove W;play B pass;play B C3;genmove W;";
    BOOST_CHECK_EQUAL(session(gogui + resumed +
                                  "play B pass;genmove W;gg-undo 2;play B C7;genmove W;clear_board;"
                                  "gogui-play_sequence B B2 W E5 B H2 W pass B pass;quit",
                              "E5 pass G7 pass G3"),
                      "9 count");
}

BOOST_AUTO_TEST_CASE(a_stale_engine_does_not_overwrite_what_another_has_finished) {
    for (const bool is_finished : {true, false}) {
        const SafetyFolder shared;
        Conversation stale{shared.options, strong_replies + "E5"};
        stale.run(sabaki + weak_turns());
        Conversation{shared.options, is_finished ? "pass" : "H5"}.run(
            "name;kosumi-continue;play B pass;genmove W;quit");
        if (is_finished) shared.run({"kosumi-stats", "settle", "last", "win"});
        stale.run("clear_board;play B C3;genmove W;quit");
        BOOST_CHECK_EQUAL(shared.summary(), is_finished ? "2 open, 24 settled" : "2 open, 24 open");
    }
}

BOOST_FIXTURE_TEST_CASE(a_game_with_a_comment_is_not_deleted_without_a_backup, SafetyFolder) {
    session(sabaki + "play B B2;genmove W", "E5");
    edit({{"C", "my notes"}});
    run({"kosumi", "play", "--continue"}, "u\nq\n");
    BOOST_CHECK_EQUAL(summary(), "");
    BOOST_CHECK_EQUAL(files_with("my notes"), 1);
}

BOOST_FIXTURE_TEST_CASE(each_run_of_failures_is_reported_and_results_are_tried_again,
                        SafetyFolder) {
    for (const std::string afterwards :
         {"quit", "clear_board;play B C3;genmove W", "undo;undo;play B C3;genmove W"}) {
        const SafetyFolder flaky;
        Conversation engine{flaky.options, "E5 F2 G7 pass D4"};
        const auto warnings = [&](const std::string& commands, bool is_broken) {
            flaky.set_broken(is_broken);
            engine.channel.notes.clear();
            engine.run(commands);
            const std::vector<std::string_view> lines = split_lines(engine.channel.notes);
            return std::count_if(lines.begin(), lines.end(),
                                 [](auto line) { return line.starts_with("Warning"); });
        };
        BOOST_CHECK_EQUAL(warnings(gogui + two_turns, true), 1);
        BOOST_CHECK_EQUAL(warnings("play B B8;genmove W", false), 0);
        BOOST_CHECK_EQUAL(warnings("play B pass;genmove W", true), 1);
        BOOST_CHECK_EQUAL(warnings(afterwards, false), 0);
        BOOST_CHECK_EQUAL(flaky.summary(),
                          afterwards.starts_with("clear") ? "2 open, 8 count" : "8 count");
    }
    set_broken(true);
    Conversation engine{options, "E5 pass"};
    engine.run(gogui + "play B B2;genmove W;play B pass;genmove W;quit");
    BOOST_CHECK(contains(engine.channel.notes, "1 result could not be written"));
}

BOOST_FIXTURE_TEST_CASE(copies_of_a_game_count_once_and_are_corrected_together, SafetyFolder) {
    session(sabaki + two_turns, "E5 F2");
    const std::filesystem::path path = entries().front().path;
    std::filesystem::copy_file(path, games() / "0 early copy.sgf");
    BOOST_CHECK_EQUAL(session("name;kosumi-continue;play B pass;genmove W", "pass"), "6 count");
    std::filesystem::copy_file(path, games() / "late copy.sgf");
    BOOST_CHECK_EQUAL(summary(), "6 count");
    run({"kosumi-stats", "forget", "late copy.sgf"});
    BOOST_CHECK(records::counted_games(entries()).empty());
    run({"kosumi-stats", "settle", "1", "loss"});
    BOOST_CHECK_EQUAL(records::counted_games(entries()).size(), 1);
}

BOOST_FIXTURE_TEST_CASE(copies_of_games_from_1_0_0_count_once, SafetyFolder) {
    std::filesystem::copy(source_file("tests/data/records1/games"), games());
    const std::string before = summary();
    for (const records::Entry& entry : entries())
        std::filesystem::copy_file(entry.path, entry.path.string() + " (1).sgf");
    BOOST_CHECK_EQUAL(summary(), before);
}

BOOST_FIXTURE_TEST_CASE(a_renamed_game_stays_one_file, SafetyFolder) {
    session(sabaki + two_turns, "E5 F2");
    std::filesystem::rename(entries().front().path, games() / "Mine.SGF");
    Conversation engine{options, "C4 pass"};
    engine.run(sabaki + "gogui-play_sequence B B2 W E5 B H2 W F2 B C3;genmove W");
    BOOST_CHECK_EQUAL(summary(), "6 open");
    std::filesystem::rename(games() / "Mine.SGF", games() / "best.sgf");
    engine.run("play B pass;genmove W;quit");
    BOOST_CHECK_EQUAL(entries().front().path, games() / "best.sgf");
    BOOST_CHECK_EQUAL(summary(), "8 count");
    BOOST_CHECK_EQUAL(files_with("KSV"), 1);
}

BOOST_FIXTURE_TEST_CASE(a_game_dated_in_the_future_is_not_the_latest, SafetyFolder) {
    win_a_game();
    edit({{"KST", std::to_string(unix_milliseconds() + 3'600'000)}});
    session(sabaki + two_turns, "E5 F2");
    const std::string text = run({"kosumi", "play"}, "yes\nresign\nno\n");
    BOOST_CHECK(contains(text, "after 4 moves"));
    BOOST_CHECK(contains(text, "1 win, 1 loss; streak 0"));
    BOOST_CHECK(contains(run({"kosumi-stats", "last"}), "lost W+R"));
}

BOOST_FIXTURE_TEST_CASE(a_continued_custom_game_keeps_its_level, SafetyFolder) {
    const std::string custom = "level easy playouts 7 focus 0.25 ";
    Conversation{custom + options, "E5 F2"}.run(sabaki + two_turns);
    run({"kosumi", "play", "--continue"}, "pass\nnew\n\n\n\n\nquit\n");
    Conversation next{options};
    next.run("kosumi-continue");
    BOOST_CHECK(next.session.engine().settings().level() == settings_from(custom).level());

    // As 1.0.0 saved it.
    edit({{"KSX", ""}});
    const std::string text = run({"kosumi", "play", "--continue"});
    BOOST_CHECK(contains(text, "so it goes on at normal"));
    BOOST_CHECK(contains(text, "White O: Kosumi (normal)"));
}

BOOST_AUTO_TEST_CASE(auto_allows_for_a_handicap_however_it_arrives) {
    const auto first_game = [](const std::string& handicap) {
        const DataFolder data;
        Conversation{"level auto " + data.options, "E5"}.run(sabaki + handicap + "genmove W");
        return data.entries().front();
    };
    const records::Entry declared = first_game("set_free_handicap C3 G7;");
    BOOST_CHECK(declared.info.strength > first_game("play B C3;").info.strength);
    for (const char* stones : {"play B C3;play B G7;", "play B C3;play W pass;play B G7;",
                               "gogui-setup B C3 B G7;gogui-setup_player W;"}) {
        const records::Entry plain = first_game(stones);
        BOOST_CHECK(plain.info.strength == declared.info.strength);
        BOOST_CHECK_EQUAL(plain.handicap, 2);
    }
}

BOOST_FIXTURE_TEST_CASE(a_players_old_games_are_found_behind_thousands_of_others, SafetyFolder) {
    session(sabaki + two_turns, "E5 F2");
    for (int i = 0; i < 3500; ++i) {
        folder.write(fmt::format("games/99990101-{:06}-000000-00000000.sgf", i),
                     fmt::format("(;KSV[1]KSP[bot]KSL[easy]KSS[{0}]KST[{0}])", i));
    }
    const records::Archive archive{folder.path()};
    BOOST_CHECK_EQUAL(archive.recent_games_of("tester", 9).size(), 1);
    const std::vector<records::Entry> others = archive.recent_games_of("bot", std::nullopt);
    BOOST_CHECK_EQUAL(others.size(), 3000);
    BOOST_CHECK_EQUAL(others.front().info.changed, 3499);
}

BOOST_FIXTURE_TEST_CASE(printsgf_keeps_a_file_that_it_did_not_write, SafetyFolder) {
    const std::string notes_on_game = "(;SZ[9]PB[Ann];B[ee]C[my notes](;W[cc])(;W[gg]))(;B[aa])";
    const std::string file = folder.write("mine.sgf", notes_on_game);
    Conversation engine{options};
    engine.run("loadsgf " + file + ";printsgf " + file + ";play B G7;printsgf " + file);
    BOOST_CHECK(contains(engine.channel.notes, "The file holds 2 games"));
    BOOST_CHECK_EQUAL(files_with(notes_on_game), 1);
    BOOST_CHECK_EQUAL(files_with("PB[Ann]"), 2);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
