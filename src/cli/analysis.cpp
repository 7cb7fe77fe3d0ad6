// `kosumi analysis`: KataGo's JSON protocol, started with KataGo's own command line.
#include "foreign_options.hpp"
#include "kosumi/analysis/server.hpp"
#include "kosumi/analysis/stream_link.hpp"
#include "kosumi/support/console.hpp"
#include "remembered_network.hpp"

namespace kosumi::cli {
namespace {

int run_analysis(const Options& options) {
    analysis::StreamLink link{own_options<ForeignOptions>(options).quits_at_once};
    analysis::serve(options.settings, link, warn);
    if (!link.finish()) fail_unless_output_is_closed();
    return 0;
}

} // namespace

Subcommand analysis_subcommand() {
    return with_foreign_options({.name = "analysis",
                                 .usage = "",
                                 .summary = "KataGo's JSON protocol, for KaTrain and Ogatak",
                                 .run = run_analysis,
                                 .recalls_network = true});
}

} // namespace kosumi::cli
