#include "helpers/helpers.hpp"
#include "kosumi/scoring/estimate.hpp"
#include "kosumi/scoring/fight_trial.hpp"
#include "kosumi/scoring/scorer.hpp"

#include <atomic>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(scoring_tests)

namespace {

constexpr std::string_view hunted_group = R"(
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . o o o o . . . . .
    . . . . o o o o . . . . .
    . . . . . . . . o o o . .
    . . . . . . . . o o o . .
    . . . . . . . . . . . . .
    . . X . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .)";

/// It has White 30 points ahead and no idea whose the marked stones are, until `moves` more stones
/// are on the board. Then it sees that they are Black's, who is ahead by 40.
class SlowToSee final : public nn::Evaluator {
public:
    explicit SlowToSee(int moves, bool is_small = true)
        : stones_{game_from_diagram(hunted_group).board().stones().size() + moves}, is_small_{
                                                                                        is_small} {}

    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        ++evaluations;
        const Board& board = position.board;
        const bool sees = board.stones().size() >= stones_;
        const auto view = static_cast<float>(sign(position.to_move));
        const auto lead = static_cast<float>((sees ? 40 : -30) + 6.5 - position.komi);
        Evaluation evaluation{
            .policy = {}, .ownership = {}, .lead = view * lead, .win_slope = 0.2F};
        evaluation.win_rate = evaluation.lead > 0 ? 1 : 0;
        for (const Point point : board.empty_points())
            evaluation.policy[point] = 1.0F / static_cast<float>(board.area());
        for (const Point stone : group_) evaluation.ownership[stone] = sees ? view : 0;
        return evaluation;
    }
    bool is_small() const override { return is_small_; }

    mutable std::atomic<int> evaluations = 0;

private:
    PointSet group_ = marked_stones(hunted_group);
    int stones_;
    bool is_small_;
};

search::Report misled_report(const Game& game, Color mover, const nn::Evaluator& network) {
    return search::Search{network, 1 << 20, 0}.run(game, mover, {.playouts = 64});
}

} // namespace

BOOST_AUTO_TEST_CASE(a_group_is_doubtful_if_it_is_big_and_its_fate_is_open) {
    const Board board = game_from_diagram(hunted_group).board();
    const PointSet group = marked_stones(hunted_group);
    search::Report report;
    BOOST_CHECK_EQUAL(to_string(scoring::doubtful_groups(board, report)), to_string(group));
    for (const float ownership : {-0.8F, 0.8F}) {
        for (const Point stone : group) report.ownership[stone] = ownership;
        BOOST_CHECK(scoring::doubtful_groups(board, report).empty());
    }
    // Cut in two, neither part is big enough.
    Board cut = board;
    for (const Point point : points("H6 J7")) cut.play(Color::black, point);
    BOOST_CHECK(scoring::doubtful_groups(cut, {}).empty());
}

BOOST_AUTO_TEST_CASE(a_fight_that_ends_beyond_the_tree_decides_the_lead) {
    const Game game = game_from_diagram(hunted_group);
    for (const Color mover : both_colors) {
        const SlowToSee network{24};
        const search::Report before = misled_report(game, mover, network);
        BOOST_REQUIRE_CLOSE(sign(mover) * before.lead, -30, 1);
        const search::Report after = scoring::played_out(game, before, network, 1);
        BOOST_CHECK_GT(sign(mover) * after.lead, 20);
        BOOST_CHECK_GT(sign(mover) * (after.win_rate - 0.5), 0.4);
        BOOST_CHECK_GT(sign(mover) * double{after.ownership[at("E8")]}, 0.7);
        // The moves keep their distance from the position, which GUIs show as their loss.
        BOOST_CHECK_CLOSE(after.moves.front().lead - before.moves.front().lead,
                          after.lead - before.lead, 0.01);
    }
}

