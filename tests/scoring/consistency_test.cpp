#include "helpers/helpers.hpp"
#include "kosumi/scoring/count.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(scoring_tests)

namespace {

/// Gives every position the same ownership, which is Black's.
class Opinionated final : public nn::Evaluator {
public:
    explicit Opinionated(const ByPoint<float>& ownership) : ownership_{ownership} {}

    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        Evaluation evaluation;
        for (const Point point : position.board.points()) {
            evaluation.ownership[point] =
                static_cast<float>(sign(position.to_move)) * ownership_[point];
        }
        return evaluation;
    }

private:
    ByPoint<float> ownership_;
};

/// Each chain's is drawn by lot. The empty points go to either side, so that they look decided.
ByPoint<float> random_ownership(const Board& board, Random& random) {
    ByPoint<float> ownership;
    for (const Point point : board.empty_points()) ownership[point] = random.below(2) == 0 ? 1 : -1;
    board.for_each_chain([&](Point head) {
        const float for_black = static_cast<float>(random.below(9) - 4) / 4;
        board.for_each_stone(head, [&](Point stone) { ownership[stone] = for_black; });
    });
    return ownership;
}

} // namespace

BOOST_AUTO_TEST_CASE(whatever_the_network_thinks_no_stones_owe_their_death_to_dead_stones) {
    Random random{31};
    int dead_stones = 0;
    for (int round = 0; round < 150; ++round) {
        const int size = 5 + round % 5;
        const Game game = random_game(size, size * size + random.below(20), random);
        const Board& board = game.board();
        const scoring::Status status = scoring::judge_stones(
            board, game.rules(), Opinionated{random_ownership(board, random)},
            round % 3 == 0 ? scoring::Care::quick : scoring::Care::thorough, 0.05);
        const scoring::Count count = scoring::count_game(game, status);
        BOOST_TEST_INFO_SCOPE("round " << round);
        for (const Color color : both_colors) {
            const PointSet dead = status.dead & board.stones(color);
            BOOST_CHECK(!dead.dilated().intersects(status.dead - dead));
            BOOST_CHECK(!dead.intersects(count.territory[color]));
            for (const Point stone : board.stones(color) & status.proved) {
                BOOST_CHECK_EQUAL(status.ownership[stone],
                                  dead.contains(stone) ? -sign(color) : sign(color));
            }
        }
        dead_stones += status.dead.size();
    }
    BOOST_CHECK_GT(dead_stones, 150);
}

BOOST_AUTO_TEST_CASE(a_doubted_group_with_room_for_eyes_lives_though_its_border_is_open) {
    const Game game = game_from_diagram(R"(
        . . . . O X . . .
        . . . . O X . . .
        . . . . O X . . .
        . O O O O X . . .
        . X X X X X . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .)");
    ByPoint<float> ownership;
    for (const Point point : game.board().points()) {
        ownership[point] = point.row() >= 5 && point.column() <= 4 ? 0.2F : 1;
    }
    for (const Point stone : game.board().stones(Color::white)) ownership[stone] = -0.05F;
    BOOST_CHECK_EQUAL(
        to_string(scoring::judge_stones(game.board(), {}, Opinionated{ownership}).dead), "");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
