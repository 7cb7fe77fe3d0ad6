#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include "play/resignation.hpp"

#include <set>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

namespace {

constexpr std::string_view finished_with_invader = R"(
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . .
    . . . X O . . . X)";

/// The turn at which Kosumi would resign, given such a report at each of its turns.
int resigning_turn(Game game, Color color, double win_rate, double lead) {
    play::ResignationPolicy policy;
    Random random{2};
    const Game moves = random_game(9, 70, random);
    for (const PlayedMove& played : moves.moves()) {
        if (game.to_move() == color &&
            policy.should_resign(game, {.color = color, .win_rate = win_rate, .lead = lead}))
            return game.move_count();
        if (game.play(game.to_move(), played.move) != MoveResult::ok) play_moves(game, "pass");
    }
    return -1;
}

} // namespace

BOOST_AUTO_TEST_CASE(resigns_only_late_after_several_hopeless_turns) {
    const Game even{Setup{.size = 9}};
    BOOST_CHECK_EQUAL(resigning_turn(even, Color::white, 0.01, -30), 25);
    BOOST_CHECK_EQUAL(resigning_turn(even, Color::white, 0.01, -2), -1);
    BOOST_CHECK_EQUAL(resigning_turn(even, Color::white, 0.2, -30), -1);
    Game handicap = even;
    play_moves(handicap, "C3 pass G7 pass C7");
    BOOST_CHECK_EQUAL(resigning_turn(handicap, Color::white, 0.01, -30), -1);
    BOOST_CHECK_GT(resigning_turn(handicap, Color::white, 0.01, -80), 40);
}

BOOST_AUTO_TEST_CASE(every_level_passes_in_a_finished_game_whether_ahead_or_behind) {
    for (const std::string level : {"easy", "normal", "hard"}) {
        for (const char* rules : {"chinese", "japanese"}) {
            Conversation game{"level " + level};
            game.show(finished_with_invader, rules);
            BOOST_CHECK_EQUAL(game.run("reg_genmove black"), "PASS");
            BOOST_CHECK_EQUAL(game.run("reg_genmove white"), "PASS");
        }
    }
}

BOOST_AUTO_TEST_CASE(cleanup_captures_dead_stones_before_it_passes) {
    Conversation game;
    game.show(finished_with_invader);
    int turns = 0;
    while (game.run("play black pass;kgs-genmove_cleanup white") != "pass")
        BOOST_REQUIRE(++turns < 10);
    BOOST_CHECK_EQUAL(game.run("captures white"), "1");
    BOOST_CHECK_EQUAL(turns, 2);
}

BOOST_AUTO_TEST_CASE(under_tromp_taylor_dead_stones_are_captured_unasked) {
    Conversation game;
    game.show(finished_with_invader, "tromp-taylor");
    for (int turn = 0; turn < 10 && game.run("play black pass;genmove white") != "pass"; ++turn) {
    }
    BOOST_CHECK_EQUAL(game.run("final_score"), "W+15.5");
}

BOOST_AUTO_TEST_CASE(an_open_border_is_closed_with_a_reason) {
    for (const char* rules : {"chinese", "japanese"}) {
        Conversation game{"level easy"};
        game.show(R"(
            . . . X O . . . .
            . . . X O . . . .
            . . . X O . . . .
            . . . X O . . . .
            . . . X O . . . .
            . . . X O . . . .
            . . . X O . . . .
            . . . X O . . . .
            . . . X . . . . .)",
                  rules);
        BOOST_CHECK(game.run("play black pass;genmove white") != "pass");
        BOOST_CHECK(contains(game.channel.notes, "Kosumi plays on: the border at"));
    }
}

BOOST_AUTO_TEST_CASE(neither_side_is_first_to_pass_while_a_dead_group_has_room) {
    for (const char* color : {"black", "white"}) {
        Conversation game{"level easy"};
        game.show(R"(
            . X O . . O . O O
            . X O O O . . O X
            X . X O . O O X X
            . X X O O O X . X
            X X X O X X X X X
            . X . X X O . . .
            . . . . X O . O .
            X . X . X . O . .
            . X . X X . . . .)");
        BOOST_CHECK(game.run(fmt::format("genmove {}", color)) != "pass");
    }
}

BOOST_AUTO_TEST_CASE(self_play_ends_by_passes_on_every_small_board) {
    for (int size = 2; size <= 9; ++size) {
        Conversation game{fmt::format("level easy seed {} rules {} size {}", size,
                                      all_rules()[size % 7].name, size)};
        while (!game.session.game().is_over()) {
            game.run(fmt::format("genmove {}", color_letter(game.session.game().to_move())));
            BOOST_REQUIRE(game.session.game().move_count() < 40 + 3 * size * size);
        }
    }
}

BOOST_AUTO_TEST_CASE(weak_levels_vary_with_the_seed) {
    std::set<std::string> openings;
    for (int seed = 0; seed < 10; ++seed)
        openings.insert(Conversation{fmt::format("size 9 seed {}", seed)}.run("genmove b"));
    BOOST_CHECK_GT(openings.size(), 2);
}

BOOST_AUTO_TEST_CASE(without_a_seed_even_best_moves_vary_between_games) {
    engine::Settings settings = settings_from("size 9 playouts 4");
    settings.seed.reset();
    gtp::ScriptChannel channel;
    gtp::Session session{settings, channel};
    std::set<std::uint64_t> boards;
    for (int game = 0; game < 30; ++game) {
        for (const char* command :
             {"clear_board", "genmove b", "genmove w", "genmove b", "genmove w"})
            session.handle(command);
        boards.insert(session.game().board().hash());
    }
    BOOST_CHECK_GT(boards.size(), 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
