#pragma once

#include <cstdint>

namespace kosumi {

/// Scrambles a number so that every input bit reaches every output bit (SplitMix64's finaliser).
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// The standard library's distributions differ between vendors, and a seed must give the same game
/// on every machine.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_{mix_bits(seed)} {}

    constexpr std::uint64_t next() { return mix_bits(state_ += 0x9e3779b97f4a7c15); }
    /// In [0, bound).
    constexpr int below(int bound) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
    }
    /// In [0, 1).
    constexpr double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t state_;
};

} // namespace kosumi
