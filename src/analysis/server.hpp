#pragma once

#include "kosumi/play/settings.hpp"
#include "link.hpp"

#include <functional>

/// KataGo's JSON analysis protocol. docs/analysis.md describes it.
namespace kosumi::analysis {

/// Answers queries until the input has ended and all are done, or the link is abandoned.
/// `overrides` is as KataGo's `-override-config`: "maxVisits=100,maxTime=5". Throws an InputError
/// if those are wrong, or if the network cannot be loaded. `on_ready` is called after these checks.
void serve(const play::Settings& settings, std::string_view overrides, Link& link,
           const std::function<void()>& on_ready);

} // namespace kosumi::analysis
