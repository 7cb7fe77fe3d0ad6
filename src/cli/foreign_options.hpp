#pragma once

#include "subcommands.hpp"

/// The command lines that GUIs build for KataGo and for Leela Zero.
namespace kosumi::cli {

struct ForeignOptions {
    /// The option that has named the network, and its value.
    std::optional<std::pair<std::string_view, std::string>> model;
    bool has_human_model = false;
    std::vector<std::string> config_files;
    /// As `-override-config`. Leela Zero's options are translated into it.
    std::string overrides;
    bool quits_at_once = false;
};

/// `subcommand` with the options that KataGo has for it, and for GTP also with Leela Zero's.
Subcommand with_foreign_options(Subcommand subcommand);

} // namespace kosumi::cli
