#include "kosumi/explain/hint.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/move_effect.hpp"
#include "kosumi/explain/move_judge.hpp"
#include "kosumi/explain/pass_text.hpp"
#include "kosumi/explain/stronger_player.hpp"
#include "kosumi/play/endgame.hpp"
#include "kosumi/scoring/stage.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kosumi::explain {
namespace {

constexpr JudgeBudget hint_budget{.playouts = 200};

class Adviser {
public:
    Adviser(const Game& game, Color color, scoring::Scorer& scorer, const nn::Evaluator& evaluator)
        : game_{game}, color_{color}, scorer_{scorer}, is_expert_{evaluator.is_expert()},
          judge_{game,
                 color,
                 evaluator,
                 {.playouts = evaluator.affordable(hint_budget.playouts, game.size())}} {}

    /// Near the end every move looks alike to a search, so the rules for passing decide.
    bool is_time_to_pass() {
        if (is_wide_open(game_.board()) || !scoring::is_nearly_finished(game_, judge_.overview()))
            return false;
        const play::Probe probe = [&](Color mover, std::vector<search::Ban> bans) {
            return search::Search{scorer_.evaluator(), hint_budget.memory_bytes, 0}.run(
                game_, mover, {.playouts = hint_budget.playouts, .bans = std::move(bans)});
        };
        // The rules compare the searches' leads, so all must come from one network.
        ending_ = play::decide_endgame(game_, {.color = color_},
                                       is_expert_ ? probe(color_, {}) : judge_.overview(), scorer_,
                                       probe);
        constexpr double clear_loss = 2;
        return ending_->move.is_pass() && !(is_expert_ && cost_of_pass() > clear_loss);
    }

    Move good_move() {
        constexpr double tolerance = 1;
        constexpr std::size_t moves_tried = 4;
        const std::vector<Move> likely =
            judge_.likeliest(stronger_player(game_, color_)(game_.position(color_)), moves_tried);
        for (const Move move : likely) judge_.trial(move);
        if (ending_ && judge_.points_lost(ending_->move) <= tolerance) return ending_->move;
        for (const Move move : likely) {
            if (judge_.points_lost(move) <= tolerance) return move;
        }
        const Move best = judge_.best().move();
        return best.is_pass() && !likely.empty() ? likely.front() : best;
    }

    /// Why the move is good, as a sentence that begins with a space. Empty if no reason is certain.
    std::string reason_for(Move move) {
        const std::string effect =
            move_effect(game_.board(), color_, move, judge_.trial(move).ownership);
        if (!effect.empty()) return fmt::format(" It {}.", effect);
        using Kind = play::Unfinished::Kind;
        if (!ending_ || ending_->move != move) return "";
        if (ending_->unfinished.kind == Kind::open_border)
            return " The border is still open there.";
        if (ending_->unfinished.kind == Kind::forced_connection)
            return " It fills a neutral point, and helps to force a connection.";
        return ending_->unfinished.kind == Kind::neutral_point ? " It fills a neutral point." : "";
    }

    double cost_of_pass() { return judge_.points_lost(Move::pass()); }

private:
    const Game& game_;
    Color color_;
    scoring::Scorer& scorer_;
    bool is_expert_;
    MoveJudge judge_;
    std::optional<play::Decision> ending_;
};

std::string lead_text(const Game& game, const scoring::Verdict& verdict) {
    const double margin = std::abs(verdict.black_margin);
    const std::string_view leader =
        color_name(verdict.black_margin > 0 ? Color::black : Color::white);
    const std::string komi = fmt::format("komi {} included", format_number(game.komi()));
    if (verdict.is_finished)
        return fmt::format("A count now would be {}, {}.", result_text(verdict.black_margin), komi);
    if (margin < 1) return fmt::format("Estimate: the game is about even, {}.", komi);
    return fmt::format("Estimate: {} leads by about {}, {}.", leader,
                       count_of(std::lround(margin), "point"), komi);
}

} // namespace

bool is_wide_open(const Board& board) {
    return 2 * (board.points() - board.stones().dilated()).size() > board.area();
}

Hint give_hint(const Game& game, Color color, scoring::Scorer& scorer,
               const nn::Evaluator& evaluator) {
    Adviser adviser{game, color, scorer, evaluator};
    const Move move = adviser.is_time_to_pass() ? Move::pass() : adviser.good_move();
    if (move.is_pass()) return {move, "Hint: pass. No move gains anything now."};
    return {move, fmt::format("Hint: try {}.{}", to_string(move), adviser.reason_for(move))};
}

std::optional<Hint> warn_of_pass(const Game& game, Color color, scoring::Scorer& scorer,
                                 bool is_thorough) {
    constexpr double least_cost = 3;
    // Nobody has asked for this, so it must not keep the person waiting for an expert.
    Adviser adviser{game, color, scorer, scorer.evaluator()};
    const bool is_open = is_wide_open(game.board());
    if (!is_open &&
        (!is_thorough || adviser.is_time_to_pass() || adviser.cost_of_pass() < least_cost)) {
        return std::nullopt;
    }
    const Move move = adviser.good_move();
    if (move.is_pass()) return std::nullopt;
    const std::string why =
        is_open ? describe({play::Unfinished::Kind::open_board})
                : fmt::format("a pass now gives away about {}",
                              count_of(std::lround(adviser.cost_of_pass()), "point"));
    return Hint{move, fmt::format("Keep playing: {}. Try {}.{}", why, to_string(move),
                                  adviser.reason_for(move))};
}

ScoreEstimate estimate_score(const Game& game, scoring::Scorer& scorer) {
    const scoring::Verdict verdict = scorer.verdict(game);
    ScoreEstimate estimate{.text = lead_text(game, verdict)};
    if (verdict.is_finished) {
        estimate.territory = verdict.count.territory;
        estimate.dead = verdict.status.dead;
        return estimate;
    }
    constexpr float likely_owned = 0.4F;
    const Board& board = game.board();
    for (const Point point : board.points()) {
        if (std::abs(verdict.likely_owners[point]) < likely_owned) continue;
        const Color owner = verdict.likely_owners[point] > 0 ? Color::black : Color::white;
        if (board.has(owner, point)) continue;
        estimate.territory[owner].insert(point);
        if (board.has_stone(point)) estimate.dead.insert(point);
    }
    return estimate;
}

} // namespace kosumi::explain
