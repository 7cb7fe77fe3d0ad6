#include "helpers/helpers.hpp"
#include "kosumi/play/clock.hpp"
#include "kosumi/play/endgame.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "play/search_player.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

namespace {

using Left = play::Unfinished::Kind;

/// White's turn in a position about which the search says exactly what the test wants. At first it
/// agrees with the count, likes the useless move H8 best, and finds every move worth the same.
struct EndgameCase {
    /// Lower case marks dead stones.
    explicit EndgameCase(std::string_view diagram, std::string_view rules = "area")
        : game{game_from_diagram(diagram, rules)}, status{.dead = marked_stones(diagram)} {
        const scoring::Count count = scoring::count_game(game, status);
        for (const Color color : both_colors) {
            for (const Point point :
                 (game.board().stones(color) - status.dead) | count.territory[color]) {
                threat.ownership[point] = static_cast<float>(sign(color));
                report.ownership[point] = -threat.ownership[point];
            }
        }
        probed_lead = -count.black_margin();
        threat.lead = count.black_margin();
        report.moves = {{.move = at("H8"), .win_rate = 0.5, .lead = probed_lead}};
    }

    /// Returns the move.
    std::string decide(Left expected) {
        // White's probes play the first point that they are allowed.
        const play::Probe probe = [&](Color color, const std::vector<search::Ban>& bans) {
            if (color == Color::black) return threat;
            const Point first = (game.board().empty_points() - bans.front().moves).first();
            return search::Report{.moves = {{.move = first, .lead = probed_lead}}};
        };
        const play::Decision decision = play::decide_endgame(game, request, report, status, probe);
        BOOST_CHECK_EQUAL(static_cast<int>(decision.unfinished.kind), static_cast<int>(expected));
        return to_string(decision.move);
    }

    Game game;
    scoring::Status status;
    play::MoveRequest request{.color = Color::white};
    search::Report report{.color = Color::white};
    /// What Black could do with a free move.
    search::Report threat{.color = Color::black};
    double probed_lead = 0;
};

/// Two walls, with the given bottom rows.
std::string walls_above(std::string_view bottom) {
    std::string diagram;
    for (auto rows = std::count(bottom.begin(), bottom.end(), '\n') + 1; rows < 9; ++rows)
        diagram += ". . . X O . . . .\n";
    return diagram + std::string{bottom};
}

const std::string closed_walls = walls_above(". . . X O . . . .");
const std::string dame_at_e1 = walls_above(". . . X O O . . .\n. . . X . O . . .");

class CountedNetwork final : public nn::Evaluator {
public:
    Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
        ++calls;
        return network_.evaluate(position, symmetry);
    }

    mutable int calls = 0;

private:
    play::NetworkEvaluator network_{pinned_network()};
};

} // namespace

BOOST_AUTO_TEST_CASE(with_no_time_left_a_game_is_finished_on_what_the_clock_keeps_back) {
    const CountedNetwork network;
    scoring::Scorer scorer{network};
    play::SearchPlayer player{network, scorer, 1 << 22, 1};
    Game game = game_from_diagram(dame_at_e1, "area");
    while (!game.is_over() && game.move_count() < 100) {
        const Color color = game.to_move();
        play_moves(game, to_string(player.choose(game, {.color = color, .seconds = 0}).move));
    }
    BOOST_CHECK(game.is_over());
    BOOST_CHECK_LE(network.calls, play::evaluations_in_a_hurry * game.move_count());
}

BOOST_AUTO_TEST_CASE(the_endgame_passes_when_no_move_changes_the_count) {
    BOOST_CHECK_EQUAL(EndgameCase{closed_walls}.decide(Left::nothing), "pass");
}

BOOST_AUTO_TEST_CASE(a_neutral_point_is_filled_whether_or_not_the_search_likes_it) {
    EndgameCase ending{dame_at_e1};
    BOOST_CHECK_EQUAL(ending.decide(Left::neutral_point), "E1");
    ending.probed_lead -= 10;
    BOOST_CHECK_EQUAL(ending.decide(Left::nothing), "pass");
    ending.report.moves.front().move = at("E1");
    BOOST_CHECK_EQUAL(ending.decide(Left::neutral_point), "E1");
}

