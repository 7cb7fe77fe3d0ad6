#pragma once

#include "kosumi/match/program.hpp"

#include <filesystem>

namespace kosumi::match {

struct RegressionPlan {
    /// `@FILE` stands for the scripts that FILE lists.
    std::vector<std::filesystem::path> files{};
    /// Starts the program for one script. The files that the script names are relative to `folder`.
    std::function<std::unique_ptr<Program>(const std::filesystem::path& folder)> start{};
    /// The seconds for each command.
    double timeout = usual_timeout;
    /// How many scripts run at once.
    int jobs = 1;
    /// Where to write a JUnit report. May be empty.
    std::filesystem::path junit{};
};

/// Runs each regression script on a fresh program, and prints the failures and the totals, in the
/// order of the scripts. Returns whether there was no failure and no error.
bool run_scripts(const RegressionPlan& plan);

} // namespace kosumi::match
