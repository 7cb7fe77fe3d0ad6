#include "helpers/triple_ko.hpp"
#include "records/data_folder.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(gtp_tests)

namespace {

/// Black's stone in the corner is dead. While it stands, White's side is nobody's.
constexpr std::string_view spoilt_side = R"(
    . . X O . . .
    . . X O . . .
    . . X O . . .
    . . X O . . .
    . . X O . . .
    . . X O . . .
    . . X O . . X)";

/// Each move of "E8 D2" as a play command, Black's first.
std::string plays_of(std::string_view moves) {
    std::string commands;
    Color color = Color::black;
    for (const std::string_view move : split_words(moves))
        commands +=
            fmt::format("play {} {};", color_letter(std::exchange(color, opponent(color))), move);
    return commands;
}

/// The stones as they would arrive from a GUI.
std::string plays_for_diagram(std::string_view diagram) {
    const Game game = game_from_diagram(diagram);
    std::string commands = fmt::format("boardsize {};", short_text(game.size(), ' '));
    for (const Color color : both_colors) {
        for (const Point stone : game.board().stones(color))
            commands += fmt::format("play {} {};", color_letter(color), to_string(stone));
    }
    return commands;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_handicap_counts_the_same_however_it_arrives) {
    const TemporaryFolder folder;
    const std::string file = folder.write("a.sgf", "(;SZ[5]HA[2]AB[be][bd])");
    const std::string rest = ";play w D1;play b B3;play w D2;play b B4;play w D3;play b B5;"
                             "play w D4;play b pass;play w D5;play b pass;play w pass";
    for (const std::string& handicap :
         std::vector<std::string>{"set_free_handicap B1 B2", "play b B1;play b B2",
                                  "play b B1;play w pass;play b B2", "loadsgf " + file}) {
        Conversation gtp{"rules chinese size 5 komi 0.5"};
        gtp.run(handicap + rest);
        BOOST_CHECK(contains(gtp.run("kosumi-score"), "Handicap        0      2"));
        gtp.run("loadsgf " + folder.write("b.sgf", gtp.run("printsgf")));
        BOOST_CHECK_EQUAL(gtp.session.game().compensation(), 2);
    }
}

BOOST_AUTO_TEST_CASE(only_ogs_compensates_white_for_a_handicap_of_one) {
    const TemporaryFolder folder;
    for (const auto& [root, points] : {std::pair{"RU[Chinese]PC[OGS: a game]", 1},
                                       {"RU[Ing]PC[OGS: a game]", 1},
                                       {"RU[AGA]PC[OGS: a game]", 0},
                                       {"RU[Chinese]AP[foxwq]", 0}}) {
        Conversation gtp;
        gtp.run("loadsgf " + folder.write("a.sgf", fmt::format("(;SZ[9]HA[1]{};B[ee])", root)));
        BOOST_CHECK_EQUAL(gtp.session.game().compensation(), points);
        gtp.run("loadsgf " + folder.write("b.sgf", gtp.run("printsgf")));
        BOOST_CHECK_EQUAL(gtp.session.game().compensation(), points);
    }
}

BOOST_AUTO_TEST_CASE(the_eyes_of_a_seki_count_for_sabaki_as_they_do_in_its_window) {
    // Each side has one eye, of two points and of one, and they share two liberties.
    constexpr std::string_view seki = R"(
        . X . O O
        . X . O .
        X X X O O
        X X O O O
        X X O O O)";
    const TemporaryFolder folder;
    for (const auto& [options, result] :
         {std::pair{"client sabaki", "B+0.5"}, {"client sabaki rules japanese", "W+0.5"}}) {
        Conversation gtp{options};
        gtp.run(plays_for_diagram(seki) + "komi 0.5;play b pass;play w pass");
        BOOST_CHECK_EQUAL(gtp.run("final_score"), result);
        const std::string file = folder.write("a.sgf", gtp.run("printsgf"));
        BOOST_CHECK_EQUAL(Conversation{}.run("loadsgf " + file + ";final_score"), result);
    }
}

