#pragma once

#include "kosumi/cli/options.hpp"

/// Each returns the exit status.
namespace kosumi::cli {

int play(const Options& options);
int review(const Options& options);
int regress(const Options& options);
int bench(const Options& options);

} // namespace kosumi::cli
