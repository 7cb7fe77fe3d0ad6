#include "helpers/helpers.hpp"
#include "kosumi/board/ladder.hpp"
#include "kosumi/reading/pursuit.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(reading_tests)

namespace {

/// The winner and the first move, such as "Black E3", with Black to play. One marked chain is to
/// be captured, and two are to connect.
std::string pursuit_of(std::string_view diagram) {
    const Board board = game_from_diagram(diagram).board();
    const Point stone = marked_stones(diagram).first();
    const PointSet others = marked_stones(diagram) - board.chain(stone);
    const Color owner = board.color_at(stone);
    std::int64_t budget = 1'000'000;
    const std::optional<reading::Decision> decision =
        others.empty()
            ? reading::read_capture(board, owner, stone, Color::black, budget)
            : reading::read_connection(board, owner, stone, others.first(), Color::black, budget);
    if (!decision) return "unknown";
    return decision->winner == Color::white ? "White" : "Black " + to_string(decision->line.at(0));
}

} // namespace

BOOST_AUTO_TEST_CASE(a_net_captures_where_the_ladder_is_broken) {
    BOOST_CHECK_EQUAL(pursuit_of(R"(
        . . . . . . . . .
        . . . . . . O O .
        . . . . . . O O .
        . . . . . . . . .
        . . X . . . . . .
        . . X o . . . . .
        . . . X X . . . .
        . . . . . . . . .
        . . . . . . . . .)"),
                      "Black E5");
}

BOOST_AUTO_TEST_CASE(a_snapback_gives_up_a_stone) {
    BOOST_CHECK_EQUAL(pursuit_of(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X X X O O O .
        X o o . O . .
        X X . O . . .)"),
                      "White");
    BOOST_CHECK_EQUAL(pursuit_of(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . X X X X O .
        . X o o X O .
        . X . . O O .)"),
                      "Black D1");
}

BOOST_AUTO_TEST_CASE(a_capture_by_ko_is_no_answer) {
    BOOST_CHECK_EQUAL(pursuit_of(R"(
        . . . . . . .
        . . . . . . .
        . . X O . . .
        . X o . O . .
        . . X O . . .
        . . . . . . .
        . . . . . . .)"),
                      "unknown");
}

BOOST_AUTO_TEST_CASE(a_stone_in_atari_that_can_make_a_ko_is_not_proved_captured) {
    // Connecting at C1 loses all, but after B1 Black can take the stone only in a ko.
    const Game game = game_from_diagram(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . X . . . .
        . X O X X . .
        . . . O . . .)");
    std::int64_t budget = 100'000;
    BOOST_CHECK(!reading::read_capture(game.board(), Color::white, at("C2"), Color::white, budget));
    BOOST_CHECK_GT(budget, 0);
}

BOOST_AUTO_TEST_CASE(stones_that_connect_into_atari_have_not_connected) {
    BOOST_CHECK_EQUAL(pursuit_of(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        O O O O O O O
        O x x . x x .)"),
                      "White");
    BOOST_CHECK_EQUAL(pursuit_of(R"(
        . . . . . . .
        . . . O . . .
        . . . O . . .
        . x x . x x .
        . . . O . . .
        . . . O . . .
        . . . . . . .)"),
                      "Black D4");
}

BOOST_AUTO_TEST_CASE(a_capture_is_legal_and_no_ladder_is_called_an_escape) {
    Random random{7};
    int captures = 0;
    for (int round = 0; round < 20; ++round) {
        const Board start = random_game(9, 35, random).board();
        const PointSet doomed = read_ladders(start).doomed_stones;
        start.for_each_chain([&](Point head) {
            const Color owner = start.color_at(head);
            if (start.liberty_count(head) != 2) return;
            std::int64_t budget = 5'000;
            const auto decision =
                reading::read_capture(start, owner, head, opponent(owner), budget);
            if (!decision) return;
            BOOST_CHECK(decision->winner != owner || !doomed.contains(head));
            if (decision->winner == owner) return;
            Board board = start;
            Color color = owner;
            for (const Move move : decision->line) {
                color = opponent(color);
                BOOST_REQUIRE(move.is_pass() || board.is_legal(color, move.point()));
                board.play(color, move);
            }
            BOOST_CHECK(!board.has_stone(head));
            ++captures;
        });
    }
    BOOST_CHECK_GT(captures, 20);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
