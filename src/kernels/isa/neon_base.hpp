#pragma once

#include "tiled_kernel.hpp"

#include <arm_neon.h>

namespace kosumi::kernels {

/// What the two Arm kernels share. `Isa` only keeps their copies apart.
template <typename Isa> struct NeonBase {
    using Sums = int32x4_t;
    using Words = std::int32_t __attribute__((vector_size(16)));
    using Bytes = int8x16_t;
    using Floats = float32x4_t;
    static constexpr int lanes = 4;
    static constexpr int vectors = 4;
    static constexpr int pixels = 5;
    static constexpr int lowest_byte = -128;

    static Bytes load(const std::int8_t* bytes) { return vld1q_s8(bytes); }
    static Floats load(const float* floats) { return vld1q_f32(floats); }
    /// Activations have seven bits, so they can be read as signed.
    static Bytes repeat(std::int32_t four_bytes) {
        return vreinterpretq_s8_s32(vdupq_n_s32(four_bytes));
    }
    static void store_activations(std::uint8_t* bytes, Floats values, Floats ceiling) {
        const uint16x4_t words = vqmovun_s32(vcvtnq_s32_f32(vminq_f32(values, ceiling)));
        const uint8x8_t packed = vmovn_u16(vcombine_u16(words, words));
        __builtin_memcpy(bytes, &packed, 4);
    }
    template <typename Vector> static void conceal(Vector& vector) {
        asm volatile("" : "+w"(vector));
    }
};

} // namespace kosumi::kernels
