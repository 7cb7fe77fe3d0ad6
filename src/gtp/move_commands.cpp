#include "arguments.hpp"
#include "commands.hpp"
#include "graphics.hpp"
#include "kosumi/explain/coaching.hpp"
#include "kosumi/search/shown_report.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::gtp {
namespace {

constexpr double live_graphics_interval = 0.3;

void coach_person(Session& session, const play::MoveRequest& request,
                  const play::Decision& decision) {
    if (!decision.reason.empty())
        session.channel().note("Kosumi plays on: " + decision.reason + ".");
    if (!session.client().reads_notes || decision.resigns || session.game().is_over()) return;
    const explain::Coaching coaching =
        explain::coach(session.game(), opponent(request.color), request.level.gives_hints);
    for (const std::string& line : coaching.lines()) session.channel().note(line);
}

template <MoveKind Kind> std::string genmove(Session& session, const Args& args) {
    const std::string reply =
        move_reply(find_move(session, session.engine().request_for(color_argument(args[0])), Kind));
    return reply == "pass" && session.client().expects_gnu_go ? "PASS" : reply;
}

std::string genmove_cleanup(Session& session, const Args& args) {
    play::MoveRequest request = session.engine().request_for(color_argument(args[0]));
    request.cleans_up = true;
    return move_reply(find_move(session, request, MoveKind::played));
}

/// With vertices after the colour, the best of those.
std::string suggest(Session& session, const Args& args) {
    play::MoveRequest request = session.engine().request_for(color_argument(args[0]));
    request.monitor = [&](const search::Search&) { return session.channel().is_interrupted(); };
    std::optional<Move> first_legal;
    PointSet allowed;
    for (auto word = args.begin() + 1; word != args.end(); ++word) {
        const Move move = move_argument(*word, session.game().size());
        allowed.insert(move.point());
        if (!first_legal && session.game().check(request.color, move) == MoveResult::ok)
            first_legal = move;
    }
    if (args.size() > 1) {
        if (!first_legal) throw InputError{"none of these moves is legal"};
        request.bans.push_back(search::Ban::of_all_but(request.color, allowed));
    }
    Move move = session.engine().suggest(request);
    // The search never fills an eye, but here it may have no choice.
    if (first_legal && !allowed.contains(move.point())) move = *first_legal;
    // Regression suites expect the capitals.
    return move.is_pass() ? "PASS" : to_string(move);
}

constexpr std::array move_table{
    Command{"genmove", 1, 1, genmove<MoveKind::played>},
    Command{"kata-search", 1, 1, genmove<MoveKind::proposed>},
    Command{"kata-search_cancellable", 1, 1, genmove<MoveKind::cancellable>},
    Command{"kgs-genmove_cleanup", 1, 1, genmove_cleanup},
    Command{"reg_genmove", 1, 1, suggest},
    Command{"restricted_genmove", 2, Command::many, suggest},
};

} // namespace

std::optional<play::Decision> find_move(Session& session, play::MoveRequest request,
                                        MoveKind kind) {
    drop_false_handicap(session, request.color);
    if (kind == MoveKind::played) session.warn_if_unsaved();
    bool is_cancelled = false;
    const bool draws = session.client().draws_graphics;
    Stopwatch since_drawn;
    const search::Monitor observer = request.monitor;
    request.monitor = [&](const search::Search& search) {
        if (observer) observer(search);
        if (draws && since_drawn.seconds() >= live_graphics_interval && search.visits() > 0) {
            session.channel().note(
                live_graphics(search::as_shown(search.report(), session.game().board())));
            since_drawn = {};
        }
        if (kind == MoveKind::cancellable && session.channel().is_cancelled()) is_cancelled = true;
        return is_cancelled || session.channel().is_interrupted();
    };
    if (kind != MoveKind::played) {
        play::Decision decision = session.engine().propose(request);
        return is_cancelled ? std::nullopt : std::optional{std::move(decision)};
    }
    play::Decision decision = session.engine().generate(request);
    coach_person(session, request, decision);
    return decision;
}

std::string move_reply(const std::optional<play::Decision>& decision) {
    if (!decision) return "cancelled";
    return decision->resigns ? "resign" : to_string(decision->move);
}

std::span<const Command> move_commands() {
    return move_table;
}

} // namespace kosumi::gtp
