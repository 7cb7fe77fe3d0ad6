#pragma once

#include <string>
#include <vector>

namespace kosumi::cli {

/// The whole kosumi program. Takes the arguments after its name, and returns the exit status.
int run(const std::vector<std::string>& arguments);

} // namespace kosumi::cli
