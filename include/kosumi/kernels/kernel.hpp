#pragma once

// Only data, for the reason that conv_job.hpp gives.
#include "kosumi/kernels/conv_job.hpp"
#include "kosumi/kernels/float_jobs.hpp"

namespace kosumi::kernels {

/// One instruction set's code. All kernels give the same bits.
struct Kernel {
    const char* name;
    void (*convolve)(const ConvJob& job);
    void (*convolve_rounded)(const RoundedConvJob& job);
    /// The most tiles that such a job should have, if its bytes are to stay in the cache.
    long tiles_per_job;
    void (*activate)(const ActivationJob& job);
    void (*multiply_floats)(const FloatProductJob& job);
    void (*attend)(const AttentionJob& job);
    /// Gives each row's sum of squares.
    void (*sum_squares)(const float* table, long rows, long channels, float* sums);
    /// Adds up `count` rows.
    void (*sum_rows)(const float* const* rows, long count, long channels, float* sum);
    /// Runs the kernel's multiply-add on registers alone. Returns the number of products. May be
    /// null.
    double (*run_at_peak)(int rounds);
};

} // namespace kosumi::kernels
