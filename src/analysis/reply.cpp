#include "reply.hpp"

#include "kosumi/board/notation.hpp"

#include <cmath>

namespace kosumi::analysis {
namespace {

/// Further digits would only lengthen the lines. Adding 0 turns -0 into 0.
double rounded(double value, double steps_per_unit = 1e6) {
    return std::round(value * steps_per_unit) / steps_per_unit + 0.0;
}

class ReplyWriter {
public:
    ReplyWriter(const Query& query, const Game& game, const Findings& findings)
        : query_{query}, game_{game}, findings_{findings},
          is_for_mover_{query.preferences.viewer.value_or(game.to_move()) == game.to_move()} {}

    void add_to(Json& reply) const {
        Json& infos = reply["moveInfos"] = Json::array();
        for (const search::MoveReport& move : findings_.report.moves) {
            if (move.visits > 0) infos.push_back(move_info(move, infos.size()));
        }
        reply["rootInfo"] = root_info();
        if (query_.wants_ownership) reply["ownership"] = ownership(findings_.report.ownership);
        if (!query_.wants_policy) return;
        reply["policy"] = policy(findings_.evaluation.policy);
        if (findings_.human_policy) reply["humanPolicy"] = policy(*findings_.human_policy);
    }

private:
    static constexpr double policy_steps = 1e10;

    // These two turn the mover's value into the viewer's.
    double rate(double value) const { return rounded(is_for_mover_ ? value : 1 - value); }
    double margin(double value) const { return rounded(is_for_mover_ ? value : -value); }

    Json ownership(const ByPoint<float>& owners) const {
        Json list = Json::array();
        for (const Move move : points_in_reading_order(game_.size()))
            list.push_back(rounded(margin(owners[move.point()]), 1e4));
        return list;
    }

    /// The pass comes last, and an illegal move gets -1.
    Json policy(const ByPoint<float>& chances) const {
        std::vector<Move> moves = points_in_reading_order(game_.size());
        moves.push_back(Move::pass());
        std::vector<double> values;
        double total = 0;
        for (const Move move : moves) {
            const bool is_legal =
                move.is_pass() || game_.check(game_.to_move(), move) == MoveResult::ok;
            values.push_back(is_legal ? chances[move.point()] + 1 / policy_steps : -1);
            if (is_legal) total += values.back();
        }
        for (double& value : values) {
            if (value > 0) value = rounded(value / total, policy_steps);
        }
        return values;
    }

    Json move_info(const search::MoveReport& move, std::size_t order) const {
        const std::span line =
            std::span{move.line}.first(std::min(move.line.size(), query_.line_length + 1));
        Json info;
        info["move"] = to_string(move.move);
        info["order"] = order;
        for (const char* const key : {"visits", "edgeVisits", "weight", "edgeWeight"})
            info[key] = move.visits;
        // It must be highest for the first move, which need not be the most visited.
        info["playSelectionValue"] = order == 0 ? most_visits() + 1 : move.visits;
        info["winrate"] = rate(move.win_rate);
        info["lcb"] = rate(move.win_rate - move.uncertainty);
        for (const char* const key : {"scoreLead", "scoreMean", "scoreSelfplay"})
            info[key] = margin(move.lead);
        info["scoreStdev"] = rounded(move.lead_deviation);
        info["utility"] = margin(move.utility);
        info["utilityLcb"] = margin(move.utility - 2 * move.uncertainty);
        info["prior"] = rounded(findings_.evaluation.policy[move.move.point()], policy_steps);
        if (const auto& human = findings_.human_policy)
            info["humanPrior"] = rounded((*human)[move.move.point()], policy_steps);
        for (const Move step : line) info["pv"].push_back(to_string(step));
        if (query_.wants_line_visits)
            info["pvEdgeVisits"] = info["pvVisits"] =
                std::vector(move.line_visits.begin(), move.line_visits.begin() + std::ssize(line));
        if (query_.wants_move_ownership)
            info["ownership"] =
                ownership(move.forecast ? move.forecast->ownership : findings_.report.ownership);
        return info;
    }

    std::int64_t most_visits() const {
        std::int64_t most = 0;
        for (const search::MoveReport& move : findings_.report.moves)
            most = std::max(most, move.visits);
        return most;
    }

    Json root_info() const {
        const search::Report& report = findings_.report;
        const std::int64_t visits = report.visits + 1;
        double utilities = 2 * findings_.evaluation.win_rate - 1;
        double squares = 0;
        for (const search::MoveReport& move : report.moves) {
            const auto weight = static_cast<double>(move.visits);
            const double distance = move.lead - report.lead;
            utilities += weight * move.utility;
            squares += weight * (move.lead_deviation * move.lead_deviation + distance * distance);
        }
        Json info;
        info["currentPlayer"] = std::string{color_letter(game_.to_move())};
        info["weight"] = info["visits"] = visits;
        info["winrate"] = rate(report.win_rate);
        info["scoreSelfplay"] = info["scoreLead"] = margin(report.lead);
        info["scoreStdev"] = rounded(std::sqrt(squares / static_cast<double>(visits)));
        info["utility"] = margin(utilities / static_cast<double>(visits));
        info["rawWinrate"] = rate(findings_.evaluation.win_rate);
        info["rawScoreSelfplay"] = info["rawLead"] = margin(findings_.evaluation.lead);
        return info;
    }

    const Query& query_;
    const Game& game_;
    const Findings& findings_;
    bool is_for_mover_;
};

Json reply_header(const Query& query, int turn, bool is_interim) {
    return {{"id", query.id}, {"turnNumber", turn}, {"isDuringSearch", is_interim}};
}

} // namespace

Json results_reply(const Query& query, const Game& game, const Findings& findings,
                   bool is_interim) {
    Json reply = reply_header(query, game.move_count(), is_interim);
    ReplyWriter{query, game, findings}.add_to(reply);
    return reply;
}

Json empty_reply(const Query& query, int turn) {
    Json reply = reply_header(query, turn, false);
    reply["noResults"] = true;
    return reply;
}

} // namespace kosumi::analysis
