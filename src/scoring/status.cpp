#include "kosumi/scoring/status.hpp"

#include "kosumi/scoring/stage.hpp"
#include "layout.hpp"
#include "reconcile.hpp"
#include "seki.hpp"

#include <limits>

namespace kosumi::scoring {
namespace {

/// About half a second. Only a fight that the network is unsure of gets more than a little of it.
constexpr double most_reading_steps = 600'000;
/// A quarter of what a desktop computer does, so that a slow one keeps to its time too.
constexpr double reading_steps_per_second = 250'000;
/// Each takes two evaluations by the network.
constexpr double symmetries_per_second = 160;

/// Reading's answer where it has one. Elsewhere, the groups that look as if they were in seki.
PointSet stones_in_seki(const Board& board, const PointSet& dead, const Proofs& proofs) {
    const Layout layout{board, dead};
    PointSet seki = find_seki(board, dead) | proofs.seki;
    for (const Color color : both_colors) {
        seki |= layout.group_of(color, proofs.seki & board.stones(color));
    }
    return seki - proofs.alive;
}

} // namespace

Status judge_stones(const Board& board, const Rules& rules, const nn::Evaluator& evaluator,
                    Care care) {
    return judge_stones(board, rules, evaluator, care, std::numeric_limits<double>::infinity());
}

Status judge_stones(const Board& board, const Rules& rules, const nn::Evaluator& evaluator,
                    Care care, double seconds) {
    // Passes have lifted any ko ban.
    Board passed = board;
    passed.play(Color::black, Move::pass());
    const double symmetries =
        std::clamp<double>(seconds * symmetries_per_second, 1, Symmetry::count);
    Evidence evidence{passed, evaluator, static_cast<int>(symmetries)};
    const bool is_ready = is_ready_to_judge(passed, evidence.ownership);

    const auto guess_dead = [&] {
        PointSet dead = evidence.likely_dead(passed);
        if (is_ready && care == Care::thorough) dead = reconcile(passed, evidence, dead);
        return without_contradictions(passed, evidence, dead);
    };
    Status status{.dead = guess_dead()};
    Proofs proofs;
    if (care == Care::thorough) {
        const double steps = std::min(most_reading_steps, seconds * reading_steps_per_second);
        status.was_cut_short = steps < most_reading_steps;
        const Evidence before_reading = evidence;
        const PointSet first_guess = status.dead;
        const PointSet certain = evidence.certain_stones(passed);
        auto budget = static_cast<std::int64_t>(steps);
        // Reading trusts the stones that the guess calls alive. If its results lead to the death of
        // one of those, they are void, and it starts again with fewer stones to trust.
        for (PointSet doubted = first_guess;; doubted |= status.dead) {
            proofs = prove_stones(passed, rules.counting, {doubted, certain}, budget);
            evidence = before_reading;
            evidence.accept(passed, proofs);
            const bool is_confirmed =
                (first_guess & proofs.stones()) == proofs.dead && proofs.unsettled.empty();
            status.dead = is_confirmed ? first_guess : guess_dead();
            if (!(status.dead - doubted).intersects(proofs.premises)) break;
        }
    }
    if (!rules.removes_dead_stones) status.dead = {};
    status.seki = is_ready ? stones_in_seki(passed, status.dead, proofs) : proofs.seki;
    status.ownership = evidence.ownership;
    status.proved = evidence.proved;
    status.seki_losing_moves = proofs.seki_losing_moves;
    return status;
}

} // namespace kosumi::scoring
