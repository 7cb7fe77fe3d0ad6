#pragma once

#include "query.hpp"

namespace kosumi::analysis {

Json results_reply(const Query& query, int turn, const engine::AnalysisResult& result,
                   bool is_interim);
/// For a turn that was terminated before its search began.
Json empty_reply(const Query& query, int turn);

} // namespace kosumi::analysis
