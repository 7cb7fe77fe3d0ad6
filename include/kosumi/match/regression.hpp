#pragma once

#include "kosumi/match/program.hpp"

#include <filesystem>

namespace kosumi::match {

/// Starts the program for one script. The files that the script names are relative to `folder`.
using StartInFolder = std::function<std::unique_ptr<Program>(const std::filesystem::path& folder)>;

/// Runs each regression script on a fresh program, and prints the failures and the totals. `@FILE`
/// stands for the scripts that FILE lists. Returns whether there was no failure and no error.
bool run_scripts(const std::vector<std::filesystem::path>& files, const StartInFolder& start);

} // namespace kosumi::match
