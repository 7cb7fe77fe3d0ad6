#pragma once

#include "kosumi/engine/settings.hpp"

/// The expert network that `kosumi network` has chosen. Its path is a line in the data folder.
namespace kosumi::cli {

/// Empty if there is none. Throws an InputError if the note cannot be read.
std::filesystem::path remembered_network(const engine::Settings& settings);
/// An empty path forgets it. Throws an InputError.
void remember_network(const engine::Settings& settings, const std::filesystem::path& file);

/// For the subcommands that a person uses. Changes nothing if the options name a network or a seed.
void recall_network(engine::Settings& settings);

/// For another engine's `option`, such as `-model`. People were told to name any file there, so one
/// that is no network gets a warning and is ignored.
void take_model(engine::Settings& settings, std::string_view option, std::string_view file);

/// Writes a line to standard error.
void warn(const std::string& text);

} // namespace kosumi::cli
