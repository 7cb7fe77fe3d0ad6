#include "helpers/helpers.hpp"
#include "kosumi/explain/score_text.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/scoring/estimate.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/scoring/stage.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(scoring_tests)

namespace {

/// The real network, except that it is certain that the given stones are dead, or alive.
class Prejudiced final : public nn::Evaluator {
public:
    Prejudiced(const PointSet& dead, const PointSet& alive) : dead_{dead}, alive_{alive} {}

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
        Evaluation evaluation = network_.evaluate(position, symmetry);
        for (const Point stone : (dead_ | alive_) & position.board.stones()) {
            const bool is_movers = position.board.has(position.to_move, stone);
            evaluation.ownership[stone] = is_movers == alive_.contains(stone) ? 1.0F : -1.0F;
        }
        return evaluation;
    }

private:
    play::NetworkEvaluator network_{pinned_network()};
    PointSet dead_;
    PointSet alive_;
};

/// Judges with a network that is sure of the opposite: lower case marks the dead stones, and
/// `doubted` are living ones that it takes for dead.
scoring::Status check_dead_stones(std::string_view diagram, std::string_view doubted,
                                  std::string_view rules = "japanese") {
    const Game game = game_from_diagram(diagram, rules);
    const PointSet slandered = game.board().stones(Color::black).reachable_from(points(doubted)) |
                               game.board().stones(Color::white).reachable_from(points(doubted));
    const scoring::Status status = scoring::judge_stones(
        game.board(), game.rules(), Prejudiced{slandered, marked_stones(diagram)});
    BOOST_CHECK_EQUAL(to_string(status.dead), to_string(marked_stones(diagram)));
    return status;
}

} // namespace

BOOST_AUTO_TEST_CASE(stones_in_a_big_eye_are_in_seki_if_one_more_makes_a_living_shape) {
    for (const std::string_view doubted : {"D2", "B3"}) {
        const scoring::Status status = check_dead_stones(R"(
            . . . . . . . . .
            O O O O O O O O O
            X X X X X X X X X
            . . . . . . . . .
            . . . . . . . . .
            X X X X X X X X .
            X O O O O O O X .
            X O . X X X . O X
            X O O O O O O O X)",
                                                         doubted);
        BOOST_CHECK(points("D2 B3").is_within(status.seki));
        BOOST_CHECK_EQUAL(to_string(status.seki_losing_moves[Color::black]), "C2 G2");
        BOOST_CHECK_EQUAL(to_string(status.seki_losing_moves[Color::white]), "C2 G2");
    }
}

BOOST_AUTO_TEST_CASE(a_killing_shape_kills_though_its_group_has_a_liberty_on_open_ground) {
    check_dead_stones(R"(
        . . . . . . . . .
        O O O O O O O O O
        X X X X X X X X X
        . . . . . . . . .
        . X X X X . . . .
        o o o o X X . . .
        o . X o o X . . .
        o X X . o X . . .
        o o o o o X . . .)",
                      "B2");
}

BOOST_AUTO_TEST_CASE(a_stone_that_cannot_be_captured_makes_no_seki_with_the_group_that_it_kills) {
    const scoring::Status status = check_dead_stones(R"(
        . . . . . . . . .
        O O O O O O O O O
        X X X X X X X X X
        . . . . . . . . .
        . . . . . . . . .
        X X X X . . . . .
        o o o X . . . . .
        . o o X . . . . .
        X . o X . . . . .)",
                                                     "A1");
    BOOST_CHECK_EQUAL(to_string(status.seki), "");
}

BOOST_AUTO_TEST_CASE(friends_two_moves_away_give_a_group_in_seki_no_second_eye) {
    const scoring::Status status = check_dead_stones(R"(
        . . . . . . . . . . .
        . . . . . . . . . . .
        O O O O O O O O O O O
        X X X X X O X X X X X
        . . . . X O X . . . .
        . . . . X O X . . . .
        . . . . X O X . . . .
        . . . . X . X . . . .
        X X X X X . X . . . .
        O O O O O O X . . . .
        . X X X . O X . . . .)",
                                                     "B1");
    BOOST_CHECK(points("B1 B2").is_within(status.seki));
}

BOOST_AUTO_TEST_CASE(a_group_that_lives_by_moving_first_is_not_certain_to_die) {
    const Game game = game_from_diagram(R"(
        . . . . . . . . .
        O O O O O O O O O
        X X X X X X X X X
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        X X X X X . . . .
        O O O O X . . . .
        . . . O X . . . .)");
    const scoring::Status status = scoring::judge_stones(
        game.board(), game.rules(), Prejudiced{game.board().chain(at("A2")), {}});
    BOOST_CHECK_LT(std::abs(status.ownership[at("A2")]), 0.5);
}

BOOST_AUTO_TEST_CASE(the_bent_four_is_dead_unless_area_rules_leave_it_a_lasting_ko_threat) {
    constexpr std::string_view alone = R"(
        . . . . . . . . .
        O O O O O O O O O
        X X X X X X X X X
        . . . . . . . . .
        X X X . . . . . .
        o o X . . . . . .
        . o X X X . . . .
        X o o o X . . . .
        X X . o X . . . .)";
    check_dead_stones(alone, "A1", "japanese");
    check_dead_stones(alone, "A1", "chinese");
    std::string with_seki{R"(
        . X X X . O X . .
        O O O O O O X . .
        X X X X X X X . .
        . . . . . . . . .
        X X X . . . . . .
        o o X . . . . . .
        . o X X X . . . .
        X o o o X . . . .
        X X . o X . . . .)"};
    check_dead_stones(with_seki, "A1", "japanese");
    std::replace(with_seki.begin(), with_seki.end(), 'o', 'O');
    BOOST_CHECK(check_dead_stones(with_seki, "B2", "chinese").seki.contains(at("B2")));
}

