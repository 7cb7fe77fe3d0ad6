// `kosumi gtp`, which is also what runs without a subcommand.
#include "kosumi/gtp/server.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/support/text.hpp"
#include "remembered_network.hpp"
#include "subcommands.hpp"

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

void ignore_katago_settings(Options& /*options*/, std::string_view /*key*/,
                            std::string_view value) {
    warn(fmt::format("In GTP, Kosumi ignores KataGo's settings: {}", excerpt(value)));
}

} // namespace

Subcommand gtp_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"katago-model", "NAME", "",
            [](Options& options, auto, auto value) { take_model(options.settings, value); }},
        Row{"katago-config", "NAME", "", ignore_katago_settings},
    };
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 4> spellings{{
        {"-model", "katago-model"},
        {"--model", "katago-model"},
        {"-config", "katago-config"},
        {"-override-config", "katago-config"},
    }};
    return {.name = "gtp",
            .usage = "[options]",
            .summary = "GTP on standard input and output, for a GUI",
            .run = run_gtp,
            .options = rows,
            .mode = Mode::gtp,
            .foreign_spellings = spellings,
            .recalls_network = true};
}

} // namespace kosumi::cli
