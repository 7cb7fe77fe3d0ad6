#include "kosumi/scoring/scorer.hpp"

#include "kosumi/search/search.hpp"
#include "stage.hpp"

#include <cmath>

namespace kosumi::scoring {
namespace {

search::Report look_ahead(const search::Evaluator& evaluator, const Game& game) {
    const Color mover = game.to_move();
    return search::Search{evaluator, 1 << 20, 0}.run(
        game, mover, {.playouts = 64, .bans = {search::Ban::of_pass(mover)}});
}

/// Rounded to a margin that this komi allows.
double estimated_margin(const Game& game, const search::Report& report) {
    // The network sees no komi larger than the board.
    const double komi = game.komi() + game.compensation();
    const double limit = game.board().area() + 1;
    return std::round(sign(report.color) * report.lead + std::clamp(komi, -limit, limit)) - komi;
}

} // namespace

const Status& Scorer::status(const Game& game) {
    const Key key{game.board().hash(), game.size(), game.rules().removes_dead_stones};
    if (key != judged_) status_ = judge_stones(game.board(), game.rules(), evaluator_);
    judged_ = key;
    return status_;
}

Verdict Scorer::verdict(const Game& game) {
    Verdict verdict{.status = status(game), .count = count(game)};
    verdict.is_finished = is_finished(game, verdict.status, verdict.count);
    verdict.black_margin = verdict.is_finished
                               ? verdict.count.black_margin()
                               : estimated_margin(game, look_ahead(evaluator_, game));
    return verdict;
}

std::optional<double> Scorer::clear_win(const Game& game, Color color) const {
    // A result that a person did not concede needs more room for error than a resignation.
    constexpr double benefit_of_doubt = 5;
    const search::Report report = look_ahead(evaluator_, game);
    if (!is_clearly_lost(game, report, opponent(color), benefit_of_doubt)) return std::nullopt;
    const double margin = estimated_margin(game, report);
    return sign(color) * margin > 0 ? std::optional{margin} : std::nullopt;
}

} // namespace kosumi::scoring
