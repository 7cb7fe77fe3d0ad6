// `kosumi network`: chooses, shows or forgets the expert network.
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "remembered_network.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

/// Throws an InputError if the file cannot be an expert network.
void describe_expert(const std::filesystem::path& file, const engine::Settings& settings) {
    if (nn::looks_like_network(file)) {
        throw InputError{"{} is in Kosumi's own format, and an expert network is one of KataGo's; "
                         "use it with --network",
                         printable(file.string())};
    }
    // Loaded here first, because for a remembered file a fault would only be a warning.
    const auto network = katago::Network::load(file, kernels::select_kernel(settings.kernel));
    print_line("{}", describe_network(network->description()));
    for (const int size : {9, 13, 19}) {
        const double seconds = play::time_evaluation(*network, size);
        const double speed = play::gain_from_threads(settings, size) / seconds;
        print_line("{0:>2}x{0:<2} {1:>7.1f} ms for an evaluation on one core; {2}", size,
                   1000 * seconds,
                   play::is_stronger(network->description(), size, speed)
                       ? "used for crazy, analysis, hints, review and practice"
                       : "the embedded network is stronger in the same time, and stays");
    }
}

int run_network(const Options& options) {
    const engine::Settings& settings = options.settings;
    if (options.words.empty()) {
        const std::filesystem::path file = remembered_network(settings);
        if (file.empty()) {
            print_line("There is no expert network. To use one of KataGo's: kosumi network FILE");
            return 0;
        }
        print_line("The expert network is {}", printable(file.string()));
        describe_expert(file, settings);
    } else if (options.words.front() == "none") {
        remember_network(settings, {});
        print_line("Kosumi now uses only its embedded networks.");
    } else {
        const std::filesystem::path file = path_value("network", options.words.front());
        describe_expert(file, settings);
        remember_network(settings, file);
        print_line("This is now the expert network. Leave the file where it is.");
    }
    return 0;
}

} // namespace

std::string describe_network(const katago::Description& network) {
    return fmt::format(
        "KataGo network {}: version {}, {} of {} channels{}, {:.1f} million parameters",
        network.name, network.version, count_of(network.blocks, "block"), network.channels,
        network.has_attention ? " with attention" : "",
        static_cast<double>(network.parameters) / 1e6);
}

Subcommand network_subcommand() {
    static constexpr std::array<std::string_view, 4> shared{"data-dir", "kernel", "threads",
                                                            "config"};
    return {.name = "network",
            .usage = "[FILE|none]",
            .summary = "use one of KataGo's networks for crazy, analysis and review",
            .run = run_network,
            .take_words =
                [](Options& options) {
                    if (options.words.size() > 1) throw InputError{"network takes one file"};
                },
            .only_shared_options = shared};
}

} // namespace kosumi::cli
