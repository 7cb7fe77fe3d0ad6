// `kosumi analysis`: KataGo's JSON protocol, started with KataGo's own command line.
#include "kosumi/analysis/server.hpp"
#include "kosumi/analysis/stream_link.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"
#include "remembered_network.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

struct AnalysisOptions {
    bool quits_at_once = false;
    std::vector<std::string> config_files;
    std::string overrides;
};

/// Some GUIs insist on a config, and their users choose any file, so one that cannot be read is no
/// error.
std::string text_of_configs(const std::vector<std::string>& files) {
    std::string text;
    for (const std::string& file : files) {
        try {
            text += read_text_file(expand_home(file)) + '\n';
        } catch (const InputError& error) {
            write_all(standard_error,
                      fmt::format("Kosumi ignores -config: {}\n", printable(error.what())));
        }
    }
    return text;
}

int run_analysis(const Options& options) {
    const auto own = own_options<AnalysisOptions>(options);
    analysis::StreamLink link{own.quits_at_once};
    const analysis::Configuration configuration{text_of_configs(own.config_files), own.overrides,
                                                warn};
    analysis::serve(options.settings, configuration, link, [&](const auto& ignored_keys) {
        for (const std::string& key : ignored_keys) {
            write_all(standard_error,
                      fmt::format("Kosumi ignores {} in -override-config.\n", excerpt(key)));
        }
        // KaTrain's status line waits for the word "ready".
        write_all(standard_error, "Kosumi is ready for JSON queries.\n");
    });
    if (!link.finish()) fail_unless_output_is_closed();
    return 0;
}

} // namespace

Subcommand analysis_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"override-config", "KEYS", "defaults for all queries, such as maxVisits=100,maxTime=5",
            [](Options& options, auto, auto value) {
                own_options<AnalysisOptions>(options).overrides += fmt::format("{},", value);
            }},
        Row{"quit-without-waiting", "", "drop the open queries when the input ends",
            [](Options& options, auto key, auto value) {
                own_options<AnalysisOptions>(options).quits_at_once = switch_value(key, value);
            }},
        Row{"katago-model", "NAME", "",
            [](Options& options, auto, auto value) { take_model(options.settings, value); }},
        Row{"katago-human-model", "NAME", "",
            [](Options&, auto, auto) {
                warn("Kosumi has its own model of people, and ignores KataGo's -human-model.");
            }},
        Row{"katago-config", "NAME", "",
            [](Options& options, auto, auto value) {
                own_options<AnalysisOptions>(options).config_files.emplace_back(value);
            }},
        Row{"analysis-threads", "N", "", [](Options&, auto, auto) {}},
    };
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> spellings{{
        {"-model", "katago-model"},
        {"--model", "katago-model"},
        {"-human-model", "katago-human-model"},
        {"--human-model", "katago-human-model"},
        {"-config", "katago-config"},
        {"-override-config", "override-config"},
        {"-quit-without-waiting", "quit-without-waiting"},
        {"-analysis-threads", "analysis-threads"},
    }};
    return {.name = "analysis",
            .usage = "",
            .summary = "KataGo's JSON protocol, for KaTrain and Ogatak",
            .run = run_analysis,
            .options = rows,
            .foreign_spellings = spellings,
            .recalls_network = true};
}

} // namespace kosumi::cli
