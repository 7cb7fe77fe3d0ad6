#include "kosumi/match/regression.hpp"
#include "kosumi/support/error.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

int run_regress(const Options& options) {
    engine::Settings settings = options.settings;
    settings.recording = records::Recording::never;
    const auto start = [&](const std::filesystem::path& folder) {
        return match::start_own(settings, folder);
    };
    return match::run_scripts({options.words.begin(), options.words.end()}, start) ? 0 : 1;
}

} // namespace

Subcommand regress_subcommand() {
    const auto take_words = [](Options& options) {
        if (options.words.empty()) throw InputError{"regress needs at least one .tst file"};
    };
    return {.name = "regress",
            .usage = "FILE.tst...",
            .summary = "run regression scripts",
            .run = run_regress,
            .take_words = take_words,
            .mode = Mode::regress};
}

} // namespace kosumi::cli
