#include "kosumi/kernels/kernels.hpp"
#include "kosumi/nn/inference.hpp"
#include "kosumi/support/error.hpp"

#include <boost/crc.hpp>

#include <cmath>
#include <cstdlib>

/// Whatever loads must give finite numbers.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kosumi;
    constexpr std::size_t header = 20;
    std::string bytes{data, size};
    // A fuzzer cannot guess the checksum, and would never get past it.
    if (size > header) {
        boost::crc_32_type crc;
        crc.process_bytes(data + header, size - header);
        for (int i = 0; i < 4; ++i) bytes[16 + i] = static_cast<char>(crc.checksum() >> (8 * i));
    }
    try {
        const Evaluation result =
            nn::evaluate(nn::parse_network(bytes), kernels::select_kernel(""), {.board = Board{3}});
        if (!std::isfinite(result.win_rate + result.lead + result.policy[Point::at(1, 1)]))
            std::abort();
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
