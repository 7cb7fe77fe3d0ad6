#include "helpers/helpers.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/solving/solve.hpp"
#include "solving/focus.hpp"
#include "solving/frame.hpp"
#include "solving/intuition.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(solving_tests)

namespace {

using solving::Achievement;

Board board_with(std::string_view black, std::string_view white, Symmetry turn = {}) {
    Setup setup;
    for (const Point stone : points(black))
        setup.stones[Color::black].insert(turn.apply(stone, setup.size));
    for (const Point stone : points(white))
        setup.stones[Color::white].insert(turn.apply(stone, setup.size));
    return Game{setup}.board();
}

// A bulky five in the corner of an empty 19x19 board, with its vital point at B1.
constexpr std::string_view bulky_black = "A3 B3 C3 C2 D2 D1";
constexpr std::string_view bulky_white = "A4 B4 C4 D4 D3 E3 E2 E1";

/// Sees nothing, so that any right answer comes from reading.
class Blind final : public nn::Evaluator {
public:
    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        Evaluation evaluation;
        evaluation.win_rate = 0.5F;
        for (const Point point : position.board.empty_points()) evaluation.policy[point] = 0.01F;
        return evaluation;
    }
};

} // namespace

BOOST_AUTO_TEST_CASE(an_enclosed_problem_is_proved_in_any_corner_whatever_the_network_thinks) {
    for (const Symmetry turn : {Symmetry{0}, Symmetry{7}}) {
        const Board board = board_with(bulky_black, bulky_white, turn);
        for (const Color mover : both_colors) {
            const solving::Solution solution = solving::solve(board, mover, {}, Blind{});
            BOOST_CHECK_EQUAL(to_string(solution.move()), to_string(turn.apply(at("B1"), 19)));
            BOOST_CHECK(solution.achievement ==
                        (mover == Color::black ? Achievement::lives : Achievement::kills));
            BOOST_CHECK(solution.is_proved);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_given_points_choose_between_two_problems) {
    const Board first = board_with(bulky_black, bulky_white);
    Board both = board_with(bulky_black, bulky_white, Symmetry{3});
    for (const Point stone : first.stones()) both.play(first.color_at(stone), stone);
    const play::NetworkEvaluator network{pinned_network()};
    BOOST_CHECK_EQUAL(to_string(solving::solve(both, Color::white, points("B3"), network).move()),
                      "B1");
    BOOST_CHECK_EQUAL(to_string(solving::solve(both, Color::white, points("T19"), network).move()),
                      "S19");
}

BOOST_AUTO_TEST_CASE(a_group_that_cannot_be_saved_is_said_to_fail) {
    const Board square_four = board_with("A3 B3 C3 C2 C1", "A4 B4 C4 D4 D3 D2 D1");
    const solving::Solution solution =
        solving::solve_for_group(square_four, Color::black, at("A3"), Blind{});
    BOOST_CHECK(solution.achievement == Achievement::fails && solution.is_proved);
}

BOOST_AUTO_TEST_CASE(the_problem_model_sees_a_vital_point_in_any_corner) {
    for (int turn = 0; turn < Symmetry::count; ++turn) {
        const Board board = board_with(bulky_black, bulky_white, Symmetry{turn});
        const solving::Focus focus = solving::focus_on(board, {});
        const solving::FramedBoard framed{board, focus.stones, focus.area};
        const PointSet choices = framed.to_framed(focus.area & board.empty_points());
        const ByPoint<float> chances =
            solving::guess_answer(Game{framed.setup()}.position(Color::white), choices);
        float total = 0;
        for (const Point choice : choices) total += chances[choice];
        BOOST_CHECK_CLOSE(total, 1, 0.01);
        BOOST_CHECK_GT(chances[framed.to_framed(Symmetry{turn}.apply(at("B1"), 19))], 0.5);
    }
}

BOOST_AUTO_TEST_CASE(threads_do_not_change_a_solution) {
    // Too open to be proved, so that the line is the search's.
    const Board board = board_with("C2 C3 D3", "C4 D4 E4 F3 B4");
    const play::NetworkEvaluator network{pinned_network()};
    const solving::Solution alone = solving::solve(board, Color::black, {}, network, 1);
    const solving::Solution shared = solving::solve(board, Color::black, {}, network, 3);
    BOOST_CHECK(!alone.is_proved);
    BOOST_CHECK_EQUAL(to_string(shared.line), to_string(alone.line));
}

BOOST_AUTO_TEST_CASE(a_problem_along_the_side_gets_an_oblong_board) {
    const Board board = board_with("H2 J2 K2 L2 M2", "G2 G3 H3 J3 K3 L3 M3 N3 N2");
    const solving::Focus focus = solving::focus_on(board, {});
    const auto size = [&](solving::FramedBoard::Shape shape) {
        return to_string(solving::FramedBoard{board, focus.stones, focus.area, shape}.setup().size);
    };
    BOOST_CHECK_EQUAL(size(solving::FramedBoard::Shape::smallest), "17x9");
    BOOST_CHECK_EQUAL(size(solving::FramedBoard::Shape::square), "17x17");
}

BOOST_AUTO_TEST_CASE(a_fight_in_a_game_is_not_taken_for_a_problem) {
    Random random{1};
    const Board game = random_game(19, 150, random).board();
    BOOST_CHECK(!solving::focus_on(game, PointSet{game.stones().first()}).is_problem);
    BOOST_CHECK(solving::focus_on(board_with(bulky_black, bulky_white), points("B3")).is_problem);
}

BOOST_AUTO_TEST_CASE(a_frame_is_legal_and_keeps_the_stones_and_their_edges) {
    Random random{3};
    int framed_count = 0;
    for (int round = 0; round < 100; ++round) {
        const Board small = random_game(3 + round % 6, 1 + random.below(30), random).board();
        const int shift = random.below(20 - small.size().columns());
        const Symmetry turn{round};
        Board board{19};
        for (const Point stone : small.stones()) {
            board.play(small.color_at(stone),
                       turn.apply(Point::at(stone.column() + shift, stone.row()), 19));
        }
        const solving::FramedBoard framed{board, board.stones(),
                                          board.stones().dilated() & board.points()};
        const Board result = Game{framed.setup()}.board();
        framed_count += result.stones().size() > board.stones().size() ? 1 : 0;
        for (const Point stone : board.stones()) {
            const Point moved = framed.to_framed(stone);
            BOOST_REQUIRE(result.has(board.color_at(stone), moved));
            BOOST_REQUIRE(framed.to_real(moved) == stone);
            BOOST_REQUIRE_EQUAL(result.liberty_count(moved), board.liberty_count(stone));
            BOOST_REQUIRE_EQUAL(std::min(5, result.line(moved)), std::min(5, board.line(stone)));
        }
    }
    BOOST_CHECK_GT(framed_count, 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
