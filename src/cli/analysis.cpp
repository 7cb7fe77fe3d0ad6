// `kosumi analysis`: KataGo's JSON protocol, started with KataGo's own command line.
#include "analysis/server.hpp"
#include "analysis/stream_link.hpp"
#include "kosumi/support/text.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

struct AnalysisOptions {
    bool names_katago_files = false;
    bool quits_at_once = false;
    std::string overrides;
};

void note_katago_file(Options& options, std::string_view /*key*/, std::string_view /*value*/) {
    own_options<AnalysisOptions>(options).names_katago_files = true;
}

int run_analysis(const Options& options) {
    const auto own = own_options<AnalysisOptions>(options);
    analysis::StreamLink link{own.quits_at_once};
    analysis::serve(options.settings, own.overrides, link, [&] {
        if (own.names_katago_files) {
            write_all(standard_error,
                      "Kosumi has its own networks, and ignores KataGo's -model and -config.\n");
        }
        // KaTrain's status line waits for the word "ready".
        write_all(standard_error, "Kosumi is ready for JSON queries.\n");
    });
    return 0;
}

} // namespace

Subcommand analysis_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"override-config", "KEYS", "defaults for all queries, such as maxVisits=100,maxTime=5",
            [](Options& options, auto, auto value) {
                own_options<AnalysisOptions>(options).overrides = value;
            }},
        Row{"quit-without-waiting", "", "drop the open queries when the input ends",
            [](Options& options, auto key, auto value) {
                own_options<AnalysisOptions>(options).quits_at_once = switch_value(key, value);
            }},
        Row{"katago-file", "NAME", "", note_katago_file},
        Row{"analysis-threads", "N", "", [](Options&, auto, auto) {}},
    };
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> spellings{{
        {"-model", "katago-file"},
        {"--model", "katago-file"},
        {"-human-model", "katago-file"},
        {"--human-model", "katago-file"},
        {"-config", "katago-file"},
        {"-override-config", "override-config"},
        {"-quit-without-waiting", "quit-without-waiting"},
        {"-analysis-threads", "analysis-threads"},
    }};
    return {.name = "analysis",
            .usage = "",
            .summary = "KataGo's JSON protocol, for KaTrain and Ogatak",
            .run = run_analysis,
            .options = rows,
            .foreign_spellings = spellings};
}

} // namespace kosumi::cli
