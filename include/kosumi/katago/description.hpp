#pragma once

#include <cstdint>
#include <string>

namespace kosumi::katago {

struct Description {
    /// As the file gives it, made printable.
    std::string name;
    int version = 0;
    int blocks = 0;
    int channels = 0;
    std::int64_t parameters = 0;
    bool has_attention = false;
    /// The multiplications of one evaluation: in bytes for each point and for each tile of 2x2
    /// points, and in floats for each point and for each pair of points.
    double point_products = 0;
    double tile_products = 0;
    double float_products = 0;
    double pair_products = 0;
};

} // namespace kosumi::katago