BOOST_AUTO_TEST_CASE(under_tromp_taylor_every_level_takes_the_win_that_a_pass_gives_away) {
    for (const std::string level : {"easy", "normal", "hard"}) {
        Conversation gtp{"level " + level};
        gtp.show(spoilt_side, "tromp-taylor");
        BOOST_CHECK(gtp.run("reg_genmove white") != "PASS");
        BOOST_CHECK_EQUAL(gtp.run("play white pass;genmove black"), "pass");
        BOOST_CHECK_EQUAL(gtp.run("final_score"), "B+8.5");
    }
}

BOOST_AUTO_TEST_CASE(every_level_keeps_a_triple_ko_unless_the_rules_forbid_it) {
    for (const std::string level : {"easy", "normal", "hard"}) {
        Conversation gtp{"level " + level};
        gtp.show(triple_ko, "japanese");
        BOOST_CHECK_EQUAL(gtp.run(plays_of(triple_ko_round) + "genmove w"), "D5");
        BOOST_CHECK(contains(gtp.channel.notes, "no result"));
        BOOST_CHECK_EQUAL(gtp.run("final_score"), "0");
        gtp.show(triple_ko, "chinese");
        BOOST_CHECK(gtp.run(plays_of(triple_ko_round) + "genmove w") != "D5");
    }
}

BOOST_AUTO_TEST_CASE(a_cycle_is_left_by_the_side_that_wins_without_it) {
    Conversation gtp{"level hard"};
    gtp.show(triple_ko, "japanese", 70);
    BOOST_CHECK(gtp.run(plays_of(triple_ko_round) + "genmove w") != "D5");
}

BOOST_AUTO_TEST_CASE(a_kept_cycle_is_saved_without_a_result_and_counts_for_nobody) {
    const TemporaryFolder folder;
    Conversation gtp{"client sabaki data-dir " + folder.path().string(), "D5"};
    const auto saved = [&] {
        const records::Listing listing = records::Archive{folder.path()}.list();
        BOOST_REQUIRE_EQUAL(listing.entries.size(), 1);
        return listing.entries.front().info;
    };
    gtp.run(plays_for_diagram(triple_ko) + plays_of(triple_ko_round) + "genmove w");
    BOOST_CHECK_EQUAL(saved().result, "Void");
    BOOST_CHECK(saved().outcome() == records::Outcome::none);
    gtp.run("play b J8");
    BOOST_CHECK(!saved().is_finished());
}

BOOST_AUTO_TEST_CASE(a_game_that_is_over_is_analysed_as_it_is_counted) {
    Conversation gtp;
    gtp.show(spoilt_side, "tromp-taylor");
    gtp.run("play b pass;play w pass");
    for (const Color color : both_colors) {
        gtp.run(fmt::format("kata-analyze {} 0", color_letter(color)));
        const search::Report report = gtp.session.engine().analyze(color, {.playouts = 20});
        BOOST_CHECK_EQUAL(report.lead, sign(color) * 8.5);
        BOOST_REQUIRE_EQUAL(report.moves.size(), 1);
        BOOST_CHECK_EQUAL(report.moves.front().lead, report.lead);
    }
}

BOOST_AUTO_TEST_CASE(under_a_clock_the_move_is_sent_before_the_game_is_counted_and_saved) {
    /// Notes how many games were saved when each reply went out.
    struct Watcher final : gtp::Channel {
        void send(std::string_view /*text*/) override { games = archive.list().entries.size(); }
        void note(std::string_view /*lines*/) override {}
        bool wants_attention() override { return true; }
        bool is_interrupted() override { return false; }

        TemporaryFolder folder;
        records::Archive archive{folder.path()};
        std::size_t games = 0;
    };
    for (const bool has_clock : {false, true}) {
        Watcher watcher;
        gtp::Session session{
            settings_from("size 5 client gogui data-dir " + watcher.folder.path().string()),
            watcher, std::make_unique<ScriptedPlayer>("pass")};
        if (has_clock) session.handle("kgs-time_settings byoyomi 0 1 1");
        for (const char* const line : {"play b C3", "play w A1", "play b pass", "genmove w"})
            session.handle(line);
        BOOST_CHECK_EQUAL(watcher.games, has_clock ? 0 : 1);
        BOOST_CHECK(watcher.archive.list().entries.at(0).info.ending == records::Ending::count);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
