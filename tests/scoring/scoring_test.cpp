#include "helpers/helpers.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/scoring/count.hpp"
#include "kosumi/scoring/unproven.hpp"
#include "scoring/proofs.hpp"
#include "scoring/seki.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(scoring_tests)

namespace {

enum class Fate { safe, doomed, unknown };

Fate fate_of(const Game& game, std::string_view stone, std::int64_t& budget) {
    const scoring::Proofs proofs =
        scoring::prove_stones(game.board(), Counting::territory, {}, budget);
    if (proofs.dead.contains(at(stone))) return Fate::doomed;
    return proofs.stones().contains(at(stone)) ? Fate::safe : Fate::unknown;
}

Fate fate_of(const Game& game, std::string_view stone) {
    std::int64_t budget = 100'000;
    return fate_of(game, stone, budget);
}

/// A network that is sure of nothing, and leans the wrong way about the given stones.
class Misled final : public nn::Evaluator {
public:
    explicit Misled(const PointSet& stones) : misjudged_{stones} {}

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
        Evaluation evaluation = network_.evaluate(position, symmetry);
        for (const Point stone : misjudged_) {
            const bool is_movers = position.board.has(position.to_move, stone);
            evaluation.ownership[stone] = (is_movers == is_called_alive) ? 0.4F : -0.4F;
        }
        return evaluation;
    }
    bool is_called_alive = false;

private:
    play::NetworkEvaluator network_{pinned_network()};
    PointSet misjudged_;
};

constexpr std::string_view corner_seki = R"(
    . O O O . X O . .
    X X X X X X O . .
    O O O O O O O . .
    . . . . . . O O O
    O O O O O O O . .
    X X X X X X O O O
    . . . . . X X X X
    . . . . . . . . .
    . . . . . . . . .)";

constexpr std::string_view dead_corner = R"(
    . x x x O . . . .
    x x x x O . . . .
    O O O O O . . . .
    . . . . . . . . .
    O O O O O O O O O
    X X X X X X X X X
    . . . . . . . . .
    . . . . . . . o .
    . . . . . . . . .)";

} // namespace

BOOST_AUTO_TEST_CASE(reading_tells_seki_from_a_dead_shape) {
    const Game seki = game_from_diagram(corner_seki);
    BOOST_CHECK(fate_of(seki, "B9") == Fate::safe);
    BOOST_CHECK(fate_of(seki, "A8") == Fate::safe);
    BOOST_CHECK_EQUAL(scoring::find_seki(seki.board(), {}).size(), 10);

    const Game bulky = game_from_diagram(R"(
        O O . X O . .
        O . X X O . .
        X X X O O . .
        O O O O . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .)");
    BOOST_CHECK(fate_of(bulky, "A5") == Fate::doomed);
}

BOOST_AUTO_TEST_CASE(a_shape_whose_fate_depends_on_the_move_is_unknown) {
    const Game game = game_from_diagram(R"(
        . . . X O .
        X X X X O .
        O O O O O .
        . . . . . .
        . . . . . .
        . . . . . .)");
    BOOST_CHECK(fate_of(game, "A5") == Fate::unknown);
}

BOOST_AUTO_TEST_CASE(reading_keeps_to_its_budget_and_never_guesses) {
    for (const std::string_view diagram : {corner_seki, dead_corner}) {
        const Game game = game_from_diagram(diagram);
        const Fate truth = fate_of(game, "B9");
        BOOST_REQUIRE(truth != Fate::unknown);
        for (int given = 0; given < 100'000; given += 1 + given / 4) {
            std::int64_t left = given;
            const Fate fate = fate_of(game, "B9", left);
            BOOST_CHECK_GE(left, 0);
            BOOST_CHECK(fate == truth || (fate == Fate::unknown && left == 0));
        }
    }
}

BOOST_AUTO_TEST_CASE(proof_overrules_a_mistaken_network) {
    const Game seki = game_from_diagram(corner_seki);
    BOOST_CHECK_EQUAL(
        to_string(scoring::judge_stones(seki.board(), {}, Misled{points("B9 C9 D9")}).dead), "");

    const Game game = game_from_diagram(dead_corner);
    Misled hopeful{marked_stones(dead_corner) - points("H2")};
    hopeful.is_called_alive = true;
    BOOST_CHECK_EQUAL(to_string(scoring::judge_stones(game.board(), {}, hopeful).dead),
                      to_string(marked_stones(dead_corner)));
}

