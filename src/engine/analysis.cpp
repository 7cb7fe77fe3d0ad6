#include "kosumi/engine/analysis.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/play/rank_policy.hpp"
#include "kosumi/scoring/analysis_request.hpp"
#include "kosumi/scoring/estimate.hpp"
#include "kosumi/search/balance.hpp"
#include "kosumi/search/shown_report.hpp"

namespace kosumi::engine {
namespace {

bool is_movers_view(std::optional<View> view, Color mover) {
    return view != (mover == Color::black ? View::white : View::black);
}

/// The ways to turn the board that leave the stones and the legal moves where they are.
std::vector<Symmetry> symmetries_of(const Game& game, Color mover) {
    const Board& board = game.board();
    const std::array kinds{board.stones(Color::black), board.stones(Color::white),
                           game.legal_among(mover, board.empty_points())};
    std::vector<Symmetry> found;
    for (int index = 0; index < Symmetry::count_on(game.size()); ++index) {
        const auto is_kept = [&](const PointSet& points) {
            PointSet image;
            for (const Point point : points)
                image.insert(Symmetry{index}.apply(point, game.size()));
            return image == points;
        };
        if (std::all_of(kinds.begin(), kinds.end(), is_kept)) found.emplace_back(index);
    }
    return found;
}

/// The levels that play like a person make their reports without a search.
Evaluation evaluation_behind(const search::Report& report) {
    if (report.evaluation) return *report.evaluation;
    return {.policy = {},
            .ownership = report.ownership,
            .win_rate = static_cast<float>(report.win_rate),
            .lead = static_cast<float>(report.lead)};
}

double mean_utility(const search::Report& report, double own_utility) {
    double sum = own_utility;
    for (const search::MoveReport& move : report.moves)
        sum += static_cast<double>(move.visits) * move.utility;
    return sum / static_cast<double>(report.visits + 1);
}

} // namespace

Analysis::Analysis(AnalysisRequest request, Game game, Color mover, std::string_view kernel)
    : request_{std::move(request)}, game_{std::move(game)}, mover_{mover},
      is_for_mover_{is_movers_view(request_.preferences.view, mover)}, symmetries_(1) {
    // Someone who picks the moves wants those very ones searched.
    if (request_.preferences.merges_symmetric_moves && request_.bans.empty())
        symmetries_ = symmetries_of(game_, mover);
    if (const auto& ranks = request_.preferences.human_ranks) {
        human_policy_ =
            play::RankPolicy{static_cast<double>((*ranks)[mover]), kernel}(game_.position(mover));
    }
}

search::Request Analysis::search_request(scoring::Scorer& scorer) const {
    const Preferences& preferences = request_.preferences;
    search::Request request =
        scoring::for_analysis({.bans = request_.bans,
                               .white_advantage = preferences.white_advantage(mover_).value_or(0),
                               .root_width = preferences.root_width,
                               .is_detailed = true},
                              game_, mover_, scorer);
    // Of the moves that are alike, the one in the upper right is searched.
    PointSet copies;
    for (const Symmetry symmetry : symmetries_) {
        for (const Point point : game_.board().empty_points()) {
            if (image_of(point, symmetry).point().index() > point.index()) copies.insert(point);
        }
    }
    if (!copies.empty()) request.bans.push_back({mover_, copies});
    return request;
}

search::Report Analysis::without_search(const nn::Evaluator& evaluator,
                                        scoring::Scorer& scorer) const {
    Position position = game_.position(mover_);
    position.white_advantage = request_.preferences.white_advantage(mover_).value_or(0);
    const search::Balance balance{evaluator, position, {}};
    const int symmetries = evaluator.is_costly(game_.size()) ? 1 : Symmetry::count;
    const Evaluation evaluation =
        balance.restored(evaluator.average(balance.shown(position), symmetries), position);
    const Evaluation value = game_.is_over()
                                 ? scoring::final_count(game_, mover_, scorer).value_or(evaluation)
                                 : evaluation;
    return {.color = mover_,
            .win_rate = value.win_rate,
            .lead = value.lead,
            .ownership = value.ownership,
            .is_by_expert = evaluator.is_expert(),
            .forecast =
                std::make_shared<search::Forecast>(search::forecast_of(value, game_.board())),
            .evaluation = std::make_shared<Evaluation>(evaluation)};
}

bool Analysis::play_out_fights(const search::Report& report, const scoring::Scorer& scorer,
                               const std::function<bool()>& should_stop) {
    // With fewer, the games would end before they showed anything.
    constexpr std::int64_t fewest_visits = 64;
    constexpr std::int64_t playouts_per_visit = 2;
    // The games know nothing of bans or of a stronger side, and a count needs no second opinion.
    const bool is_plain = request_.bans.empty() && !game_.has_just_passed(opponent(mover_)) &&
                          request_.preferences.white_advantage(mover_).value_or(0) == 0;
    const std::int64_t visits = report.visits + 1;
    if (!is_plain || visits < fewest_visits) return true;
    if (!trial_) trial_ = std::make_unique<scoring::FightTrial>(game_, report, scorer.evaluator());
    return trial_->play(playouts_per_visit * visits, should_stop);
}

search::Report Analysis::read_out(search::Report report, scoring::Scorer& scorer) const {
    if (trial_) report = trial_->applied_to(std::move(report));
    // Beside a shorter search, exact reading would take most of the time.
    constexpr std::int64_t fewest_visits = 400;
    // No input is read meanwhile. The scorer takes this for a slow computer's time.
    constexpr double seconds = 0.1;
    // A game that is over has the count's ownership already.
    if (request_.wants_ownership && report.visits + 1 >= fewest_visits && !game_.is_over())
        report.ownership =
            scoring::corrected(report, scorer.status_within(game_, seconds)).ownership;
    return report;
}

AnalysisResult Analysis::result(const search::Report& searched) const {
    const search::Report report = search::as_shown(searched, game_.board());
    const Evaluation evaluation = evaluation_behind(report);
    const search::Forecast unsearched = search::forecast_of(evaluation, game_.board());
    search::Forecast forecast = report.forecast ? *report.forecast : unsearched;
    forecast.ownership = report.ownership;
    const double own_utility = 2 * evaluation.win_rate - 1;

    AnalysisResult result{.mover = mover_,
                          .root = figures({.visits = report.visits + 1,
                                           .win_rate = report.win_rate,
                                           .lead = report.lead,
                                           .utility = mean_utility(report, own_utility)},
                                          forecast, false),
                          .raw = {.visits = 1,
                                  .win_rate = rate(evaluation.win_rate),
                                  .lead = margin(evaluation.lead),
                                  .utility = margin(own_utility),
                                  .score_deviation = unsearched.score_deviation,
                                  .no_result = unsearched.no_result},
                          .moves = moves_of(report, forecast)};
    if (request_.wants_policy) result.policy = policy_list(evaluation.policy);
    if (request_.wants_policy && human_policy_) result.human_policy = policy_list(*human_policy_);
    return result;
}

Figures Analysis::figures(const search::MoveReport& values, const search::Forecast& forecast,
                          bool is_move, Symmetry symmetry) const {
    const auto listed = [&](const ByPoint<float>& numbers, double factor) {
        ByPoint<float> turned;
        for (const Point point : game_.board().points())
            turned[image_of(point, symmetry).point()] = numbers[point];
        std::vector<float> list;
        for (const Move move : points_in_reading_order(game_.size()))
            list.push_back(static_cast<float>(factor) * turned[move.point()]);
        return list;
    };
    Figures figures{.visits = values.visits,
                    .win_rate = rate(values.win_rate),
                    .lead = margin(values.lead),
                    .utility = margin(values.utility),
                    .score_deviation = forecast.score_deviation};
    if (request_.wants_no_result) figures.no_result = forecast.no_result;
    if (is_move ? request_.wants_move_ownership : request_.wants_ownership)
        figures.ownership = listed(forecast.ownership, margin(1));
    if (is_move ? request_.wants_move_ownership_deviation : request_.wants_ownership_deviation)
        figures.ownership_deviation = listed(forecast.ownership_deviation, 1);
    return figures;
}

AnalysedMove Analysis::describe(const search::MoveReport& move, const search::Report& report,
                                const search::Forecast& at_root, Symmetry symmetry) const {
    // Nothing is known about an untried move, so it gets the position's values, with no confidence.
    const search::MoveReport values = move.visits > 0
                                          ? move
                                          : search::MoveReport{.win_rate = report.win_rate,
                                                               .lead = report.lead,
                                                               .utility = 2 * report.win_rate - 1,
                                                               .uncertainty = report.win_rate};
    AnalysedMove analysed{
        figures(values, move.forecast ? *move.forecast : at_root, true, symmetry)};
    analysed.move = image_of(move.move, symmetry);
    if (analysed.move != move.move) analysed.symmetry_of = move.move;
    analysed.prior = report.evaluation ? report.evaluation->policy[move.move.point()] : move.prior;
    if (human_policy_) analysed.human_prior = (*human_policy_)[analysed.move.point()];
    analysed.win_rate_bound = rate(values.win_rate - values.uncertainty);
    analysed.utility_bound = margin(values.utility - 2 * values.uncertainty);
    analysed.selection_value = move.visits;
    if (move.move == report.moves.front().move) {
        for (const search::MoveReport& other : report.moves)
            analysed.selection_value = std::max(analysed.selection_value, other.visits + 1);
    }
    const std::size_t length = request_.preferences.line_length.value_or(move.line.size()) + 1;
    for (const Move step : std::span{move.line}.first(std::min(length, move.line.size())))
        analysed.line.push_back(image_of(step, symmetry));
    if (request_.wants_line_visits) {
        analysed.line_visits = move.line_visits;
        analysed.line_visits.resize(analysed.line.size(), move.visits);
    }
    return analysed;
}

std::vector<AnalysedMove> Analysis::moves_of(const search::Report& report,
                                             const search::Forecast& at_root) const {
    const std::size_t worth_showing =
        request_.hides_flukes ? well_visited_moves(report) : report.moves.size();
    std::vector<AnalysedMove> moves;
    PointSet listed;
    for (std::size_t i = 0; i < report.moves.size(); ++i) {
        const search::MoveReport& move = report.moves[i];
        const bool is_shown = i < worth_showing && move.visits > 0;
        for (const Symmetry symmetry : symmetries_) {
            if (moves.size() >= request_.max_moves) return moves;
            if (!is_shown && moves.size() >= request_.min_moves) break;
            const Point image = image_of(move.move, symmetry).point();
            if (listed.contains(image)) continue;
            listed.insert(image);
            moves.push_back(describe(move, report, at_root, symmetry));
        }
    }
    return moves;
}

std::vector<double> Analysis::policy_list(const ByPoint<float>& chances) const {
    // Clients take only a positive number for a legal move.
    constexpr double least_chance = 1e-10;
    std::vector<Move> moves = points_in_reading_order(game_.size());
    moves.push_back(Move::pass());
    std::vector<double> values;
    double total = 0;
    for (const Move move : moves) {
        const bool is_legal = move.is_pass() || game_.check(mover_, move) == MoveResult::ok;
        values.push_back(is_legal ? chances[move.point()] + least_chance : -1);
        if (is_legal) total += values.back();
    }
    for (double& value : values) {
        if (value > 0) value /= total;
    }
    return values;
}

Move Analysis::image_of(Move move, Symmetry symmetry) const {
    return move.is_pass() ? move : Move{symmetry.apply(move.point(), game_.size())};
}

std::size_t well_visited_moves(const search::Report& report) {
    // Sabaki graphs the highest win rate of any move shown, which must not be a fluke.
    constexpr int most_visits_ratio = 30;
    std::size_t count = 0;
    while (count < report.moves.size() &&
           report.moves[count].visits * most_visits_ratio > report.moves.front().visits) {
        ++count;
    }
    return count;
}

} // namespace kosumi::engine
