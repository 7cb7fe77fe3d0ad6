#include "helpers/helpers.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/scoring/analysis_request.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(review_tests)

namespace {

/// Sees the right owners, but while the game goes on it gives White twenty points too many.
class WishfulForWhite final : public nn::Evaluator {
public:
    Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
        Evaluation evaluation = network_.evaluate(position, symmetry);
        evaluation.lead -= static_cast<float>(20 * sign(position.to_move));
        evaluation.win_rate = evaluation.lead > 0 ? 0.95F : 0.05F;
        return evaluation;
    }

private:
    play::NetworkEvaluator network_{pinned_network(), ""};
};

} // namespace

BOOST_AUTO_TEST_CASE(the_passes_that_end_a_finished_game_are_no_mistakes) {
    Game game = game_from_diagram(R"(
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .)",
                                  "area", 0.5);
    const WishfulForWhite evaluator;
    scoring::Scorer scorer{evaluator};
    // A program that compares the analysis before and after the last pass must see no loss either.
    for (int passes = 1; passes <= 2; ++passes) {
        play_moves(game, "pass");
        const Color mover = game.to_move();
        const search::Report report = search::Search{evaluator, 1 << 20, 1}.run(
            game, mover, scoring::for_analysis({.playouts = 30}, game, mover, scorer));
        BOOST_CHECK_EQUAL(sign(mover) * report.lead, 6.5);
    }
    const review::Review review = review::review_game(
        game, evaluator, {.colors = {Color::black, Color::white}, .playouts = 10});
    BOOST_CHECK(review.mistakes.empty());
    for (const double points : review.points_lost) BOOST_CHECK_EQUAL(points, 0);
    for (const review::Outlook& outlook : review.outlooks) BOOST_CHECK_EQUAL(outlook.lead, 6.5);
}

BOOST_AUTO_TEST_CASE(a_loss_has_one_figure_and_every_sharp_step_a_mark_or_a_reason) {
    const play::NetworkEvaluator evaluator{pinned_network()};
    Random random{35};
    const Game game = random_game(7, 24, random);
    const review::Review review =
        review::review_game(game, evaluator, {.colors = {Color::black}, .playouts = 4, .top = 1});
    BOOST_REQUIRE_EQUAL(review.mistakes.size(), 1U);
    const review::Mistake& mistake = review.mistakes.front();
    const auto drop_at = [&](int index) {
        return sign(game.moves()[index].color) *
               (review.outlooks[index].lead - review.outlooks[index + 1].lead);
    };
    BOOST_CHECK_EQUAL(review.points_lost[mistake.index], mistake.points_lost);
    BOOST_CHECK_EQUAL(std::lround(drop_at(mistake.index)), mistake.points_lost);
    BOOST_CHECK(!mistake.reason.sentences.empty());

    using Why = review::UnmarkedDrop::Why;
    BOOST_CHECK_GE(review.unmarked_drops.size(), 2U);
    for (int index = 0; index < game.move_count(); ++index) {
        const auto drop =
            std::ranges::find(review.unmarked_drops, index, &review::UnmarkedDrop::index);
        const bool is_listed = drop != review.unmarked_drops.end();
        BOOST_CHECK_EQUAL(is_listed, std::abs(drop_at(index)) >= 4 && index != mistake.index);
        if (is_listed && drop->why != Why::second_thoughts) {
            BOOST_CHECK_EQUAL(drop->why == Why::other_side,
                              game.moves()[index].color == Color::white);
        }
        for (const review::Candidate& candidate : review.candidates[index]) {
            if (candidate.line.front() == game.moves()[index].move)
                BOOST_CHECK_EQUAL(candidate.points_lost, review.points_lost[index]);
        }
    }
}

BOOST_AUTO_TEST_CASE(only_a_drop_larger_than_a_mistake_is_excused) {
    const review::ReviewedGame subject = review::load_for_review(
        records::GameSource::of_bytes("(;SZ[7];B[aa];W[dd];B[ba];W[cc])"), {});
    review::Review review{
        .outlooks = {{.lead = 0}, {.lead = -6}, {.lead = -6}, {.lead = -15}, {.lead = -15}},
        .mistakes = {{.index = 0, .played = subject.game.moves()[0], .points_lost = 6}},
        .unmarked_drops = {{2, review::UnmarkedDrop::Why::same_fight, 0}}};
    BOOST_CHECK_EQUAL(review::largest_unmarked_text(subject, review, Color::black),
                      "The chart has a drop for Black at move 3. Not marked: move 1 is a mistake "
                      "in the same fight.");
    BOOST_CHECK_EQUAL(review::largest_unmarked_text(subject, review, Color::white), "");
    review.mistakes.front().points_lost = 10;
    BOOST_CHECK_EQUAL(review::largest_unmarked_text(subject, review, Color::black), "");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
