#include "kosumi/scoring/scorer.hpp"

#include "kosumi/scoring/estimate.hpp"
#include "kosumi/scoring/fight_trial.hpp"
#include "kosumi/scoring/stage.hpp"

#include <cmath>
#include <limits>

namespace kosumi::scoring {
namespace {

/// Black's, rounded to a margin that this komi allows.
double rounded_margin(const Game& game, const search::Report& report) {
    // The network sees no komi larger than the board.
    const double komi = game.komi() + game.compensation();
    const double limit = game.board().area() + 1;
    return std::round(sign(report.color) * report.lead + std::clamp(komi, -limit, limit)) - komi;
}

} // namespace

const Status& Scorer::status(const Game& game) {
    return status_within(game, std::numeric_limits<double>::infinity());
}

const Status& Scorer::status_within(const Game& game, double seconds) {
    seconds = std::min(seconds, most_seconds_);
    const Rules& rules = game.rules();
    const Key key{game.board().hash(), game.size(), rules.removes_dead_stones, rules.counting};
    if (key != judged_ || (status_.was_cut_short && seconds > seconds_for_judging_)) {
        status_ = judge_stones(game.board(), rules, evaluator_, Care::thorough, seconds);
        judged_ = key;
        seconds_for_judging_ = seconds;
    }
    return status_;
}

bool Scorer::is_finished(const Game& game) {
    const Status& stones = status(game);
    // Borders may all be closed while a big chain is about to be captured.
    const PointSet living = game.board().stones() - stones.dead - stones.proved;
    return scoring::is_finished(game, stones, count(game)) &&
           (game.is_over() || prove_captures(game.board(), game.to_move(), living).empty());
}

Verdict Scorer::verdict(const Game& game) {
    Verdict verdict{.status = status(game), .count = count(game), .is_finished = is_finished(game)};
    if (verdict.is_finished) {
        verdict.black_margin = verdict.count.black_margin();
        return verdict;
    }
    const search::Report report = estimate(game, verdict.status, evaluator_, threads());
    verdict.black_margin = rounded_margin(game, report);
    for (const Point point : game.board().points())
        verdict.likely_owners[point] =
            static_cast<float>(sign(report.color)) * report.ownership[point];
    const PointSet open = wide_open_ground(game.board(), verdict.status, verdict.count);
    verdict.count.neutral |= open;
    for (const Color color : both_colors) {
        verdict.count.territory[color] -= open;
        verdict.count.sums[color].territory = verdict.count.territory[color].size();
    }
    return verdict;
}

std::optional<double> Scorer::clear_win(const Game& game, Color color) const {
    // A result that a person did not concede needs more room for error than a resignation.
    double benefit_of_doubt = 5;
    const Board& board = game.board();
    const search::Report report =
        quick_estimate(game, judge_stones(board, game.rules(), evaluator_), evaluator_);
    // The next game is waiting, so there is no time to play big fights out. The loser wins them.
    for (const Point stone : doubtful_groups(board, report))
        benefit_of_doubt += 1 + (report.color == color ? 1 : -1) * double{report.ownership[stone]};
    if (!is_clearly_lost(game, report, opponent(color), benefit_of_doubt)) return std::nullopt;
    const double margin = rounded_margin(game, report);
    return sign(color) * margin > 0 ? std::optional{margin} : std::nullopt;
}

} // namespace kosumi::scoring
