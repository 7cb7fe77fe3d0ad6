#include "data_folder.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

namespace {

struct Scenario {
    std::string commands;
    std::string engine_moves;
    std::string games;
};

void check_scenarios(const std::string& opening, const std::vector<Scenario>& scenarios) {
    for (const auto& [commands, engine_moves, games] : scenarios) {
        BOOST_TEST_INFO_SCOPE(commands);
        BOOST_CHECK_EQUAL(DataFolder{}.session(opening + commands, engine_moves), games);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(sabaki_sessions_leave_the_right_record) {
    const std::string watched = "kata-analyze B 50;clear_board;play B B2;kata-genmove_analyze W "
                                "50;kata-analyze B 50;play B H2;kata-genmove_analyze W 50;";
    check_scenarios(
        sabaki,
        {
            {two_turns + "play B pass;genmove W;quit", "E5 F2 pass", "6 count"},
            {two_turns + "play B B8;genmove W;quit", "E5 F2 pass", "6 count"},
            {two_turns + "play B B8;kata-genmove_analyze W 50", "E5 F2 pass", "6 provisional"},
            {two_turns + "play B B8;genmove W;play B C8;quit", "E5 F2 pass", "7 open"},
            {two_turns + "play B B8;genmove W;play W pass;kata-analyze B 50;quit", "E5 F2 resign",
             "5 resignation"},
            {two_turns + "clear_board;play B B8;genmove W;quit", "E5 F2 E5", "2 open, 4 open"},
            {two_turns + "clear_board;" + two_turns + "quit", "E5 F2 E5 F2", "4 open, 4 open"},
            {two_turns + "clear_board;play B B2;play W E5;play B B8;genmove W;play B H8;genmove "
                         "W;play B A5;genmove W;"
                         "undo;undo;play B J5;genmove W;play B pass;genmove W;quit",
             "E5 F2 B6 B4 F8 D2 pass", "10 count"},
            {watched + "play B pass;kata-analyze W 50;quit", "E5 pass", "5 count"},
            {watched + "play B B8;kata-genmove_analyze W 50;undo;kata-analyze W 50;play W B3;play "
                       "B pass;quit",
             "E5 F2 B3", "7 open"},
            {"set_free_handicap C3 G7 G3;genmove W;play B B2;genmove W;play B pass;genmove W;quit",
             "D4 D7 pass", "5 count"},
            {"set_free_handicap C7 C3;play W G3;play W G7;play B E5;play B E4;play W E6;play B "
             "B2;genmove W;quit",
             "D6", "7 open"},
            {"play B C7;play W G3;play B C3;play W G7;play B B2;genmove W;play B pass;genmove "
             "W;quit",
             "G5 pass", "8 count"},
            {"genmove B;play W C7;genmove B;play W G3;genmove B;quit", "G6 E7 pass", "5 count"},
            {"kosumi-record never;genmove B;play W C7;genmove B;play W G3;genmove B;quit",
             "G6 E7 pass", ""},
            {"genmove B;genmove W;genmove B;genmove W;genmove B;quit", "G6 C7 E7 pass pass", ""},
            {two_turns + "genmove B;genmove W;play B pass;genmove W;quit", "E5 F2 C3 C4 pass",
             "8 count uncounted"},
            {"play B C7;kata-analyze W 50;play W G3;kata-analyze B 50;play B pass;play W "
             "pass;final_score;quit",
             "A1", ""},
        });
}

BOOST_AUTO_TEST_CASE(gogui_sessions_leave_the_right_record) {
    check_scenarios(
        gogui, {
                   {two_turns + "play B B8;genmove w;play B PASS;quit", "E5 F2 pass", "7 count"},
                   {two_turns + "play B B8;genmove w;quit", "E5 F2 pass", "6 open"},
                   {two_turns + "play B PASS;genmove w;final_status_list dead;quit", "E5 F2 pass",
                    "6 count"},
                   {two_turns + "play B PASS;genmove w;gg-undo 2;genmove b;quit", "E5 F2 pass C3",
                    "6 count"},
                   {"play B B2;genmove w;play B PASS;genmove w;play B H2;kgs-genmove_cleanup "
                    "w;boardsize 9;clear_board;play B B8;genmove w;quit",
                    "E5 pass F2 E5", "2 open, 4 count"},
                   {two_turns + "gg-undo 2;play B B8;genmove w;undo;genmove w;play B H8;genmove "
                                "w;play B PASS;quit",
                    "E5 F2 B6 B6 pass", "7 count"},
                   {"gogui-setup B C7 B C3 W G3;gogui-setup_player W;gogui-play_sequence W G7 B E5 "
                    "W G5 B E7;genmove w;play B B2;genmove w;"
                    "gg-undo 2;play B H8;genmove w;quit",
                    "E3 D4 G8", "7 open"},
               });
}

BOOST_AUTO_TEST_CASE(a_new_game_is_not_mistaken_for_the_last_one) {
    const std::string as_black = "genmove b;play w A1;genmove b;";
    const std::string swapped = "clear_board;play b E5;genmove w;play b pass;genmove w";
    const std::string finished = two_turns + "play B pass;genmove W;";
    check_scenarios(
        gogui, {
                   {as_black + swapped, "E5 C3 G7 pass", "3 open, 4 count"},
                   {"genmove b;" + swapped, "E5 G7 pass", "1 open, 4 count"},
                   {as_black + "play w pass;genmove b;" + swapped, "E5 C3 pass G7 pass",
                    "4 count, 5 count"},
                   {finished + "clear_board;gogui-play_sequence B B2 W E5 B G7 W C7 B G3;genmove w",
                    "E5 F2 pass C3", "6 count, 6 open"},
               });
}

BOOST_AUTO_TEST_CASE(hints_never_count_and_never_destroy) {
    const std::string finished = two_turns + "play B pass;genmove W;gg-undo 2;";
    check_scenarios(gogui,
                    {
                        {finished + "genmove b;genmove w;genmove b;genmove w",
                         "E5 F2 pass C3 C4 C5 C6", "6 count"},
                        {finished + "genmove b;genmove w;play b pass;genmove w",
                         "E5 F2 pass C3 C4 pass", "6 count, 8 count uncounted"},
                        {"genmove b;genmove w;play b A1;genmove w", "E5 C3 G7", "4 open uncounted"},
                    });
}

BOOST_FIXTURE_TEST_CASE(the_persons_last_pass_ends_a_game_that_was_taken_back_or_reloaded,
                        DataFolder) {
    const std::string engine_passes = gogui + two_turns + "play B B8;genmove w;";
    BOOST_CHECK_EQUAL(
        DataFolder{}.session(engine_passes + "play B C8;genmove w;gg-undo 2;play B pass",
                             "E5 F2 pass C3"),
        "7 count");
    BOOST_CHECK_EQUAL(session(engine_passes + "quit", "E5 F2 pass"), "6 open");
    BOOST_CHECK_EQUAL(
        session(gogui + "gogui-play_sequence B B2 W E5 B H2 W F2 B B8 W pass;play B pass", "A1"),
        "7 count");
}

BOOST_FIXTURE_TEST_CASE(a_result_settled_while_the_engine_runs_stays, DataFolder) {
    Conversation engine{options, "E5 F2 pass"};
    engine.run(sabaki + two_turns + "play B B8;genmove W");
    records::Entry entry = entries().front();
    entry.info.ending = records::Ending::settled;
    entry.info.result = "0";
    records::Archive::correct(entry);
    engine.run("quit");
    BOOST_CHECK(entries().front().info.outcome() == records::Outcome::draw);
}

BOOST_AUTO_TEST_CASE(matches_scripts_and_strangers_leave_no_record) {
    const std::string game = two_turns + "play B pass;genmove W;quit";
    for (const std::string& opening :
         {twogtp, std::string{"komi 0;name;version;cputime;boardsize 9;"},
          std::string{"boardsize 9;"}}) {
        check_scenarios(opening, {{game, "E5 F2 pass", ""}});
    }
    check_scenarios("kosumi-record always;boardsize 9;", {{game, "E5 F2 pass", "6 count"}});
}

BOOST_FIXTURE_TEST_CASE(a_game_opened_again_is_the_same_game_with_one_result, DataFolder) {
    BOOST_CHECK_EQUAL(session(sabaki + two_turns, "E5 F2"), "4 open");
    const std::string replay = sabaki + "play B B2;play W E5;play B H2;play W F2;";
    BOOST_CHECK_EQUAL(session(replay + "play B pass;genmove W;quit", "pass"), "6 count");
    BOOST_CHECK_EQUAL(session(replay + "play B C3;genmove W;quit", "resign"), "5 resignation");
    BOOST_CHECK(entries().front().info.outcome() == records::Outcome::win);
}

BOOST_FIXTURE_TEST_CASE(a_shared_opening_does_not_overwrite_another_game, DataFolder) {
    BOOST_CHECK_EQUAL(session(sabaki + two_turns + "play B pass;genmove W;quit", "E5 F2 pass"),
                      "6 count");
    BOOST_CHECK_EQUAL(
        session(sabaki + "play B B2;play W E5;play B H2;play W C7;play B G7;genmove W;quit", "C3"),
        "6 count, 6 open");
}

BOOST_FIXTURE_TEST_CASE(continue_restores_the_game_and_its_level, DataFolder) {
    session(sabaki + "kosumi-level easy;" + two_turns, "E5 F2");
    Conversation next{options, "pass"};
    BOOST_CHECK(contains(next.run("name;kosumi-continue"), "9x9 at easy, you are Black"));
    BOOST_CHECK_EQUAL(next.run("list_stones white"), "F2 E5");
    BOOST_CHECK_EQUAL(next.run("kosumi-level"), "easy");
    next.run("kosumi-level crazy;play B pass;genmove W");
    BOOST_CHECK_EQUAL(summary(), "6 count");
    BOOST_CHECK_EQUAL(entries().front().info.easiest_level, "easy");
    BOOST_CHECK(contains(next.refusal("kosumi-continue"), "no unfinished game"));
}

BOOST_FIXTURE_TEST_CASE(a_lost_game_left_for_a_new_one_is_an_estimated_loss, DataFolder) {
    std::string lost;
    for (const char* move : {"A1", "A2", "A3", "A4", "A5", "A6", "A7", "A8", "A9", "B1", "B2"})
        lost += fmt::format("play B {};genmove W;", move);
    const std::string engine_moves = "E5 C3 C7 G3 G7 C5 C2 C8 C4 C6 C1 E5";
    BOOST_CHECK_EQUAL(
        DataFolder{}.session(sabaki + lost + "clear_board;play B C3;genmove W", engine_moves),
        "2 open, 22 estimate");

    // One that is left by quitting waits until the same person begins another game.
    BOOST_CHECK_EQUAL(session(sabaki + lost + "quit", engine_moves), "22 open");
    BOOST_CHECK_EQUAL(session("name;kosumi-continue;play B J9;genmove W;quit", "H5"), "24 open");
    Conversation{"player Bob " + options, "E5"}.run(sabaki + "play B C4;genmove W");
    BOOST_CHECK_EQUAL(summary(), "2 open, 24 open");
    BOOST_CHECK_EQUAL(session(sabaki + two_turns + "quit", "E5 F2"), "2 open, 24 estimate, 4 open");
    BOOST_CHECK(entries().front().info.outcome() == records::Outcome::loss);
    BOOST_CHECK_EQUAL(session(sabaki + "play B C3;genmove W", "E5"),
                      "2 open, 2 open, 24 estimate, 4 open");
}

BOOST_FIXTURE_TEST_CASE(the_result_is_announced_once_with_the_record, DataFolder) {
    session(sabaki + two_turns + "play B B8;genmove W;play B pass;genmove W;quit",
            "E5 F2 pass pass");
    BOOST_CHECK_EQUAL(notes.find("Result:"), notes.rfind("Result:"));
    BOOST_CHECK(contains(notes, "Your record on 9x9 at normal:"));
}

BOOST_FIXTURE_TEST_CASE(an_unwritable_folder_gives_one_warning_and_play_goes_on, DataFolder) {
    options = "data-dir " + folder.write("file", "") + "/below";
    session(sabaki + two_turns + "quit", "E5 F2");
    BOOST_CHECK(contains(notes, "Warning: the game is not being saved"));
    BOOST_CHECK_EQUAL(notes.find("Warning"), notes.rfind("Warning"));
}

BOOST_FIXTURE_TEST_CASE(comments_added_in_an_editor_are_kept_in_a_backup, DataFolder) {
    session(sabaki + two_turns, "E5 F2");
    const std::filesystem::path path = entries().front().path;
    const std::string edited = sgf::with_root_properties(read_file(path), {{"C", "my notes"}});
    write_file_atomically(path, edited);
    BOOST_CHECK_EQUAL(session("name;kosumi-continue;play B C3;genmove W", "C4"), "6 open");
    BOOST_CHECK_EQUAL(files_with(edited), 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
