#pragma once

#include "kosumi/analysis/link.hpp"
#include "kosumi/play/settings.hpp"

#include <functional>

/// KataGo's JSON analysis protocol. docs/analysis.md describes it.
namespace kosumi::analysis {

/// The defaults for all queries, in KataGo's words.
struct Configuration {
    /// The text of `-config`, with a "key = value" on each line. Most of its keys are for KataGo's
    /// own search, and are passed over in silence.
    std::string file_text{};
    /// As `-override-config`: "maxVisits=100,maxTime=5".
    std::string overrides{};
    /// Gets lines for the user.
    std::function<void(const std::string&)> warn = [](const std::string&) {};
};

/// Answers queries until the input has ended and all are done, or the link is abandoned. Throws an
/// InputError if a setting is wrong, or if the network cannot be loaded. `on_ready` is called after
/// these checks, with the overrides that mean nothing to Kosumi.
void serve(play::Settings settings, const Configuration& configuration, Link& link,
           const std::function<void(const std::vector<std::string>&)>& on_ready);

} // namespace kosumi::analysis