BOOST_AUTO_TEST_CASE(a_trial_keeps_to_its_budget_and_neither_pauses_nor_threads_change_it) {
    const Game game = game_from_diagram(hunted_group);
    const SlowToSee network{6};
    const search::Report report = misled_report(game, Color::black, network);
    scoring::FightTrial trial{game, report, network};
    network.evaluations = 0;
    BOOST_CHECK(trial.play(200));
    BOOST_CHECK_LE(network.evaluations.load(), 220);
    BOOST_CHECK_GT(trial.applied_to(report).lead, report.lead);

    int pauses = 0;
    while (!trial.play(search::Request::unlimited, [] { return true; })) ++pauses;
    BOOST_CHECK_GT(pauses, 10);
    for (const int threads : {1, 3}) {
        BOOST_CHECK_EQUAL(trial.applied_to(report).lead,
                          scoring::played_out(game, report, network, threads).lead);
    }
}

BOOST_AUTO_TEST_CASE(a_game_that_is_left_is_not_lost_while_a_big_fight_could_turn_it) {
    /// Sure that Black leads, and of every point, unless it has a doubt about `group`.
    class BlackLeads final : public nn::Evaluator {
    public:
        BlackLeads(float lead, const PointSet& group) : lead_{lead}, group_{group} {}

        Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
            const auto view = static_cast<float>(sign(position.to_move));
            Evaluation evaluation{.policy = {},
                                  .ownership = {},
                                  .win_rate = (1 + view) / 2,
                                  .lead = view * static_cast<float>(lead_ + 6.5 - position.komi),
                                  .win_slope = 1};
            for (const Point point : position.board.points() - group_)
                evaluation.ownership[point] =
                    position.board.has(Color::white, point) ? -view : view;
            return evaluation;
        }

    private:
        float lead_;
        PointSet group_;
    };
    Game game = game_from_diagram(hunted_group);
    while (4 * game.move_count() < game.board().area())
        BOOST_REQUIRE(game.replay(game.to_move(), Move::pass()) == MoveResult::ok);
    const auto is_won = [&](float lead, const PointSet& doubtful) {
        return scoring::Scorer{BlackLeads{lead, doubtful}}
            .clear_win(game, Color::black)
            .has_value();
    };
    BOOST_CHECK(is_won(20, {}));
    BOOST_CHECK(!is_won(20, marked_stones(hunted_group)));
    BOOST_CHECK(is_won(30, marked_stones(hunted_group)));
}

BOOST_AUTO_TEST_CASE(a_large_network_gets_no_trial) {
    const Game game = game_from_diagram(hunted_group);
    const SlowToSee network{6, false};
    const search::Report report = misled_report(game, Color::black, network);
    network.evaluations = 0;
    BOOST_CHECK_EQUAL(scoring::played_out(game, report, network, 1).lead, report.lead);
    BOOST_CHECK_EQUAL(network.evaluations.load(), 0);
}

BOOST_AUTO_TEST_CASE(stones_that_are_given_up_to_kill_stay_on_the_board_for_an_estimate) {
    /// Knows that White is dead only while it sees Black's stones in the eye.
    class SeesDeadShape final : public nn::Evaluator {
        Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
            const bool is_killed = position.board.has(Color::black, at("B1"));
            return {.policy = {},
                    .ownership = {},
                    .win_rate = 0.5F,
                    .lead = static_cast<float>(sign(position.to_move) * (is_killed ? 30 : -30))};
        }
    };
    constexpr std::string_view diagram = R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        X X X X X X X . .
        O O O O O O X . .
        . x x x . O X . .)";
    const PointSet given_up = marked_stones(diagram);
    scoring::Status status{.dead = given_up, .proved = given_up};
    for (const Point stone : given_up) status.ownership[stone] = -1;
    const search::Report report =
        scoring::estimate(game_from_diagram(diagram), status, SeesDeadShape{}, 1);
    BOOST_CHECK_GT(sign(report.color) * report.lead, 20);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
