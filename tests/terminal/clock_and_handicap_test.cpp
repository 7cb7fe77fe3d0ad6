#include "helpers/scripted_session.hpp"
#include "kosumi/companion/seated_game.hpp"
#include "kosumi/explain/clock_text.hpp"
#include "kosumi/support/files.hpp"
#include "terminal.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(terminal_tests)

BOOST_AUTO_TEST_CASE(a_clock_runs_alike_in_one_piece_and_in_several) {
    const auto after = [](std::string_view text, const std::vector<double>& moves, int pieces) {
        play::PlayerClock clock{text};
        for (const double seconds : moves) {
            for (int piece = 0; piece < pieces; ++piece) {
                if (!clock.run(seconds / pieces)) return std::string{"lost"};
            }
            clock.press();
        }
        return explain::time_left_text(clock);
    };
    for (const int pieces : {1, 4}) {
        BOOST_CHECK_EQUAL(after("90m", {19}, pieces), "1:29:41");
        BOOST_CHECK_EQUAL(after("1m", {30, 31}, pieces), "lost");
        BOOST_CHECK_EQUAL(after("1m+10i", {30, 1}, pieces), "0:49");
        BOOST_CHECK_EQUAL(after("1m+30sx3", {89, 29}, pieces), "0:30 (3 periods)");
        BOOST_CHECK_EQUAL(after("1m+30x3", {121}, pieces), "0:30 (1 period)");
        BOOST_CHECK_EQUAL(after("1m+30x3", {91, 61}, pieces), "lost");
        BOOST_CHECK_EQUAL(after("1m+5m/3", {10, 70, 20}, pieces), "4:20 for 1 move");
        BOOST_CHECK_EQUAL(after("0+5m/2", {100, 100}, pieces), "5:00 for 2 moves");
    }
}

BOOST_FIXTURE_TEST_CASE(a_clock_is_saved_and_its_end_loses_the_game, Terminal) {
    const engine::Settings settings =
        settings_from("level easy record always player a data-dir " + folder.path().string());
    const auto ignore = [](const std::string&) {};
    {
        engine::Engine engine{settings, ignore, std::make_unique<ScriptedPlayer>("C3")};
        companion::Seats seats;
        seats.fill_empty_sides("easy");
        auto seated = companion::SeatedGame::start(engine.companion(), seats, {.size = 9});
        seated.set_clock(play::PlayerClock{"10m+30x3"});
        seated.think(640);
        seated.play(at("E5"));
        seated.play_kosumis_move();
    }
    BOOST_CHECK(contains(run({"kosumi", "play", "--player", "a"}, "\nquit\n"),
                         "Move 3, 0:30 (2 periods) left, Black"));

    engine::Engine engine{settings, ignore};
    std::optional<records::SavedGame> saved =
        records::first_to_continue(engine.keeper().games_to_continue(true), true, ignore);
    auto seated = companion::SeatedGame::resume(engine.companion(), saved.value());
    seated.think(59);
    BOOST_CHECK(!seated.is_out_of_time());
    seated.think(2);
    BOOST_CHECK(seated.is_out_of_time());
    BOOST_CHECK(contains(seated.result().value(), "White wins on time (W+T)"));
    BOOST_CHECK_EQUAL(csv_rows(), "a,9,easy,0,1,0.000,0,0\n");
}

BOOST_FIXTURE_TEST_CASE(a_free_handicap_goes_where_the_person_puts_it, Terminal) {
    const std::string text =
        run({"kosumi", "play", "--level", "easy", "--size", "5", "--color", "black", "--handicap",
             "3", "--free-handicap"},
            "undo\na1 a1\npass\nf1\na1 b1 c1 d1\ne5\nundo\nb2, d4\nb2\nc3\nresign\nno\n");
    for (const char* part : {"an empty point of its own", "not on the board", "only 3 stones left",
                             "Komi 0.5", "on 5x5 at easy, taking 3 stones"}) {
        BOOST_CHECK(contains(text, part));
    }
    const std::filesystem::directory_iterator files{folder.path() / "games"};
    const Game game = sgf::to_game(sgf::parse_record(read_file(files->path())));
    BOOST_CHECK(game.setup().stones[Color::black] == points("B2 D4 C3"));
    BOOST_CHECK_EQUAL(game.handicap(), 3);
}

BOOST_FIXTURE_TEST_CASE(kosumi_places_its_own_free_handicap, Terminal) {
    const std::string text = run({"kosumi", "play", "--level", "easy", "--size", "9", "--color",
                                  "white", "--handicap", "12", "--free-handicap"},
                                 "quit\n");
    const std::string_view board = std::string_view{text}.substr(text.find("A B C"));
    BOOST_CHECK_EQUAL(std::count(board.begin(), board.end(), 'X'), 12);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
