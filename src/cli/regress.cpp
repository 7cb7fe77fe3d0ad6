#include "entrants.hpp"
#include "kosumi/match/regression.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

struct RegressOptions {
    match::RegressionPlan plan;
    /// The words of another program's command. Empty for Kosumi itself.
    std::vector<std::string> engine;
};

int run_regress(const Options& options) {
    RegressOptions own = own_options<RegressOptions>(options);
    if (!own.engine.empty() && !options.given_shared_option.empty())
        throw InputError{"--{} would not reach the other program; put it into the --engine command",
                         options.given_shared_option};
    engine::Settings settings = options.settings;
    settings.recording = records::Recording::never;
    own.plan.files.assign(options.words.begin(), options.words.end());
    own.plan.start = [&](const std::filesystem::path& folder) {
        return own.engine.empty() ? match::start_own(settings, folder)
                                  : match::start_external(own.engine, folder);
    };
    return match::run_scripts(own.plan) ? 0 : 1;
}

} // namespace

Subcommand regress_subcommand() {
    using Row = Option<Options>;
    static constexpr auto own = [](Options& options) -> RegressOptions& {
        return own_options<RegressOptions>(options);
    };
    static constexpr std::array rows{
        Row{"engine", "COMMAND", "run the scripts on this GTP program instead of Kosumi",
            [](Options& options, auto key, auto value) {
                own(options).engine = split_command(std::string{value});
                if (own(options).engine.empty()) throw InputError{"{} needs a command", key};
            }},
        Row{"timeout", "SECONDS", "a command that takes longer fails (default 600)",
            [](Options& options, auto key, auto value) {
                own(options).plan.timeout = timeout_value(key, value);
            }},
        Row{"jobs", "N", "scripts run at once (default 1)",
            [](Options& options, auto key, auto value) {
                own(options).plan.jobs = jobs_value(key, value);
            }},
        Row{"junit", "FILE", "write the results as JUnit XML, for CI",
            [](Options& options, auto key, auto value) {
                own(options).plan.junit = path_value(key, value);
                // Otherwise a forgotten name would make it overwrite the first script.
                if (!lower_case(value).ends_with(".xml"))
                    throw InputError{"{} must end in .xml", key};
            }},
    };
    const auto take_words = [](Options& options) {
        if (options.words.empty()) throw InputError{"regress needs at least one .tst file"};
    };
    return {.name = "regress",
            .usage = "FILE.tst...",
            .summary = "run regression scripts",
            .run = run_regress,
            .options = rows,
            .take_words = take_words,
            .mode = Mode::regress};
}

} // namespace kosumi::cli
