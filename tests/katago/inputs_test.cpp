#include "helpers/helpers.hpp"
#include "katago/inputs.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(katago_tests)

namespace {

// The planes and the globals are numbered as in KataGo's version 7 of its inputs.
katago::Inputs inputs_after(const Game& game) {
    return katago::inputs_of(game.position(game.to_move()), false);
}

Game game_of(std::string_view moves, std::string_view rules, double komi = 6.5) {
    Game game{Setup{.size = 9}, find_rules(rules).value(), komi};
    play_moves(game, moves);
    return game;
}

} // namespace

BOOST_AUTO_TEST_CASE(five_moves_are_shown_with_their_passes) {
    const katago::Inputs inputs = inputs_after(game_of("A1 B2 C3 pass E5 F6", "japanese"));
    const std::array<std::string_view, 5> expected{"F6", "E5", "", "C3", "B2"};
    for (int age = 0; age < 5; ++age) {
        BOOST_CHECK_EQUAL(to_string(inputs.planes[9 + age]), expected[age]);
        BOOST_CHECK_EQUAL(inputs.globals[age], age == 2 ? 1 : 0);
    }
    BOOST_CHECK_EQUAL(inputs_after(game_of("A1", "japanese")).globals[1], 0);
}

BOOST_AUTO_TEST_CASE(a_pass_is_hidden_only_where_dead_stones_would_seem_to_stay) {
    for (const auto& [rules, is_shown] :
         {std::pair{"chinese", false}, {"tromp-taylor", true}, {"japanese", true}}) {
        const katago::Inputs inputs = inputs_after(game_of("E5 pass", rules));
        BOOST_CHECK_EQUAL(inputs.globals[0] == 1, is_shown);
        BOOST_CHECK_EQUAL(inputs.globals[14] == 1, is_shown);
        BOOST_CHECK_EQUAL(inputs.planes[10].size(), is_shown ? 1 : 0);
    }
}

BOOST_AUTO_TEST_CASE(ladders_are_read_on_the_last_three_boards) {
    // Black's E3 sets up a ladder against D4, and White's D3 gets out of it.
    const katago::Inputs inputs = inputs_after(game_of("C4 D4 D5 J1 E3 D3", "chinese"));
    BOOST_CHECK(!inputs.planes[14].contains(at("D4")));
    BOOST_CHECK(inputs.planes[15].contains(at("D4")));
    BOOST_CHECK(!inputs.planes[16].contains(at("D4")));
    BOOST_CHECK(
        inputs_after(game_of("C4 D4 D5 J1 E3 J9", "chinese")).planes[17].contains(at("E4")));
}

BOOST_AUTO_TEST_CASE(a_search_sees_the_same_inputs_as_the_game) {
    Random random{8};
    const Game whole = random_game(7, 90, random);
    Game game{whole.setup()};
    Position position = game.position(Color::black);
    for (const auto& [color, move] : whole.moves()) {
        BOOST_REQUIRE(game.play(color, move) == MoveResult::ok);
        position.play(move);
        const katago::Inputs searched = katago::inputs_of(position, false);
        BOOST_CHECK(searched.planes == inputs_after(game).planes &&
                    searched.globals == inputs_after(game).globals);
    }
}

BOOST_AUTO_TEST_CASE(each_rule_set_has_its_globals) {
    const auto rule_globals = [](std::string_view rules) {
        const auto globals = inputs_after(game_of("", rules)).globals;
        return std::vector<float>(globals.begin() + 6, globals.begin() + 11);
    };
    BOOST_CHECK(rule_globals("area") == (std::vector<float>{0, 0, 0, 0, 0}));
    BOOST_CHECK(rule_globals("chinese") == (std::vector<float>{1, 0.5, 0, 0, 0}));
    BOOST_CHECK(rule_globals("new_zealand") == (std::vector<float>{1, -0.5, 1, 0, 0}));
    BOOST_CHECK(rule_globals("japanese") == (std::vector<float>{0, 0, 0, 1, 1}));
}

BOOST_AUTO_TEST_CASE(komi_is_the_movers_and_comes_with_its_parity) {
    for (const auto& [komi, wave] :
         {std::pair{7.0, 0.0F}, {7.5, 0.5F}, {8.0, 0.0F}, {6.5, -0.5F}}) {
        const katago::Inputs inputs = inputs_after(game_of("E5", "chinese", komi));
        BOOST_CHECK_EQUAL(inputs.globals[5], static_cast<float>(komi) / 20);
        BOOST_CHECK_EQUAL(inputs.globals[18], wave);
    }
    BOOST_CHECK_EQUAL(inputs_after(game_of("", "chinese")).globals[5], -6.5F / 20);
    // Under territory rules each stone costs its player the point that it scores.
    BOOST_CHECK_EQUAL(inputs_after(game_of("E5", "japanese")).globals[5], 7.5F / 20);
}

BOOST_AUTO_TEST_CASE(stones_inside_a_safe_area_are_not_their_owners) {
    constexpr std::string_view diagram = R"(
        . O X . X
        X X X X X
        O O O O O
        . . . . .
        . . . . .)";
    const katago::Inputs inputs = inputs_after(game_from_diagram(diagram));
    BOOST_CHECK_EQUAL(inputs.planes[18].size(), 10);
    BOOST_CHECK_EQUAL(inputs.planes[19].size(), 15);
    BOOST_CHECK(inputs_after(game_from_diagram(diagram, "japanese")).planes[18].empty());
}

BOOST_AUTO_TEST_CASE(the_stronger_side_is_told_so) {
    Position position{.board = Board{9}, .to_move = Color::white, .white_advantage = 1.5};
    BOOST_CHECK_EQUAL(katago::inputs_of(position, false).globals[16], 0.75F);
    position.play(at("E5"));
    BOOST_CHECK_EQUAL(katago::inputs_of(position, false).globals[15], 1);
    BOOST_CHECK_EQUAL(katago::inputs_of(position, false).globals[16], -0.75F);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
