#pragma once

#include "kosumi/kernels/kernel.hpp"

#include <string_view>
#include <vector>

namespace kosumi::kernels {

/// The kernels that this CPU can run, from the fastest to the portable one.
std::vector<Kernel> available_kernels();

/// An empty name or "auto" gives the fastest. Throws an InputError that lists the choices.
Kernel select_kernel(std::string_view name);

} // namespace kosumi::kernels
