#pragma once

#include "kosumi/analysis/link.hpp"
#include "kosumi/engine/settings.hpp"

#include <functional>

/// KataGo's JSON analysis protocol. docs/analysis.md describes it.
namespace kosumi::analysis {

/// Answers queries until the input has ended and all are done, or the link is abandoned. Throws an
/// InputError if the network cannot be loaded. `note` gets lines for the user.
void serve(engine::Settings settings, Link& link,
           const std::function<void(const std::string&)>& note);

} // namespace kosumi::analysis
