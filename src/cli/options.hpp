#pragma once

#include "kosumi/engine/settings.hpp"
#include "kosumi/terminal/lobby.hpp"

#include <any>

namespace kosumi::cli {

/// `other` is any subcommand that has no value of its own here.
enum class Mode { gtp, play, regress, bench, help, version, review, practice, other };

struct ReviewOptions {
    std::optional<std::filesystem::path> output;
};

struct Options {
    Mode mode = Mode::gtp;
    engine::Settings settings;
    terminal::GameChoices play;
    ReviewOptions review;
    /// The subcommand's name, and the words that follow it.
    std::string command = "gtp";
    std::vector<std::string> words;
    /// One of the options on the command line that are not the subcommand's own, if there is any.
    std::string given_shared_option;
    /// The struct in which a subcommand without a member above keeps its options.
    std::any own;
};

/// Reads the command line and any config file. Throws an InputError that names the culprit.
Options parse_options(const std::vector<std::string>& arguments);
/// The same, starting from other defaults.
Options parse_options(const std::vector<std::string>& arguments, Options defaults);

std::string help_text();

} // namespace kosumi::cli
