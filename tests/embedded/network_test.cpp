// The only tests that a new networks/kosumi*.knn can break, together with the scripts that ctest
// runs as embedded_*, and the comparison with its trainer in nn/.
#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/board/regions.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(embedded_tests)

namespace {

/// The network's favourite move that fills no eye of its own. A pass only if there is none, so that
/// the game is played out until it can be counted without a judge.
Move favourite_move(const nn::Evaluator& network, const Game& game) {
    const Color color = game.to_move();
    const Evaluation evaluation = network.evaluate(game.position(color), Symmetry{});
    const PointSet safe = pass_alive_area(game.board(), color);
    Move best;
    for (const Point point : game.board().empty_points() - safe) {
        if (game.board().is_eye(color, point) || !game.is_legal_under_all_rules(color, point))
            continue;
        if (best.is_pass() || evaluation.policy[point] > evaluation.policy[best.point()])
            best = point;
    }
    return best;
}

Color winner(Game game, const nn::Evaluator& black, const nn::Evaluator& white) {
    while (!game.is_over() && game.move_count() < 4 * game.board().area()) {
        const Color color = game.to_move();
        BOOST_REQUIRE(game.play(color, favourite_move(color == Color::black ? black : white,
                                                      game)) == MoveResult::ok);
    }
    const PointSet safe_black = pass_alive_area(game.board(), Color::black);
    const PointSet safe_white = pass_alive_area(game.board(), Color::white);
    const ByColor<PointSet> area = literal_area(game.board());
    const int lead = (safe_black | (area[Color::black] - safe_white)).size() -
                     (safe_white | (area[Color::white] - safe_black)).size();
    return lead > game.komi() ? Color::black : Color::white;
}

/// Of 100 games on 9x9 against the pinned network, each random opening with both colours.
int wins_against_pinned(const nn::Evaluator& challenger) {
    const play::NetworkEvaluator pinned{pinned_network()};
    Random random{1};
    int wins = 0;
    for (int pair = 0; pair < 50; ++pair) {
        const Game opening = random_game(9, 4, random);
        wins += winner(opening, challenger, pinned) == Color::black ? 1 : 0;
        wins += winner(opening, pinned, challenger) == Color::white ? 1 : 0;
    }
    return wins;
}

} // namespace

BOOST_AUTO_TEST_CASE(every_embedded_network_beats_the_pinned_one) {
    constexpr int fewest_wins = 56;
    BOOST_CHECK_GE(wins_against_pinned(play::NetworkEvaluator{}), fewest_wins);
    BOOST_CHECK_GE(wins_against_pinned(play::NetworkEvaluator::of(nn::embedded_network())),
                   fewest_wins);
    // The gate stops a network that is no better.
    BOOST_CHECK_LT(wins_against_pinned(play::NetworkEvaluator{pinned_network()}), fewest_wins);
}

BOOST_AUTO_TEST_CASE(each_board_size_is_judged_by_a_network_that_has_learnt_it) {
    const play::NetworkEvaluator embedded;
    const play::NetworkEvaluator general{pinned_network()};
    const play::NetworkEvaluator for_7x7{source_file("tests/data/format6.knn")};
    for (int size = min_board_size; size <= max_board_size; ++size) {
        const Position position{.board = Board{size}, .komi = 7};
        const auto lead_by = [&](const nn::Network& network) {
            return nn::evaluate(network, embedded.kernel(), position).lead;
        };
        const float usual = size == 9
                                ? lead_by(nn::load_network(source_file("networks/kosumi-9x9.knn")))
                                : lead_by(nn::embedded_network());
        BOOST_CHECK_EQUAL(embedded.evaluate(position, {}).lead, usual);
        BOOST_CHECK_EQUAL(general.evaluate(position, {}).lead, lead_by(general.network()));
        BOOST_CHECK_EQUAL(for_7x7.evaluate(position, {}).lead,
                          size == 7 ? lead_by(for_7x7.network()) : usual);
    }
}

BOOST_AUTO_TEST_CASE(an_estimate_and_an_analysis_both_see_that_a_hunted_group_dies) {
    // Black is 72 points ahead, by kata1-b28c512nbt. A search alone finds under 58.
    constexpr double least_lead = 60;
    Process engine{
        {"kosumi", "--threads", "1", "--seed", "1", "--record", "never", "--network", "embedded"}};
    engine.ask("loadsgf " + source_file("gtp_scripts/sgf/pos-big-dead-group-4.sgf").string());
    const std::string score = engine.ask("final_score");
    BOOST_REQUIRE(score.starts_with("B+"));
    BOOST_CHECK_GT(std::stod(score.substr(2)), least_lead);

    engine.send("kata-analyze b 10 rootInfo true\n");
    engine.read_line();
    for (double lead = 0; lead <= least_lead;) {
        const std::string line = engine.read_line();
        const std::string root = line.substr(line.find("rootInfo"));
        const auto figure = [&](std::string_view name) {
            return std::stod(root.substr(root.find(name) + name.size()));
        };
        lead = figure("scoreLead");
        BOOST_REQUIRE(lead > least_lead || figure("visits") < 20'000);
    }
}

BOOST_AUTO_TEST_CASE(the_search_changes_only_on_purpose) {
    const std::string expected = read_file(source_file("tests/embedded/bench_signature.txt"));
    // Tests get the pinned network unless they name another. This one leaves the other sizes to the
    // embedded network.
    const Finished bench = run_to_end({"kosumi", "bench", "--threads", "1", "--kernel",
                                       kernels::select_kernel("").name, "--network",
                                       source_file("networks/kosumi-9x9.knn").string()});
    BOOST_TEST_INFO("If play is meant to change, put the new value in bench_signature.txt.");
    BOOST_CHECK(contains(bench.text, fmt::format("Signature: {}\n", trim(expected))));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
