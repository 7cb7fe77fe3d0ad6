#include "analysis_format.hpp"
#include "commands.hpp"
#include "kosumi/scoring/estimate.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::gtp {
namespace {

/// A monitor that sends a line at each interval, and stops the search at any input.
search::Monitor streamer(Session& session, const AnalysisOptions& options) {
    return [&session, &options, since_sent = Stopwatch{}](const search::Search& search) mutable {
        if (since_sent.seconds() >= options.interval && search.visits() > 0) {
            search::Report report = search.report();
            if (options.shows_ownership && !session.game().is_over()) {
                const scoring::Status& status = session.engine().scorer().status(session.game());
                report.ownership = scoring::corrected(report, status).ownership;
            }
            session.channel().send(analysis_line(report, options, session.game().size()));
            since_sent = {};
        }
        return session.channel().wants_attention();
    };
}

template <Dialect Style> std::string analyze(Session& session, const Args& args) {
    const AnalysisOptions options = parse_analysis_options(args, Style, session.game());
    drop_false_handicap(session, options.color);
    session.begin_stream();
    session.engine().analyze(options.color,
                             {.bans = options.bans, .monitor = streamer(session, options)});
    return "";
}

template <Dialect Style> std::string genmove_analyze(Session& session, const Args& args) {
    const AnalysisOptions options = parse_analysis_options(args, Style, session.game());
    play::MoveRequest request = session.engine().request_for(options.color);
    request.bans = options.bans;
    request.monitor = streamer(session, options);
    session.begin_stream();
    const play::Decision decision = generate_move(session, request);
    session.channel().send(analysis_line(decision.report, options, session.game().size()));
    return "play " + move_reply(decision);
}

// The bare names are not offered, because Sabaki's versions disagree on their win rate scale.
constexpr std::array analysis_table{
    Command{"lz-analyze", 0, Command::many, analyze<Dialect::leela>},
    Command{"kata-analyze", 0, Command::many, analyze<Dialect::kata>},
    Command{"lz-genmove_analyze", 0, Command::many, genmove_analyze<Dialect::leela>},
    Command{"kata-genmove_analyze", 0, Command::many, genmove_analyze<Dialect::kata>},
    // Any line stops an analysis. This is the one that LizzieYzy sends.
    Command{"stop", 0, 0, [](Session&, const Args&) { return std::string{}; }},
};

} // namespace

search::Report glance(Session& session, Color color) {
    const auto monitor = [&](const search::Search&) { return session.channel().is_interrupted(); };
    return session.engine().analyze(color, {.playouts = 1600, .seconds = 2, .monitor = monitor});
}

std::span<const Command> analysis_commands() {
    return analysis_table;
}

} // namespace kosumi::gtp