BOOST_AUTO_TEST_CASE(open_borders_kill_no_group) {
    const Game game = game_from_diagram(R"(
        . . . X . . . . .
        . . X O O . . . .
        . . . X O . . . .
        . . X X O . . . .
        . . . . X O O . .
        . . X . X X O . .
        . . . X O X X O .
        . . . . . O O . .
        . . . . . . . . .)");
    const scoring::Status status =
        scoring::judge_stones(game.board(), {}, play::NetworkEvaluator{pinned_network()});
    BOOST_CHECK_EQUAL(to_string(status.dead - points("E3")), "");
}

BOOST_AUTO_TEST_CASE(groups_with_open_ground_are_in_no_seki) {
    Random random{5};
    for (int round = 0; round < 100; ++round) {
        const Game game = random_game(9, 4 + round % 8, random);
        BOOST_CHECK_EQUAL(to_string(scoring::find_seki(game.board(), {})), "");
    }
}

BOOST_AUTO_TEST_CASE(fenced_off_ground_may_lie_far_from_any_stone_of_its_owner) {
    constexpr std::string_view diagram = R"(
        . . X . X O . O .
        . o X . X O . O .
        . . X X X O O O O
        X X X . . O . . .
        . . X . X . . x .
        . . . . . O . . .
        . . . O O . . . .
        . . . . . . . . .
        . . . . . . . . .)";
    const scoring::Status status = scoring::judge_stones(game_from_diagram(diagram).board(), {},
                                                         play::NetworkEvaluator{pinned_network()});
    BOOST_CHECK_EQUAL(to_string(status.dead), to_string(marked_stones(diagram)));
}

BOOST_AUTO_TEST_CASE(each_rule_set_has_its_own_sums) {
    // Black has 9 stones and 27 points, White 16 and 29; 7 black stones and 1 white are dead.
    // With nothing removed, Black has 16 stones and 1 point, White 17 and 21.
    for (const auto& [rules, margin] : {std::pair{"area", -15.5},
                                        {"chinese", -18.5},
                                        {"aga", -17.5},
                                        {"japanese", -14.5},
                                        {"new_zealand", -15.5},
                                        {"tromp-taylor", -27.5}}) {
        const Game plain = game_from_diagram(dead_corner, rules);
        Setup setup = plain.setup();
        setup.handicap = 3;
        const Game game{setup, plain.rules()};
        const scoring::Status status = scoring::judge_stones(
            game.board(), game.rules(), play::NetworkEvaluator{pinned_network()});
        BOOST_TEST_INFO_SCOPE(rules);
        BOOST_CHECK_EQUAL(scoring::count_game(game, status).black_margin(), margin);
    }
}

BOOST_AUTO_TEST_CASE(area_and_territory_counts_differ_by_the_stones_played) {
    Random random{12};
    const play::NetworkEvaluator evaluator{pinned_network()};
    for (int round = 0; round < 30; ++round) {
        Game game = random_game(4 + round % 6, 10 + random.below(100), random);
        scoring::Status status = scoring::judge_stones(game.board(), game.rules(), evaluator);
        BOOST_CHECK(!status.dead.intersects(status.seki) &&
                    (status.dead | status.seki).is_within(game.board().stones()));
        BOOST_CHECK(
            game.board().stones(Color::black).reachable_from(status.dead).is_within(status.dead));
        status.seki = {};
        const double by_area = scoring::count_game(game, status).black_margin();
        game.set_rules(find_rules("japanese").value_or(Rules{}));
        const double stones_played = game.position(Color::black).area_komi() - game.komi();
        BOOST_CHECK_EQUAL(scoring::count_game(game, status).black_margin(),
                          by_area - stones_played);
    }
}

BOOST_AUTO_TEST_CASE(a_dead_group_has_the_room_that_is_nearer_to_it_than_to_the_living) {
    constexpr std::string_view diagram = R"(
        . . . . X . . . .
        . o . . X X o o o
        . . . . X X X X X
        . . . . X . . . .
        X X X X X X X X X
        . . . X X . . . .
        . . . X X o o o .
        . . . X X . . . .
        . . . X X . . . .)";
    const Game game = game_from_diagram(diagram);
    BOOST_CHECK_EQUAL(to_string(scoring::unproven_groups(game.board(), marked_stones(diagram))),
                      to_string(points("F3 G3 H3 J3 G2 H2 J2 H1 J1")));
}

BOOST_AUTO_TEST_CASE(in_a_rout_even_dead_groups_without_room_are_unproven) {
    constexpr std::string_view diagram = R"(
        . X X X .
        X o o o X
        X o . o X
        . X X X .
        . . . . .)";
    const Game game = game_from_diagram(diagram);
    const PointSet dead = marked_stones(diagram);
    BOOST_CHECK(scoring::unproven_groups(game.board(), dead) == dead);
    BOOST_CHECK(scoring::unproven_groups(game.board(), {}).empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
