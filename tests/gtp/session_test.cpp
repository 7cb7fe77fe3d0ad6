#include "gtp/clients.hpp"
#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include <regex>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(gtp_tests)

BOOST_AUTO_TEST_CASE(replies_are_framed_as_the_protocol_says) {
    Conversation gtp;
    for (const char* line :
         {"\ufeff7\tna\x01me # comment\r", "  ", "# only a comment", "8", "komi 5"})
        gtp.session.handle(line);
    BOOST_CHECK_EQUAL(gtp.channel.sent, "=7 Kosumi\n\n?8 unknown command\n\n= \n\n");
    BOOST_CHECK_EQUAL(gtp::format_reply("", {true, "a\n\nb\n"}), "= a\nb\n\n");
}

BOOST_AUTO_TEST_CASE(control_characters_from_a_file_never_reach_a_reply) {
    using namespace std::string_literals;
    const TemporaryFolder folder;
    Conversation gtp;
    gtp.run("loadsgf " +
            folder.write("a.sgf", "(;PB[a\x1b[2Jb\0c\x7f\u009b碁]C[x\n\x01\ny\r\rz];B[aa])"s));
    gtp.channel.sent.clear();
    gtp.run("printsgf");
    BOOST_CHECK(contains(gtp.channel.sent, "PB[a [2Jb c  碁]C[x\ny\nz]"));
}

BOOST_AUTO_TEST_CASE(each_client_is_known_by_its_opening) {
    for (const auto& [opening, client] : {std::pair{"boardsize 9;version", "script"},
                                          {"name;version;protocol_version", "sabaki"},
                                          {"komi 7;list_commands", "gui"},
                                          {"name;protocol_version;version;name", "gogui"},
                                          {"protocol_version;name;version;list_commands", "twogtp"},
                                          {"komi 0;name;version;cputime;name", "twogtp"},
                                          {"name;genmove b;cputime", "gui"}}) {
        Conversation gtp{"record never", "A1"};
        gtp.run(opening);
        BOOST_CHECK_MESSAGE(gtp.session.engine().keeper().traits() == gtp::traits_of_client(client),
                            opening);
    }
}

BOOST_AUTO_TEST_CASE(a_refused_move_says_why) {
    Conversation gtp;
    gtp.show(R"(
        . X O .
        X O . O
        . X O .
        . . . .)");
    BOOST_CHECK_EQUAL(gtp.refusal("play b B3"), "illegal move: occupied");
    BOOST_CHECK_EQUAL(gtp.refusal("play b D4"), "illegal move: no liberties there");
    gtp.run("play b C3");
    BOOST_CHECK_EQUAL(gtp.refusal("play w B3"), "illegal move: ko, play elsewhere first");
}

BOOST_AUTO_TEST_CASE(random_commands_get_one_reply_and_failures_change_nothing) {
    Conversation gtp{"playouts 2 size 5 record never"};
    const std::string list = gtp.run("list_commands");
    const std::vector<std::string_view> commands = split_lines(list);
    constexpr std::array words{"b", "w", "b",  "w",     "C3",   "D4",    "a1", "pass", "2",
                               "5", "0", "-1", "1e308", "dead", "avoid", "Z9", "easy", "\xff"};
    Random random{11};
    int failures = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string line{commands[random.below(static_cast<int>(commands.size()))]};
        // These write files, or search for long.
        if (line == "printsgf" || line.find("_moves") != line.npos ||
            line.find("_line") != line.npos || line.find("owner") != line.npos)
            continue;
        for (int count = random.below(5); count > 0; --count)
            (line += ' ') += words.at(random.below(words.size()));
        const std::string before = gtp.run("printsgf");
        gtp.channel.sent.clear();
        const bool has_failed = !gtp.session.handle(line).value_or(gtp::Reply{}).is_success;
        BOOST_REQUIRE_MESSAGE(gtp.channel.sent.find("\n\n") + 2 == gtp.channel.sent.size(), line);
        failures += has_failed ? 1 : 0;
        BOOST_REQUIRE_MESSAGE(!has_failed || gtp.run("printsgf") == before, line);
    }
    BOOST_CHECK_GT(failures, 1000);
}

