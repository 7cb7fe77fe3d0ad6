#include "helpers/transposed.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/scoring/scorer.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(scoring_tests)

BOOST_AUTO_TEST_CASE(the_network_sees_a_transposed_board_as_that_symmetry) {
    const play::NetworkEvaluator evaluator{pinned_network()};
    Random random{35};
    for (int round = 0; round < 12; ++round) {
        const BoardSize size = random_oblong(max_board_size, random);
        const Game game = random_game(size, random.below(size.area() / 2), random);
        const Evaluation turned = evaluator.evaluate(game.position(Color::black), Symmetry{4});
        const Evaluation plain =
            evaluator.evaluate(transposed(game).position(Color::black), Symmetry{});
        BOOST_CHECK_SMALL(turned.lead - plain.lead, 1e-2F);
        for (const Point point : game.board().points()) {
            const Point image = transposed(point).point();
            BOOST_REQUIRE_SMALL(turned.policy[point] - plain.policy[image], 1e-4F);
            BOOST_REQUIRE_EQUAL(turned.ownership[point], plain.ownership[image]);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_finished_oblong_game_is_counted_like_its_transpose) {
    const play::NetworkEvaluator evaluator{pinned_network()};
    scoring::Scorer scorer{evaluator};
    Random random{36};
    for (int round = 0; round < 10; ++round) {
        const BoardSize size = random_oblong(11, random);
        const Game game = random_game(size, 3 * size.area(), random);
        BOOST_CHECK_EQUAL(scorer.count(game).black_margin(),
                          scorer.count(transposed(game)).black_margin());
    }
}

BOOST_AUTO_TEST_CASE(dead_stones_are_found_on_an_oblong_board) {
    const play::NetworkEvaluator evaluator{pinned_network()};
    constexpr std::string_view diagram = R"(
        . . . X X X O O O . .
        . o . X . X O . O . .
        . . . X X X O O O x .
        . . . X . X O . O . .
        . . . X X X O O O . .)";
    const Game game = game_from_diagram(diagram, "area", 0.5);
    scoring::Scorer scorer{evaluator};
    BOOST_CHECK(scorer.status(game).dead == marked_stones(diagram));
    BOOST_CHECK_EQUAL(scorer.count(game).black_margin(), 30 - 25 - 0.5);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
