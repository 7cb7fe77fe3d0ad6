#include "subcommands.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::cli {

std::span<const Subcommand> subcommands() {
    static const std::array table{
        play_subcommand(),    review_subcommand(), practice_subcommand(), rank_subcommand(),
        network_subcommand(), gtp_subcommand(),    analysis_subcommand(), regress_subcommand(),
        match_subcommand(),   bench_subcommand(),
    };
    return table;
}

const Subcommand& find_subcommand(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Subcommand& subcommand : subcommands()) {
        if (subcommand.name == name) return subcommand;
        if (subcommand.mode != Mode::gtp) names.push_back(subcommand.name);
    }
    throw InputError{"unknown command {}; there are {} and {}", excerpt(name),
                     fmt::join(names.begin(), names.end() - 1, ", "), names.back()};
}

void set_color(Options& options, std::string_view key, std::string_view value) {
    options.play.color = parse_color(value);
    if (!options.play.color)
        throw InputError{"{} must be black or white, not {}", key, excerpt(value)};
}

} // namespace kosumi::cli
