#include "kosumi/support/system.hpp"

#if defined(__x86_64__)
#define XBYAK_ONLY_CLASS_CPU
#include <xbyak/xbyak_util.h>
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

namespace kosumi {

CpuFeatures cpu_features() {
    CpuFeatures features;
#if defined(__x86_64__)
    using Xbyak::util::Cpu;
    static const Cpu cpu;
    features.ssse3 = cpu.has(Cpu::tSSSE3);
    features.avx2 = cpu.has(Cpu::tAVX2);
    features.avx_vnni = cpu.has(Cpu::tAVX2 | Cpu::tAVX_VNNI);
    features.avx512 = cpu.has(Cpu::tAVX512BW);
    features.avx512_vnni = cpu.has(Cpu::tAVX512BW | Cpu::tAVX512_VNNI);
#elif defined(__aarch64__) && defined(__linux__)
    features.neon_dot_product = (::getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
#elif defined(__aarch64__) && defined(__APPLE__)
    features.neon_dot_product = true;
#endif
    return features;
}

} // namespace kosumi
