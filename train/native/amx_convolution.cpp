// The teacher's convolution, for CPUs with Intel's matrix unit.

#if defined(__AMX_BF16__) && defined(__AVX512BF16__) && defined(__linux__)

#include "amx_convolution.hpp"

#include "scratch.hpp"

#include <asm/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace kosumi::training::amx {

extern "C" int kosumi_enable_amx() {
    constexpr int tile_data = 18;
    return syscall(SYS_arch_prctl, ARCH_REQ_XCOMP_PERM, tile_data) == 0 ? 1 : 0;
}

/// From (output, input, 3, 3) to a cell for every two weights.
extern "C" void kosumi_amx_pack(long inputs, long outputs, const float* weights, Pair* filters) {
    const auto weight = [=](long output, long input, long tap) {
        return weights[(output * inputs + input) * 9 + tap];
    };
    pack_filters({inputs, outputs, 9}, weight, filters);
}

/// output = convolution of relu(input * scale + shift), + bias + residual, which may be null.
/// `bias` is (board, output).
extern "C" void kosumi_amx_convolve(long boards, long size, long inputs, long outputs,
                                    const float* input, const float* scale, const float* shift,
                                    const Pair* filters, const float* bias, const float* residual,
                                    float* output) {
    const TileRegisters registers;
    const Line line{size, 1};
    const Line::Place* const places = line.places();
    const Strip strip{line, inputs, scratch<Pair>(0, Strip::cells(line, inputs))};
    for (long board = 0; board < boards; ++board) {
        const float* const source = input + board * line.area() * inputs;
        const float* const next = board + 1 < boards ? source + line.area() * inputs : source;
        strip.fill(line, [=](long point, long channel) {
            const auto normed = [=](long i) {
                return load(source + point * inputs + i) * load(scale + i) + load(shift + i);
            };
            return Wholes{normed(channel), normed(channel + side)}.rectified();
        });
        const long start = board * line.area() * outputs;
        const auto finish = [=](long place, long channel, Wholes sums) {
            if (places[place].point < 0) return;
            const long offset = places[place].point * outputs + channel;
            const long at = start + offset;
            for (long i = 0; i < block; i += side) {
                __builtin_prefetch(next + offset + i, 0, 2);
                __builtin_prefetch(output + at + block * outputs + i, 0, 2);
                if (residual != nullptr)
                    __builtin_prefetch(residual + at + block * outputs + i, 0, 2);
            }
            sums = sums + Wholes::at(bias + board * outputs + channel);
            (residual != nullptr ? sums + Wholes::at(residual + at) : sums).write(output + at);
        };
        convolve(line, strip, {inputs, outputs, 9}, filters, {}, finish);
    }
}

} // namespace kosumi::training::amx

#else

extern "C" int kosumi_enable_amx() {
    return 0;
}

#endif
