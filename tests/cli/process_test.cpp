#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/support/child_process.hpp"
#include "kosumi/support/text.hpp"

#include <csignal>
#include <thread>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(cli_tests)

namespace {

/// Plays two processes against each other, with a referee under the strictest rules.
Game play_match(int size, const std::string& threads) {
    Process black{
        {"kosumi", "--playouts", "6", "--seed", "1", "--threads", threads, "--no-resign"}};
    Process white{
        {"kosumi", "--mode", "gtp", "--level", "Easy", "--seed", "2", "--threads", threads}};
    for (Process* const engine : {&black, &white}) engine->ask(fmt::format("boardsize {}", size));
    Game game{Setup{.size = size}, find_rules("chinese").value_or(Rules{})};
    while (!game.is_over()) {
        BOOST_REQUIRE(game.move_count() < 2 * size * size);
        const char color = color_letter(game.to_move());
        const std::string move =
            (color == 'B' ? black : white).ask(fmt::format("genmove {}", color));
        (color == 'B' ? white : black).ask(fmt::format("play {} {}", color, move));
        play_moves(game, move);
    }
    BOOST_CHECK_EQUAL(black.ask("final_score"), white.ask("final_score"));
    black.ask("quit");
    BOOST_CHECK_EQUAL(black.wait(), 0);
    return game;
}

const std::vector<std::string> endless_thinker{"kosumi", "--playouts", "1000000000", "--threads",
                                               "2"};

} // namespace

BOOST_AUTO_TEST_CASE(whole_games_are_legal_and_end_by_passes) {
    for (const int size : {9, 13, 19})
        BOOST_CHECK_GT(play_match(size, "2").move_count(), size * size / 3);
}

BOOST_AUTO_TEST_CASE(a_seed_repeats_the_game) {
    BOOST_CHECK(play_match(7, "1").moves() == play_match(7, "1").moves());
}

BOOST_AUTO_TEST_CASE(a_wrong_option_gets_one_line_that_names_it) {
    const TemporaryFolder folder;
    const std::string config = folder.write("bad.cfg", "level = easy\nthreds = 2\n");
    for (const auto& [option, value, culprit] : std::vector<std::array<std::string, 3>>{
             {"--levle", "easy", "--levle"},
             {"--level", "brutal", "brutal"},
             {"--threads", "257", "--threads"},
             {"--playouts", "-5", "--playouts"},
             {"--komi", "nan", "--komi"},
             {"--kernel", "mmx", "mmx"},
             {"--player", "--ponder", "--player"},
             {"--network", config, "not a Kosumi network"},
             {"--config", config, "bad.cfg:2: unknown option 'threds'"},
             {"fly", "away", "fly"}}) {
        const Finished run = run_to_end({"kosumi", option, value});
        BOOST_CHECK_EQUAL(run.status, 2);
        BOOST_CHECK(contains(run.text, culprit));
        BOOST_CHECK_EQUAL(std::count(run.text.begin(), run.text.end(), '\n'), 1);
    }
}

BOOST_AUTO_TEST_CASE(the_command_line_wins_over_a_config_file) {
    const std::string easy = source_file("configs/easy.cfg").string();
    BOOST_CHECK_EQUAL(run_to_end({"kosumi", "--config", easy}, "kosumi-level").text, "= easy\n\n");
    BOOST_CHECK_EQUAL(
        run_to_end({"kosumi", "--level", "hard", "--config", easy}, "kosumi-level").text,
        "= hard\n\n");
    BOOST_CHECK(contains(run_to_end({"kosumi", "--config",
                                     source_file("configs/match.cfg").string(), "--komi", "-3"},
                                    "printsgf")
                             .text,
                         "KM[-3]RU[Chinese]"));
}

BOOST_AUTO_TEST_CASE(an_overlong_line_is_refused_and_the_next_is_answered) {
    Process engine{{"kosumi"}};
    engine.send("5 play b " + std::string(3 << 20, 'x'));
    BOOST_CHECK_EQUAL(engine.read_reply(), "?5 the line is longer than 1 MiB");
    BOOST_CHECK_EQUAL(engine.ask("\nname"), "Kosumi");
}