BOOST_AUTO_TEST_CASE(dead_stones_in_a_seki_count_by_area_and_not_by_territory) {
    constexpr std::string_view diagram = R"(
        . o X . O . . O X
        X X X X O O O O X
        O O O O X X X X X
        . . . O X . . . .
        . . . O X . . . .
        . . . O X . . . .
        . . . O X . . . .
        . . . O X . . . .
        . . . O X . . . .)";
    // Black has 24 points and 18 stones, White 18 and 16, and each has two points in the seki.
    for (const auto& [rules, margin] : {std::pair{"japanese", -0.5}, {"chinese", 1.5}}) {
        const Game game = game_from_diagram(diagram, rules);
        scoring::Status status{.dead = marked_stones(diagram),
                               .seki = game.board().chain(at("C9")) | game.board().chain(at("E9"))};
        BOOST_CHECK_EQUAL(scoring::count_game(game, status).black_margin(), margin);
    }
}

BOOST_AUTO_TEST_CASE(proof_corrects_a_search_and_stops_it_from_resigning) {
    Game game = game_from_diagram(R"(
        . . . . . . . . .
        O O O O O O O O O
        X X X X X X X X X
        . . . . . . . . .
        X X X X X X X X X
        O O O O O O O O O
        O O O O O O O O O
        O O O O O O O O O
        O O O O . O O O O)");
    for (int move = 0; move < 24; ++move)
        BOOST_REQUIRE(game.play(game.to_move(), Move::pass()) == MoveResult::ok);
    const PointSet group = game.board().chain(at("A1"));
    search::Report misled{.color = Color::black, .win_rate = 0.01, .lead = -33};
    for (const Point point : game.board().points()) {
        misled.ownership[point] = point.row() >= 4 && point.row() <= 6 ? 1 : -1;
    }
    const scoring::Status status =
        scoring::judge_stones(game.board(), game.rules(), Prejudiced{{}, group});
    const search::Report report = scoring::corrected(misled, status);
    BOOST_CHECK_EQUAL(report.lead, 39);
    BOOST_CHECK_EQUAL(report.ownership[at("A1")], 1);
    BOOST_CHECK(scoring::is_saved_by_reading(game, misled, status));
    misled.lead = -200;
    BOOST_CHECK(!scoring::is_saved_by_reading(game, misled, status));
}

BOOST_AUTO_TEST_CASE(a_big_chain_that_the_mover_can_capture_decides_the_estimate) {
    // Whoever plays E1 decides the life of Black's big chain.
    constexpr std::string_view diagram = R"(
        . . . . . . . . .
        X X X X X X X X X
        O O O O O O O O O
        . . . . . . . . .
        O O O O O O O O O
        x x x x x x x x x
        x x x x x x x x x
        x x x x x x x x x
        x x x . . . x x x)";
    Game game = game_from_diagram(diagram);
    const Prejudiced network{{}, marked_stones(diagram)};
    scoring::Scorer scorer{network};
    BOOST_CHECK_GT(scorer.verdict(game).black_margin, 0);
    BOOST_REQUIRE(game.play(Color::black, Move::pass()) == MoveResult::ok);
    const scoring::Verdict verdict = scorer.verdict(game);
    BOOST_CHECK(!verdict.is_finished);
    BOOST_CHECK_LT(verdict.black_margin, 0);
    const std::string sheet = explain::score_sheet(game, verdict);
    BOOST_CHECK(contains(sheet, "Estimated result: W+"));
    BOOST_CHECK(!contains(sheet, "Margin"));
}

BOOST_AUTO_TEST_CASE(a_judgement_cut_short_by_the_clock_is_not_kept) {
    const Game game = game_from_diagram(R"(
        . X X X . O X . .
        O O O O O O X . .
        X X X X X X X . .
        . . . . . . . . .
        X X X X X X X X X
        O O O O O O O O O
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .)");
    const Prejudiced network{points("B9 C9 D9"), {}};
    scoring::Scorer scorer{network};
    BOOST_CHECK(!scorer.status_within(game, 0).proved.contains(at("B9")));
    BOOST_CHECK(scorer.status(game).proved.contains(at("B9")));
}

BOOST_AUTO_TEST_CASE(ground_that_is_merely_surrounded_is_no_territory_before_the_end) {
    Game game{Setup{}};
    for (int line = 0; line < 19; ++line) {
        BOOST_REQUIRE(game.play(Color::black, Point::at(9, line)) == MoveResult::ok);
        BOOST_REQUIRE(game.play(Color::white, Point::at(10, line)) == MoveResult::ok);
    }
    scoring::Status status;
    for (const Point point : game.board().points())
        status.ownership[point] = point.column() <= 9 ? 1 : -1;
    BOOST_CHECK(scoring::is_finished(game, status, scoring::count_game(game, status)));
    for (const Point point : PointSet::whole_board(4)) status.ownership[point] = 0.2F;
    BOOST_CHECK(!scoring::is_finished(game, status, scoring::count_game(game, status)));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
