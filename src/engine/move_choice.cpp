#include "kosumi/engine/move_choice.hpp"

#include "kosumi/support/math.hpp"

namespace kosumi::engine {

Move pick_move(const search::Report& report, double temperature, Random& random) {
    if (report.moves.empty()) return Move::pass();
    if (temperature <= 0) return report.moves.front().move;

    // A handful of visits says little, so instinct has an equal say.
    const auto appeal = [&](const search::MoveReport& move) {
        return move.prior +
               static_cast<double>(move.visits) / static_cast<double>(report.visits + 1);
    };
    double highest = 0;
    for (const search::MoveReport& move : report.moves) highest = std::max(highest, appeal(move));

    // The long tail of senseless moves would add up to a large share, so it is cut off.
    constexpr double least_relative_appeal = 0.004;
    Move chosen = report.moves.front().move;
    double total = 0;
    for (const search::MoveReport& move : report.moves) {
        const auto relative = static_cast<float>(appeal(move) / highest);
        if (relative < least_relative_appeal) continue;
        const double weight =
            portable::exp(static_cast<float>(portable::log(relative) / temperature));
        total += weight;
        if (random.uniform() * total < weight) chosen = move.move;
    }
    return chosen;
}

} // namespace kosumi::engine
