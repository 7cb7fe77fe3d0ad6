#include "kosumi/review/game_study.hpp"

#include "diagnosis.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/play/move_choice.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/support/version.hpp"
#include "suspect.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <map>

namespace kosumi::review {
namespace {

/// Raise it with any change to what a study finds, so that stored ones are made anew.
constexpr int study_method = 1;
constexpr std::int64_t usual_study_playouts = 15;
constexpr int effort_for_a_lesson = 8;
constexpr std::size_t memory_for_a_playout = 16 << 10;
constexpr double least_glimpsed_loss = 2;
/// The network's own favourite is searched only if the lead drops this far across it.
constexpr double least_glimpsed_loss_of_favourite = 5;
constexpr double least_loss_of_a_lapse = 2.5;

/// What the network makes of a move without a search.
struct Glimpse {
    ByPoint<float> policy;
    double points_lost = 0;
    bool is_suspect = false;
};

Glimpse glimpse(const nn::Evaluator& evaluator, const Position& before, Move move,
                Symmetry symmetry) {
    const auto lead_after = [&](Move tried) {
        Position next = before;
        next.play(tried);
        return -evaluator.evaluate(next, symmetry).lead;
    };
    const Evaluation evaluation = evaluator.evaluate(before, symmetry);
    const Move favourite = play::likeliest_move(evaluation, before.board);
    if (move == favourite) {
        return {evaluation.policy, 0,
                evaluation.lead - lead_after(move) >= least_glimpsed_loss_of_favourite};
    }
    // These are two estimates of the same lead, and their mean is less noisy than either.
    const double loss = (evaluation.lead + lead_after(favourite)) / 2 - lead_after(move);
    return {evaluation.policy, std::max(0.0, loss), loss >= least_glimpsed_loss};
}

explain::MoveJudge judge_of(const Game& before, Color color, const nn::Evaluator& evaluator,
                            std::int64_t playouts, std::uint64_t seed) {
    const std::size_t memory = std::clamp<std::size_t>(
        memory_for_a_playout * static_cast<std::size_t>(playouts), 1 << 20, 64 << 20);
    return {before, color, evaluator, {playouts, memory, seed}};
}

/// With nothing left to play, a loss from passing is the search's noise.
bool is_timely_pass(const Game& before, Move move, const nn::Evaluator& evaluator) {
    return move.is_pass() && scoring::Scorer{evaluator.stand_in()}.is_finished(before);
}

/// While both sides overlook one point, each loses it at every move. The ledger charges it once.
class Ledger {
public:
    double charge(Weakness kind, int index, const explain::Trial& played,
                  const explain::Trial& better) {
        constexpr int longest_oversight = 20;
        const double loss = better.lead - played.lead;
        double given_back = 0;
        if (const auto last = latest_.find(kind);
            last != latest_.end() && index - last->second.index <= longest_oversight &&
            explain::are_close(last->second.better, better.move())) {
            given_back = std::clamp(better.lead - last->second.lead_after, 0.0, last->second.loss);
        }
        latest_[kind] = {index, better.move(), played.lead, std::max(loss, given_back)};
        return std::max(0.0, loss - given_back);
    }

private:
    struct Entry {
        int index = 0;
        Move better{};
        double lead_after = 0;
        double loss = 0;
    };
    std::map<Weakness, Entry> latest_;
};

} // namespace

double GameStudy::cost_of(Weakness kind) const {
    double sum = 0;
    for (const Lapse& lapse : lapses) sum += lapse.kind == kind ? lapse.points : 0;
    return sum;
}

std::int64_t Tutor::playouts_for(int effort, BoardSize size) const {
    return playouts_ ? std::int64_t{*playouts_} * effort
                     : evaluator_.affordable(usual_study_playouts * effort, size);
}

GameStudy Tutor::study(const Game& game, Color color, const play::RankEstimator& estimator) const {
    GameStudy study{.points_lost = std::vector<double>(game.moves().size()),
                    .rank = estimator.examine(game, color)};
    Ledger ledger;
    const auto examine = [&](const Game& before, Move move) {
        const int index = before.move_count();
        const Position position = before.position(color);
        const Glimpse first = glimpse(evaluator_, position, move, Symmetry{index / 2});
        if (!first.is_suspect) return move.is_pass() ? 0 : first.points_lost;

        explain::MoveJudge judge =
            judge_of(before, color, evaluator_, playouts_for(1, game.size()), seed_);
        const Move best = judge.overview().moves.front().move;
        if (best == move || is_timely_pass(before, move, evaluator_)) return 0.0;
        const explain::Trial& played = judge.trial(move);
        const explain::Trial& better = judge.trial(best);
        const double loss = better.lead - played.lead;
        if (loss < least_loss_of_a_lapse) return std::max(0.0, loss);
        const std::vector<Diagnosis> found = diagnose(position, first.policy, played, better);
        for (const Diagnosis& diagnosis : found) {
            const Weakness kind = weakness_of(diagnosis.fault);
            const double points = ledger.charge(kind, index, played, better);
            study.lapses.push_back({kind, index, points / static_cast<double>(found.size())});
        }
        return loss;
    };
    Game before = explain::game_after(game, 0);
    for (const auto& [mover, move] : game.moves()) {
        if (mover == color) study.points_lost[before.move_count()] = examine(before, move);
        if (before.replay(mover, move) != MoveResult::ok) throw std::logic_error{"replay"};
    }
    return study;
}

std::optional<Lesson> Tutor::confirm(const Game& game, const Lapse& lapse) const {
    const auto [color, move] = game.moves().at(lapse.index);
    const Game before = explain::game_after(game, lapse.index);
    explain::MoveJudge judge =
        judge_of(before, color, evaluator_, playouts_for(effort_for_a_lesson, game.size()), seed_);
    const double loss = judge.points_lost(move);
    if (loss < least_loss_of_mistake) return std::nullopt;
    const explain::Trial& played = judge.trial(move);
    const explain::Trial& better = judge.best();
    const Position position = before.position(color);
    const ByPoint<float> policy = evaluator_.evaluate(position, Symmetry{}).policy;
    for (const Diagnosis& diagnosis : diagnose(position, policy, played, better)) {
        if (weakness_of(diagnosis.fault) != lapse.kind) continue;
        return Lesson{diagnosis,
                      {.index = lapse.index,
                       .played = {color, move},
                       .points_lost = static_cast<int>(std::lround(loss)),
                       .better_line = better.line,
                       .played_line = played.line}};
    }
    return std::nullopt;
}

std::string Tutor::signature(BoardSize size) const {
    // A network is known by what it answers, whatever its file is called.
    Position position{.board = Board{size}};
    position.play(Point::at(1, 1));
    const Evaluation evaluation = evaluator_.evaluate(position, Symmetry{});
    std::uint64_t network = std::bit_cast<std::uint32_t>(evaluation.lead);
    for (const Point point : position.board.points())
        network = mix_bits(network + std::bit_cast<std::uint32_t>(evaluation.ownership[point]));
    return fmt::format("{} method {} network {:x} playouts {} {} seed {}", version, study_method,
                       network, playouts_for(1, size), playouts_for(effort_for_a_lesson, size),
                       seed_);
}

} // namespace kosumi::review
