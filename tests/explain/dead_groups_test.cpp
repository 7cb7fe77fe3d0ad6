#include "helpers/helpers.hpp"
#include "kosumi/explain/capture_line.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/scoring/scorer.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(explain_tests)

namespace {

/// The stones in lower case are the dead ones.
std::string reasons_in(std::string_view diagram) {
    return explain::dead_groups_text(explain::explain_dead_groups(
        game_from_diagram(diagram).board(), {.dead = marked_stones(diagram)}));
}

Board board_after(const explain::Capture& capture) {
    Board board = capture.diagrams.front().position.board();
    for (const explain::LineDiagram& diagram : capture.diagrams) {
        BOOST_REQUIRE_EQUAL(diagram.position.board().hash(), board.hash());
        for (const auto& [color, move] : diagram.moves) {
            BOOST_REQUIRE(diagram.position.board().is_empty(move.point()));
            BOOST_REQUIRE(board.is_legal(color, move.point()));
            board.play(color, move);
        }
    }
    return board;
}

} // namespace

BOOST_AUTO_TEST_CASE(each_cause_of_death_is_named) {
    BOOST_CHECK_EQUAL(reasons_in(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        O O O O . . .
        . . . O . . .
        x x . O . . .
        . x O O . . .)"),
                      "1. Black's group of 3 stones at B2 has only one eye, at A1.");
    BOOST_CHECK_EQUAL(
        reasons_in(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        O O O O O O .
        x x x O O O .
        . x . x . O .)"),
        "1. Black's group of 5 stones at B2 has only one real eye, at A1: C1 is false.");
    BOOST_CHECK_EQUAL(
        reasons_in(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        O O O O . . .
        x x x O . . .
        . . x O . . .
        . . x O . . .)"),
        "1. Black's group of 5 stones at C2 has a killing shape: the 4 points around A1 make "
        "only one eye.");
    BOOST_CHECK_EQUAL(reasons_in(R"(
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . X X X X . .
        . X o o X . .
        . X . . X . .)"),
                      "1. White's stones at C2 and D2 have too few liberties (2) to escape.");
}

BOOST_AUTO_TEST_CASE(a_death_without_proof_or_count_is_called_a_judgement) {
    // The second group is alive, so a wrong status must not get a reason either.
    BOOST_CHECK_EQUAL(
        reasons_in(R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . x . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        O O O O O . . . .
        x x x x O . . . .
        . x . x O . . . .)"),
        "1. Black's group of 6 stones at C2 cannot make two eyes, in Kosumi's judgement.\n"
        "2. Black's stone at G7 cannot make two eyes, in Kosumi's judgement.");
}

BOOST_AUTO_TEST_CASE(every_dead_stone_has_one_reason_and_a_shown_capture_takes_it) {
    const play::NetworkEvaluator network{pinned_network()};
    Random random{4};
    int proved = 0;
    for (int round = 0; round < 12; ++round) {
        const Game game = random_game(7, 38, random);
        const scoring::Status status = scoring::Scorer{network}.status(game);
        PointSet explained;
        for (const explain::DeadGroup& group : explain::explain_dead_groups(game.board(), status)) {
            BOOST_CHECK(!explained.intersects(group.stones));
            explained |= group.stones;
            const explain::Capture capture = explain::show_capture(game, group, network);
            if (capture.diagrams.empty()) continue;
            BOOST_CHECK(!board_after(capture).has_stone(group.key_stone));
            proved += capture.introduction.starts_with("Even moving first") ? 1 : 0;
        }
        BOOST_CHECK(explained == status.dead);
    }
    BOOST_CHECK_GT(proved, 5);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
