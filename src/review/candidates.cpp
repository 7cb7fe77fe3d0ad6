#include "candidates.hpp"

namespace kosumi::review {
namespace {

constexpr std::size_t most_candidates = 4;

} // namespace

std::vector<Candidate> candidates_of(const search::Report& report) {
    std::vector<Candidate> candidates;
    for (const search::MoveReport& move : report.moves) {
        if (candidates.size() == most_candidates || (move.visits == 0 && !candidates.empty()))
            break;
        candidates.push_back({move.line, std::max(0.0, report.moves.front().lead - move.lead)});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::points_lost);
    return candidates;
}

std::vector<Candidate> candidates_of(explain::MoveJudge& judge) {
    const explain::Trial& best = judge.best();
    std::vector<Candidate> candidates{{best.line, 0}};
    for (const explain::Trial& trial : judge.trials()) {
        if (&trial != &best)
            candidates.push_back({trial.line, std::max(0.0, best.lead - trial.lead)});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::points_lost);
    candidates.resize(std::min(candidates.size(), most_candidates));
    return candidates;
}

} // namespace kosumi::review
