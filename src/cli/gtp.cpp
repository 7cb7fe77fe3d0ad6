// `kosumi gtp`, which is also what runs without a subcommand.
#include "foreign_options.hpp"
#include "kosumi/gtp/server.hpp"
#include "kosumi/play/networks.hpp"

namespace kosumi::cli {
namespace {

int run_gtp(const Options& options) {
    engine::Settings settings = options.settings;
    // The usual level would never use the file.
    if (!settings.has_chosen_level() && play::is_expert_file(settings.network_file))
        settings.choose_level(play::level_names.back());
    gtp::serve(settings);
    return 0;
}

} // namespace

Subcommand gtp_subcommand() {
    return with_foreign_options({.name = "gtp",
                                 .usage = "[options]",
                                 .summary = "GTP on standard input and output, for a GUI",
                                 .run = run_gtp,
                                 .mode = Mode::gtp,
                                 .recalls_network = true});
}

} // namespace kosumi::cli
