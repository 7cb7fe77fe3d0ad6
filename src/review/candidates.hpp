#pragma once

#include "kosumi/explain/move_judge.hpp"
#include "kosumi/review/review.hpp"

namespace kosumi::review {

/// The search's own choice first, and then the other moves that it tried most.
std::vector<Candidate> candidates_of(const search::Report& report);
/// The judge's best move first, and then the best of the others that it has tried.
std::vector<Candidate> candidates_of(explain::MoveJudge& judge);

} // namespace kosumi::review
