#include "suspect.hpp"

#include "candidates.hpp"

#include <cmath>

namespace kosumi::review {
namespace {

constexpr std::size_t stronger_moves_tried = 4;

PointSet changing_hands(const Board& board, const explain::Trial& first,
                        const explain::Trial& second) {
    const auto change_at = [&](Point point) {
        return std::abs(first.ownership[point] - second.ownership[point]);
    };
    // A mistake may only shift the odds of a big group, so the measure is the greatest change.
    float greatest = 0;
    for (const Point point : board.points()) greatest = std::max(greatest, change_at(point));
    PointSet points;
    for (const Point point : board.points()) {
        if (change_at(point) > std::min(greatest / 2, 0.7F)) points.insert(point);
    }
    return points;
}

} // namespace

bool is_same_fight(const Suspect& first, const Suspect& second) {
    constexpr int moves_of_a_skirmish = 8;
    constexpr int moves_of_a_fight = 40;
    const Move better = first.mistake.better_line.front();
    const Move other_better = second.mistake.better_line.front();
    // A big point that both players overlook for a while is one lesson, not three.
    if (better == other_better) return true;
    const int moves_apart = std::abs(first.mistake.index - second.mistake.index);
    if (moves_apart <= moves_of_a_skirmish && explain::are_close(better, other_better)) return true;
    const int shared = (first.stakes & second.stakes).size();
    return moves_apart <= moves_of_a_fight &&
           3 * shared > std::max(first.stakes.size(), second.stakes.size()) &&
           2 * shared > std::min(first.stakes.size(), second.stakes.size());
}

bool Evidence::is_convincing() const {
    constexpr double least_beyond_doubt = 2;
    // In a wild fight both moves are judged roughly, but a still larger loss is nearly always real.
    constexpr double most_doubt = 22;
    // A move that the search itself did not favour may only have been lucky in its trial.
    const double doubt = std::min(0.75 * spread * (support < 0.5 ? 1.5 : 1), most_doubt);
    // A search steers towards the positions that its network misjudges. So a loss that only the
    // search sees counts only if its playouts agree.
    const bool is_read_out = support >= 0.75 && loss >= 2 * spread;
    return loss - doubt >= least_beyond_doubt && (4 * loss_at_a_glance >= loss || is_read_out);
}

Suspect examine_move(const Game& game, const Suspect& suspect, const nn::Evaluator& evaluator,
                     const play::RankPolicy& stronger, const explain::JudgeBudget& budget) {
    const int index = suspect.mistake.index;
    const auto [color, move] = game.moves()[index];
    const Game before = explain::game_after(game, index);
    explain::MoveJudge judge{before, color, evaluator, budget};
    const explain::Trial& played = judge.trial(move);

    const ByPoint<float> chances = stronger(before.position(color));
    double saved = 0;
    double chance_of_any = 0;
    for (const Move other : judge.likeliest(chances, stronger_moves_tried)) {
        saved += chances[other.point()] * std::max(0.0, judge.trial(other).lead - played.lead);
        chance_of_any += chances[other.point()];
    }

    const explain::Trial& best = judge.best();
    const double loss = judge.points_lost(move);
    const double avoidable = chance_of_any > 0 ? saved / chance_of_any : 0;
    const Evidence evidence{.loss = suspect.is_examined() ? std::min(loss, suspect.loss()) : loss,
                            .loss_at_a_glance = best.lead_at_a_glance - played.lead_at_a_glance,
                            .spread = (best.lead_deviation + played.lead_deviation) / 2,
                            .support = judge.share_of_visits(best.move())};
    return {.mistake = {.index = index,
                        .played = {color, move},
                        .points_lost = static_cast<int>(std::lround(loss)),
                        .better_line = best.line,
                        .played_line = played.line},
            .avoidable_loss = std::min(avoidable, loss),
            .stakes = changing_hands(before.board(), best, played),
            .is_convincing = evidence.is_convincing(),
            .candidates = candidates_of(judge),
            .played = played,
            .better = best};
}

std::vector<Suspect> most_avoidable(std::vector<Suspect> suspects, int most, int per_fight) {
    std::stable_sort(suspects.begin(), suspects.end(),
                     [](const Suspect& left, const Suspect& right) {
                         return std::pair{left.is_convincing, left.avoidable_loss} >
                                std::pair{right.is_convincing, right.avoidable_loss};
                     });
    std::vector<Suspect> chosen;
    for (Suspect& suspect : suspects) {
        if (std::ssize(chosen) == most) break;
        const auto is_alike = [&](const Suspect& other) { return is_same_fight(suspect, other); };
        if (std::count_if(chosen.begin(), chosen.end(), is_alike) < per_fight)
            chosen.push_back(std::move(suspect));
    }
    return chosen;
}

} // namespace kosumi::review