BOOST_AUTO_TEST_CASE(under_territory_rules_a_neutral_point_does_not_refuse_a_pass) {
    EndgameCase ending{dame_at_e1, "japanese"};
    BOOST_CHECK_EQUAL(ending.decide(Left::neutral_point), "E1");
    play_moves(ending.game, "pass");
    BOOST_CHECK_EQUAL(ending.decide(Left::nothing), "pass");
}

BOOST_AUTO_TEST_CASE(a_neutral_point_that_forces_a_connection_comes_first_and_refuses_a_pass) {
    EndgameCase ending{
        walls_above(". . . X O O . . .\n. . . X . O . . .\n. . . X O O . . .\n. . X X O . . . .\n"
                    ". . X O O O . . .\n. . . X . O . . ."),
        "japanese"};
    ending.report.moves.front().move = at("E5");
    BOOST_CHECK_EQUAL(ending.decide(Left::forced_connection), "E1");
    play_moves(ending.game, "pass");
    BOOST_CHECK_EQUAL(ending.decide(Left::forced_connection), "E1");
    ending.probed_lead -= 3;
    BOOST_CHECK_EQUAL(ending.decide(Left::forced_connection), "E1");
    ending.probed_lead -= 10;
    BOOST_CHECK_EQUAL(ending.decide(Left::nothing), "pass");
}

BOOST_AUTO_TEST_CASE(an_open_border_refuses_a_pass_under_any_rules) {
    EndgameCase ending{walls_above(". . . X . . . . ."), "japanese"};
    play_moves(ending.game, "pass");
    ending.report.moves.front().move = at("E1");
    BOOST_CHECK_EQUAL(ending.decide(Left::open_border), "E1");
}

BOOST_AUTO_TEST_CASE(a_clearly_better_move_comes_before_a_neutral_point) {
    EndgameCase ending{dame_at_e1};
    ending.report.moves.front().lead += 5;
    BOOST_CHECK_EQUAL(ending.decide(Left::bigger_move), "H8");
}

BOOST_AUTO_TEST_CASE(territory_that_a_free_move_would_take_is_defended_nearby) {
    EndgameCase ending{closed_walls};
    ending.threat.ownership[at("J1")] = 0.5F;
    BOOST_CHECK(points("G1 H1 J1 H2 J2 J3").contains(at(ending.decide(Left::unsettled))));
    ending.report.moves.front().move = at("H2");
    BOOST_CHECK_EQUAL(ending.decide(Left::unsettled), "H2");
}

BOOST_AUTO_TEST_CASE(dead_stones_are_captured_only_on_request) {
    EndgameCase ending{walls_above(". . . X O . . . x")};
    play_moves(ending.game, "pass");
    BOOST_CHECK_EQUAL(ending.decide(Left::nothing), "pass");
    ending.request.cleans_up = true;
    BOOST_CHECK(points("H1 J2").contains(at(ending.decide(Left::dead_stones))));
}

BOOST_AUTO_TEST_CASE(a_dead_group_with_room_is_fought_out_until_the_opponent_passes) {
    EndgameCase ending{walls_above(". . . X O x x x x\n. . . X O x . . .\n"
                                   ". . . X O x . . .\n. . . X O x . . .")};
    BOOST_CHECK_NE(ending.decide(Left::unproven_death), "pass");
    play_moves(ending.game, "pass");
    BOOST_CHECK_EQUAL(ending.decide(Left::nothing), "pass");
}

BOOST_AUTO_TEST_CASE(a_won_game_is_not_passed_into_a_lost_count) {
    EndgameCase ending{closed_walls};
    ending.game.set_komi(-20);
    BOOST_CHECK_EQUAL(ending.decide(Left::nothing), "pass");
    ending.report.moves.front().win_rate = 0.95;
    BOOST_CHECK_EQUAL(ending.decide(Left::false_count), "H8");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
