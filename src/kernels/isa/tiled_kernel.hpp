#pragma once

#include "kosumi/kernels/kernel.hpp"
#include "rounded.hpp"
#include "row_pairs.hpp"

namespace kosumi::kernels {

/// Everything but `convolve` and `run_at_peak` comes from `Isa`.
template <typename Isa>
constexpr Kernel kernel_of(const char* name, void (*convolve)(const ConvJob&),
                           double (*run_at_peak)(int)) {
    return {.name = name,
            .convolve = convolve,
            .convolve_rounded = convolve_rounded<Isa>,
            // CPUs with the widest vectors also have the largest caches.
            .tiles_per_job = Isa::lanes == 16 ? most_tiles : 64,
            .activate = InFloats<Isa>::activate,
            .multiply_floats = InFloats<Isa>::multiply,
            .attend = InFloats<Isa>::attend,
            .sum_squares = InFloats<Isa>::sum_squares,
            .sum_rows = InFloats<Isa>::sum_rows,
            .run_at_peak = run_at_peak};
}

/// Takes the quickest way that the job allows. `NarrowIsa` is for weights with narrow runs, and
/// `ShortIsa` for those with short ones.
/// An `Isa` that multiplies all eight bits of an input says where their range starts:
/// `lowest_byte`.
template <typename Isa, typename NarrowIsa = Isa, typename ShortIsa = NarrowIsa>
constexpr Kernel tiled_kernel(const char* name) {
    const auto convolve = [](const ConvJob& job) {
        if constexpr (requires { Isa::lowest_byte; }) {
            using Pairs = InRowPairs<Isa, Isa::lowest_byte, Isa::lowest_byte + 128>;
            if (job.for_wide_row_pairs.weights != nullptr)
                return Pairs{job, job.for_wide_row_pairs}.convolve();
        } else if (job.for_row_pairs.weights != nullptr) {
            return InRowPairs<NarrowIsa, 0, row_pair_offset>{job, job.for_row_pairs}.convolve();
        }
        return (job.has_narrow_runs ? convolve_in_tiles<NarrowIsa> : convolve_in_tiles<Isa>)(job);
    };
    return kernel_of<ShortIsa>(name, convolve, multiply_in_registers<NarrowIsa>);
}

} // namespace kosumi::kernels