BOOST_AUTO_TEST_CASE(analysis_streams_until_any_input) {
    Process engine{{"kosumi", "--size", "9"}};
    engine.send("1 kata-analyze b 1\n");
    BOOST_CHECK_EQUAL(engine.read_line(), "=1");
    BOOST_CHECK(engine.read_line().starts_with("info move "));
    engine.send("\n");
    while (!engine.read_line().empty()) {
    }
    BOOST_CHECK_EQUAL(engine.ask("list_stones b"), "");
}

BOOST_AUTO_TEST_CASE(an_endless_search_yields_to_an_interrupt_and_to_a_clock) {
    Process engine{endless_thinker};
    BOOST_CHECK(parse_move(engine.ask("genmove b\n# interrupt"), 19));
    engine.ask("time_settings 2 0 0");
    BOOST_CHECK(parse_move(engine.ask("genmove w"), 19));
}

BOOST_AUTO_TEST_CASE(an_endless_search_ends_when_the_controller_goes) {
    std::vector<std::pair<std::function<void(Process&)>, int>> departures{
        {[](Process& engine) { engine.close_input(); }, 0},
        {[](Process& engine) { engine.close_output(); }, 0}};
#ifndef _WIN32
    departures.emplace_back([](Process& engine) { engine.signal(SIGTERM); }, -SIGTERM);
#endif
    for (const auto& [depart, status] : departures) {
        Process engine{endless_thinker};
        engine.send("lz-genmove_analyze b 100000\n");
        BOOST_CHECK_EQUAL(engine.read_line(), "=");
        depart(engine);
        BOOST_CHECK_EQUAL(engine.wait(), status);
    }
}

#ifdef __linux__
BOOST_AUTO_TEST_CASE(a_reply_that_a_full_disk_loses_is_an_error) {
    for (const auto& [command, line] :
         {std::pair{"", "name"}, {"analysis", R"({"id":"v","action":"query_version"})"}}) {
        ChildProcess shell{
            {"sh", "-c",
             fmt::format("echo '{}' | \"$0\" {} 2>&1 >/dev/full; echo status $?", line, command),
             KOSUMI_BUILD "/kosumi"}};
        std::string text;
        while (const std::optional<std::string> next = shell.read_line()) text += *next + '\n';
        BOOST_CHECK(contains(text, "kosumi: cannot write the output\nstatus 2"));
    }
}
#endif

BOOST_AUTO_TEST_CASE(a_pondering_engine_thinks_while_it_waits) {
    constexpr std::int64_t budget = 20;
    const auto visits_after_waiting = [](bool ponders, int milliseconds) {
        Process engine{
            {"kosumi", "--playouts", std::to_string(budget), "--size", "7", "--threads", "1"}};
        engine.ask(fmt::format("kosumi-param ponder {:d}", ponders));
        engine.ask("genmove b");
        std::this_thread::sleep_for(std::chrono::milliseconds{milliseconds});
        engine.send("lz-genmove_analyze w 100000\n");
        const std::string reply = engine.read_reply();
        const std::vector<std::string_view> words = split_words(reply);
        std::int64_t visits = 0;
        for (std::size_t i = 1; i < words.size(); ++i)
            visits += words[i - 1] == "visits" ? parse_integer(words[i]).value_or(0) : 0;
        return visits;
    };
    // The tree that is kept from Black's move holds one budget at most. A busy machine gets longer.
    int wait = 50;
    while (visits_after_waiting(true, wait) < 4 * budget)
        BOOST_REQUIRE_MESSAGE((wait *= 2) < 10'000, "the engine does not ponder");
    BOOST_CHECK_LE(visits_after_waiting(false, wait), 2 * budget);
}

BOOST_AUTO_TEST_CASE(engines_that_share_a_folder_and_are_killed_lose_no_answered_move) {
    const TemporaryFolder folder;
    std::vector<std::unique_ptr<Process>> engines(8);
    for (auto& engine : engines) {
        engine = std::make_unique<Process>(std::vector<std::string>{
            "kosumi", "--size", "9", "--seed", "1", "--data-dir", folder.path().string()});
        engine->send("name\nplay b A1\ngenmove w\nplay b J9\ngenmove w\nplay b A9\ngenmove w\n");
    }
    for (auto& engine : engines) {
        for (int reply = 0; reply < 5; ++reply) engine->read_reply();
        engine.reset();
    }
    const records::Listing listing = records::Archive{folder.path()}.list();
    BOOST_CHECK_EQUAL(listing.entries.size(), engines.size());
    for (const records::Entry& entry : listing.entries) BOOST_CHECK_GE(entry.move_count, 4);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
