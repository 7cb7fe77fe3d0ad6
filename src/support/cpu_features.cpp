#include "kosumi/support/system.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

namespace kosumi {

#if defined(__x86_64__)

// The compilers' own __builtin_cpu_supports needs a runtime library that not every toolchain has.
namespace {

struct CpuidLeaf {
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
};

/// All zeros if the CPU has no such leaf.
CpuidLeaf cpuid_leaf(unsigned number, unsigned part = 0) {
    CpuidLeaf leaf;
    __get_cpuid_count(number, part, &leaf.eax, &leaf.ebx, &leaf.ecx, &leaf.edx);
    return leaf;
}

/// Wide registers can be used only if the operating system saves them when it switches threads.
bool system_saves(unsigned register_sets) {
    if ((cpuid_leaf(1).ecx & bit_OSXSAVE) == 0) return false;
    unsigned low = 0;
    unsigned high = 0;
    asm volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return (low & register_sets) == register_sets;
}

} // namespace

CpuFeatures cpu_features() {
    constexpr unsigned avx_registers = 0x06;
    constexpr unsigned avx512_registers = 0xe6;
    const CpuidLeaf extended = cpuid_leaf(7);
    CpuFeatures features;
    features.ssse3 = (cpuid_leaf(1).ecx & bit_SSSE3) != 0;
    features.avx2 = system_saves(avx_registers) && (extended.ebx & bit_AVX2) != 0;
    features.avx_vnni = features.avx2 && (cpuid_leaf(7, 1).eax & bit_AVXVNNI) != 0;
    features.avx512 = system_saves(avx512_registers) && (extended.ebx & bit_AVX512BW) != 0;
    features.avx512_vnni = features.avx512 && (extended.ecx & bit_AVX512VNNI) != 0;
    return features;
}

#else

CpuFeatures cpu_features() {
    CpuFeatures features;
#if defined(__aarch64__) && defined(__linux__)
    features.neon_dot_product = (::getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
#elif defined(__aarch64__) && defined(__APPLE__)
    features.neon_dot_product = true;
#endif
    return features;
}

#endif

} // namespace kosumi
