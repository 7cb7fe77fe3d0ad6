#include "analysis_format.hpp"
#include "commands.hpp"
#include "kosumi/search/shown_report.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::gtp {
namespace {

AnalysisArguments arguments_of(Session& session, const Args& args, Dialect dialect) {
    AnalysisArguments arguments = parse_analysis_arguments(args, dialect, session.game(),
                                                           session.engine().settings().preferences);
    drop_false_handicap(session, arguments.color);
    return arguments;
}

/// The lines of one command.
class Stream {
public:
    Stream(Session& session, const AnalysisArguments& arguments)
        : session_{session}, format_{arguments.format}, analysis_{
                                                            arguments.request, session.game(),
                                                            arguments.color,
                                                            session.engine().settings().kernel} {
        session.begin_stream();
    }

    const engine::Analysis& analysis() const { return analysis_; }

    void send(const search::Report& report) {
        session_.channel().send(analysis_line(analysis_.result(report), format_));
        since_sent_ = {};
    }
    /// `plays_out_fights` would take time from a move that is being chosen.
    void send_if_due(const search::Search& search, bool plays_out_fights) {
        const double interval = analysis_.request().report_interval;
        if (since_sent_.seconds() < interval || search.visits() == 0) return;
        scoring::Scorer& scorer = session_.engine().scorer();
        const search::Report report = search.report();
        const auto should_stop = [&, playing = Stopwatch{}] {
            return playing.seconds() >= interval / 2 || session_.channel().wants_attention();
        };
        if (plays_out_fights) analysis_.play_out_fights(report, scorer, should_stop);
        send(analysis_.read_out(report, scorer));
    }

private:
    Session& session_;
    LineFormat format_;
    engine::Analysis analysis_;
    Stopwatch since_sent_;
};

template <Dialect Style> std::string analyze(Session& session, const Args& args) {
    Stream stream{session, arguments_of(session, args, Style)};
    session.engine().analyze(stream.analysis(), [&](const search::Search& search) {
        stream.send_if_due(search, true);
        return session.channel().wants_attention();
    });
    return "";
}

template <Dialect Style, MoveKind Kind>
std::string move_with_analysis(Session& session, const Args& args) {
    AnalysisArguments arguments = arguments_of(session, args, Style);
    // The move must be the one that genmove would play.
    arguments.request.preferences.merges_symmetric_moves = false;
    Stream stream{session, arguments};
    play::MoveRequest request = session.engine().request_for(arguments.color);
    request.bans = arguments.request.bans;
    request.is_detailed = Style == Dialect::kata;
    request.monitor = [&](const search::Search& search) {
        stream.send_if_due(search, false);
        return false;
    };
    const std::optional<play::Decision> decision = find_move(session, request, Kind);
    // No reading for the last line, since the clock is still running.
    if (decision) stream.send(decision->report);
    return "play " + move_reply(decision);
}

// The bare names are not offered, because Sabaki's versions disagree on their win rate scale.
constexpr std::array analysis_table{
    Command{"lz-analyze", 0, Command::many, analyze<Dialect::leela>},
    Command{"kata-analyze", 0, Command::many, analyze<Dialect::kata>},
    Command{"lz-genmove_analyze", 0, Command::many,
            move_with_analysis<Dialect::leela, MoveKind::played>},
    Command{"kata-genmove_analyze", 0, Command::many,
            move_with_analysis<Dialect::kata, MoveKind::played>},
    Command{"kata-search_analyze", 0, Command::many,
            move_with_analysis<Dialect::kata, MoveKind::proposed>},
    Command{"kata-search_analyze_cancellable", 0, Command::many,
            move_with_analysis<Dialect::kata, MoveKind::cancellable>},
    // Any line stops an analysis. This is the one that LizzieYzy sends.
    Command{"stop", 0, 0, [](Session&, const Args&) { return std::string{}; }},
};

} // namespace

search::Report glance(Session& session, Color color) {
    const auto monitor = [&](const search::Search&) { return session.channel().is_interrupted(); };
    return search::as_shown(
        session.engine().analyze(color, {.playouts = 1600, .seconds = 2, .monitor = monitor}),
        session.game().board());
}

std::span<const Command> analysis_commands() {
    return analysis_table;
}

} // namespace kosumi::gtp
