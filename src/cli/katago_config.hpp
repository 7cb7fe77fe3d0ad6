#pragma once

#include "kosumi/engine/settings.hpp"

namespace kosumi::cli {

/// Applies KataGo's `-config` files, and then its `-override-config`, which is
/// "maxVisits=100,maxTime=5". What means nothing to Kosumi is named on standard error. Throws an
/// InputError for a bad value of a key that it knows.
void take_katago_config(engine::Settings& settings, const std::vector<std::string>& files,
                        std::string_view overrides);

} // namespace kosumi::cli
