#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/companion/score_text.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::gtp {
namespace {

std::string final_score(Session& session, const Args& /*args*/) {
    const scoring::Verdict verdict = session.engine().scorer().verdict(session.game());
    if (!verdict.is_finished)
        session.channel().note("The game is not finished: this score is an estimate.");
    return result_text(verdict.black_margin);
}

std::string final_status_list(Session& session, const Args& args) {
    const std::string wanted = lower_case(args[0]);
    if (wanted != "alive" && wanted != "dead" && wanted != "seki") {
        throw InputError{"syntax error: the status must be alive, dead or seki"};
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
    return "\n" + companion::score_sheet(session.game(),
                                         session.engine().scorer().verdict(session.game()));
}

constexpr std::array scoring_table{
    Command{"final_score", 0, 0, final_score},
    Command{"final_status_list", 1, 1, final_status_list},
    Command{"kosumi-score", 0, 0, show_score_sheet},
    // It carries no result and may mean an adjournment, so there is nothing to do.
    Command{"kgs-game_over", 0, 0, [](Session&, const Args&) { return std::string{}; }},
};

} // namespace

std::span<const Command> scoring_commands() {
    return scoring_table;
}

} // namespace kosumi::gtp
