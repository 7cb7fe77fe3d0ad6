#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/explain/score_text.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::gtp {
namespace {

std::string final_score(Session& session, const Args& /*args*/) {
    if (session.game().is_in_cycle()) {
        // GTP has no word for it. KataGo too answers as for a draw.
        session.channel().note(explain::cycle_summary(session.game()));
        return result_text(0);
    }
    const scoring::Verdict verdict = session.engine().scorer().verdict(session.game());
    if (!verdict.is_finished)
        session.channel().note("The game is not finished: this score is an estimate.");
    return result_text(verdict.black_margin);
}

/// GNU Go's form, whose bounds are White's lead.
std::string estimate_score(Session& session, const Args& /*args*/) {
    const double margin = session.engine().scorer().verdict(session.game()).black_margin;
    return fmt::format("{0} (upper bound: {1:.1f}, lower: {1:.1f})", result_text(margin),
                       0 - margin);
}

/// As for GNU Go, these are empty points only, all on one line.
std::string list_empty_points(Session& session, std::string_view status) {
    const scoring::Count count = session.engine().scorer().count(session.game());
    const PointSet empty = session.game().board().empty_points();
    if (status == "dame")
        return to_string(empty - count.territory[Color::black] - count.territory[Color::white]);
    return to_string(empty &
                     count.territory[status == "black_territory" ? Color::black : Color::white]);
}

std::string final_status_list(Session& session, const Args& args) {
    const std::string wanted = lower_case(args[0]);
    if (wanted == "black_territory" || wanted == "white_territory" || wanted == "dame")
        return list_empty_points(session, wanted);
    if (wanted != "alive" && wanted != "dead" && wanted != "seki") {
        throw InputError{"syntax error: the status must be alive, dead, seki, black_territory, "
                         "white_territory or dame"};
    }
    const Board& board = session.game().board();
    const scoring::Status& status = session.engine().scorer().status(session.game());
    PointSet stones = board.stones() - status.dead - status.seki;
    if (wanted != "alive") stones = wanted == "dead" ? status.dead : status.seki;
    std::vector<std::string> chains;
    board.for_each_chain([&](Point head) {
        if (stones.contains(head)) chains.push_back(to_string(board.chain(head)));
    });
    return fmt::format("{}", fmt::join(chains, "\n"));
}

std::string show_score_sheet(Session& session, const Args& /*args*/) {
    return "\n" +
           explain::score_sheet(session.game(), session.engine().scorer().verdict(session.game()));
}

constexpr std::array scoring_table{
    Command{"final_score", 0, 0, final_score},
    Command{"final_status_list", 1, 1, final_status_list},
    Command{"estimate_score", 0, 0, estimate_score},
    Command{"kosumi-score", 0, 0, show_score_sheet},
    // It carries no result and may mean an adjournment, so there is nothing to do.
    Command{"kgs-game_over", 0, 0, [](Session&, const Args&) { return std::string{}; }},
};

} // namespace

std::span<const Command> scoring_commands() {
    return scoring_table;
}

} // namespace kosumi::gtp
