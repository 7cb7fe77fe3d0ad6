#include "reply.hpp"

#include "kosumi/board/notation.hpp"

#include <cmath>

namespace kosumi::analysis {
namespace {

constexpr double ownership_steps = 1e4;
constexpr double policy_steps = 1e10;

/// Further digits would only lengthen the lines. Adding 0 turns -0 into 0.
double rounded(double value, double steps_per_unit = 1e6) {
    return std::round(value * steps_per_unit) / steps_per_unit + 0.0;
}

/// An empty list was not asked for, and is left out.
template <typename Number>
void add_list(Json& object, const char* key, const std::vector<Number>& numbers, double steps) {
    if (numbers.empty()) return;
    Json& list = object[key];
    for (const Number number : numbers) list.push_back(rounded(number, steps));
}

void add_ownership(Json& object, const engine::Figures& figures) {
    add_list(object, "ownership", figures.ownership, ownership_steps);
    add_list(object, "ownershipStdev", figures.ownership_deviation, ownership_steps);
}

Json common_info(const engine::Figures& figures) {
    Json info;
    info["weight"] = info["visits"] = figures.visits;
    info["winrate"] = rounded(figures.win_rate);
    info["scoreSelfplay"] = info["scoreLead"] = rounded(figures.lead);
    info["scoreStdev"] = rounded(figures.score_deviation);
    info["utility"] = rounded(figures.utility);
    return info;
}

Json move_info(const engine::AnalysedMove& move, std::size_t order) {
    Json info = common_info(move);
    info["move"] = to_string(move.move);
    info["order"] = order;
    if (move.symmetry_of) info["isSymmetryOf"] = to_string(*move.symmetry_of);
    info["edgeWeight"] = info["edgeVisits"] = move.visits;
    info["playSelectionValue"] = move.selection_value;
    info["scoreMean"] = rounded(move.lead);
    info["lcb"] = rounded(move.win_rate_bound);
    info["utilityLcb"] = rounded(move.utility_bound);
    if (move.no_result) info["noResultValue"] = rounded(*move.no_result);
    info["prior"] = rounded(move.prior, policy_steps);
    if (move.human_prior) info["humanPrior"] = rounded(*move.human_prior, policy_steps);
    for (const Move step : move.line) info["pv"].push_back(to_string(step));
    if (!move.line_visits.empty()) info["pvEdgeVisits"] = info["pvVisits"] = move.line_visits;
    add_ownership(info, move);
    return info;
}

Json root_info(const engine::AnalysisResult& result) {
    Json info = common_info(result.root);
    info["currentPlayer"] = std::string{color_letter(result.mover)};
    info["rawWinrate"] = rounded(result.raw.win_rate);
    info["rawScoreSelfplay"] = info["rawLead"] = rounded(result.raw.lead);
    info["rawScoreSelfplayStdev"] = rounded(result.raw.score_deviation);
    info["rawNoResultProb"] = rounded(result.raw.no_result.value_or(0));
    return info;
}

Json reply_header(const Query& query, int turn, bool is_interim) {
    return {{"id", query.id}, {"turnNumber", turn}, {"isDuringSearch", is_interim}};
}

} // namespace

Json results_reply(const Query& query, int turn, const engine::AnalysisResult& result,
                   bool is_interim) {
    Json reply = reply_header(query, turn, is_interim);
    Json& infos = reply["moveInfos"] = Json::array();
    for (const engine::AnalysedMove& move : result.moves)
        infos.push_back(move_info(move, infos.size()));
    reply["rootInfo"] = root_info(result);
    add_ownership(reply, result.root);
    add_list(reply, "policy", result.policy, policy_steps);
    add_list(reply, "humanPolicy", result.human_policy, policy_steps);
    return reply;
}

Json empty_reply(const Query& query, int turn) {
    Json reply = reply_header(query, turn, false);
    reply["noResults"] = true;
    return reply;
}

} // namespace kosumi::analysis
