#pragma once

#include "kosumi/katago/description.hpp"
#include "kosumi/support/option.hpp"
#include "options.hpp"

namespace kosumi::cli {

/// A new subcommand is a file that defines one of these, and a line in `subcommands()`.
struct Subcommand {
    std::string_view name;
    /// For `--help`: what follows the name, and what it does.
    std::string_view usage;
    std::string_view summary;
    /// Returns the exit status.
    int (*run)(const Options& options);
    /// Its own, besides those of `engine::option_table`. Subcommands may share a name, as long as
    /// they agree on whether it takes a value.
    std::span<const Option<Options>> options{};
    /// Checks `Options::words`, and throws an InputError. Null if the subcommand takes none.
    void (*take_words)(Options& options) = nullptr;
    Mode mode = Mode::other;
    /// If not empty, the other shared options mean nothing to it and are refused.
    std::span<const std::string_view> only_shared_options{};
    /// Another program's spellings of its own options, each with the name in `options`.
    std::span<const std::pair<std::string_view, std::string_view>> foreign_spellings{};
    /// Turns its own options into settings, which the shared options may then change. It is called
    /// only if one of its own was given.
    void (*take_defaults)(const Options& options, engine::Settings& settings) = nullptr;
    /// False where results must repeat, and so depend only on the command line.
    bool recalls_network = false;
};

Subcommand play_subcommand();
Subcommand review_subcommand();
Subcommand practice_subcommand();
Subcommand rank_subcommand();
Subcommand network_subcommand();
Subcommand gtp_subcommand();
Subcommand analysis_subcommand();
Subcommand regress_subcommand();
Subcommand match_subcommand();
Subcommand bench_subcommand();

/// In the order of `--help`.
std::span<const Subcommand> subcommands();
/// Throws an InputError that lists the subcommands.
const Subcommand& find_subcommand(std::string_view name);

/// The subcommand's own struct of options, for its rows to fill.
template <typename Own> Own& own_options(Options& options) {
    return options.own.has_value() ? std::any_cast<Own&>(options.own) : options.own.emplace<Own>();
}
/// The same for its `run`, with the struct's defaults where no option was given.
template <typename Own> Own own_options(const Options& options) {
    return options.own.has_value() ? std::any_cast<Own>(options.own) : Own{};
}

/// One line for people.
std::string describe_network(const katago::Description& network);

/// For `--color`, which several subcommands have.
void set_color(Options& options, std::string_view key, std::string_view value);

} // namespace kosumi::cli
