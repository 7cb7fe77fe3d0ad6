#include "kosumi/kernels/kernels.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::kernels {

extern const Kernel avx512_vnni_kernel;
extern const Kernel avx512_kernel;
extern const Kernel avx_vnni_kernel;
extern const Kernel avx2_kernel;
extern const Kernel ssse3_kernel;
extern const Kernel neon_dot_kernel;
extern const Kernel neon_kernel;
extern const Kernel portable_kernel;

std::vector<Kernel> available_kernels() {
    [[maybe_unused]] const CpuFeatures cpu = cpu_features();
    std::vector<Kernel> kernels;
#if defined(__x86_64__)
    if (cpu.avx512_vnni) kernels.push_back(avx512_vnni_kernel);
    if (cpu.avx512) kernels.push_back(avx512_kernel);
    if (cpu.avx_vnni) kernels.push_back(avx_vnni_kernel);
    if (cpu.avx2) kernels.push_back(avx2_kernel);
    if (cpu.ssse3) kernels.push_back(ssse3_kernel);
#elif defined(__aarch64__)
    if (cpu.neon_dot_product) kernels.push_back(neon_dot_kernel);
    kernels.push_back(neon_kernel);
#endif
    kernels.push_back(portable_kernel);
    return kernels;
}

Kernel select_kernel(std::string_view name) {
    const std::string wanted = lower_case(name);
    std::vector<std::string_view> names;
    for (const Kernel& kernel : available_kernels()) {
        if (wanted.empty() || wanted == "auto" || wanted == kernel.name) return kernel;
        names.emplace_back(kernel.name);
    }
    throw InputError{"kernel {} is not available; this CPU runs {}", excerpt(name),
                     fmt::join(names, ", ")};
}

} // namespace kosumi::kernels
