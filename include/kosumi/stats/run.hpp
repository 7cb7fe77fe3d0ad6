#pragma once

#include <string>
#include <vector>

namespace kosumi::stats {

/// The whole kosumi-stats program. Takes the arguments after its name, and returns the exit status.
int run(const std::vector<std::string>& arguments);

} // namespace kosumi::stats