BOOST_AUTO_TEST_CASE(genmove_analyze_plays_exactly_as_genmove_does) {
    Conversation plain{"size 9 level easy"};
    Conversation streaming{"size 9 level easy"};
    for (const std::string color : {"b", "w", "b", "w", "b", "w"}) {
        streaming.run("kata-analyze");
        BOOST_CHECK_EQUAL("play " + plain.run("genmove " + color),
                          streaming.run("lz-genmove_analyze " + color + " 1"));
    }
}

BOOST_AUTO_TEST_CASE(analysis_lines_have_the_form_that_sabaki_and_lizzie_parse) {
    Conversation gtp{"size 5 playouts 50"};
    gtp.run("3 lz-genmove_analyze b 1000 maxmoves 1 allow b A2 1");
    BOOST_CHECK(std::regex_match(
        gtp.channel.sent,
        std::regex{
            R"(=3\ninfo move A2 visits \d+ winrate \d+ prior \d+ lcb \d+ order 0 pv A2( \w+)*\nplay A2\n\n)"}));
    gtp.channel.sent.clear();
    gtp.run("kata-genmove_analyze w interval 1000 maxmoves 1 ownership true rootInfo true");
    BOOST_CHECK(std::regex_match(
        gtp.channel.sent,
        std::regex{
            R"(=\ninfo move .* winrate [01]\.\d+ .*scoreLead .* pv .* rootInfo visits .* ownership( -?[01]\.\d+){25}\nplay \w+\n\n)"}));
    BOOST_CHECK(contains(gtp.refusal("lz-analyze b 10 colour"), "unknown key"));
}

BOOST_AUTO_TEST_CASE(ownership_is_for_the_mover_in_analysis_and_for_black_in_gogui) {
    Conversation gtp{"playouts 8"};
    gtp.show(R"(
        . X . X .
        X X X X X
        . . . . .
        O O O O O
        . O . O .)");
    BOOST_CHECK(contains(gtp.run("kosumi-ownership w"), " B5 1.00"));
    gtp.run("kata-genmove_analyze w ownership true");
    BOOST_CHECK(contains(gtp.channel.sent, "ownership -1"));
}

BOOST_AUTO_TEST_CASE(gogui_can_run_every_analyze_command_and_set_every_parameter) {
    Conversation gtp{"size 5", "pass"};
    gtp.run("play b C3;genmove w");
    const std::string commands = gtp.run("gogui-analyze_commands");
    for (const std::string_view line : split_lines(commands)) {
        const std::string command =
            std::regex_replace(std::string{split(line, '/').at(2)}, std::regex{"%m"}, "b");
        BOOST_CHECK(!gtp.run(std::regex_replace(command, std::regex{"%p"}, "C3")).empty());
    }
    gtp.run("kosumi-param level hard;kosumi-param rules aga;kosumi-param threads 2;kosumi-param "
            "ponder 1");
    for (const char* setting : {"level hard", "rules aga", "threads 2", "ponder 1"})
        BOOST_CHECK(contains(gtp.run("kosumi-param"), setting));
}

BOOST_AUTO_TEST_CASE(gogui_sequences_are_all_or_nothing) {
    Conversation gtp{"size 9"};
    gtp.run("gogui-setup B C7 W G3;gogui-setup_player W;gogui-play_sequence W A1 B A2");
    gtp.refusal("gogui-play_sequence W B1 B C7");
    gtp.refusal("gg-undo 3");
    BOOST_CHECK_EQUAL(gtp.run("list_stones w"), "A1 G3");
    BOOST_CHECK_EQUAL(gtp.run("gg-undo 2;list_stones w"), "G3");
}

BOOST_AUTO_TEST_CASE(a_score_in_mid_game_is_called_an_estimate) {
    Conversation gtp{"size 9"};
    const std::string score = gtp.run("play b E5;play w C3;final_score");
    BOOST_CHECK(contains(gtp.channel.notes, "estimate"));
    BOOST_CHECK_LT(std::stod(score.substr(2)), 15);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
