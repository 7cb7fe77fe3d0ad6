#pragma once

#include "script_run.hpp"

namespace kosumi::match {

/// The XML that CI systems read: a suite for each script, and a case for each finding.
std::string junit_report(const std::vector<ScriptResult>& scripts);

} // namespace kosumi::match
