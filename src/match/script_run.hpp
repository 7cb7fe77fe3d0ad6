#pragma once

#include "kosumi/match/regression.hpp"

namespace kosumi::match {

/// What came of a check, or of anything else that went wrong in a script.
struct Finding {
    enum class Kind {
        passed,
        failed,
        known_failure,
        unexpected_pass,
        ignored,
        /// The script was given up before this check.
        not_run,
        /// A set-up command failed, or the script or one of its checks cannot be read.
        error,
    };

    Kind kind = Kind::passed;
    /// 0 if it concerns the whole script.
    int line = 0;
    std::string command{};
    /// Whole lines, printable and indented, that say what went wrong.
    std::string details{};
    double seconds = 0;
};

struct ScriptResult {
    /// Printable.
    std::string file;
    std::vector<Finding> findings{};
    double seconds = 0;
};

/// Passes on each finding as soon as it is known, and in the order of the lines.
void run_script(const std::filesystem::path& path, const RegressionPlan& plan,
                const std::function<void(Finding)>& report);

} // namespace kosumi::match
