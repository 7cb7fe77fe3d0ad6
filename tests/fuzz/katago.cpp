#include "kosumi/katago/network.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/support/error.hpp"

#include <cmath>
#include <cstdlib>

/// Whatever loads must give finite numbers.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kosumi;
    try {
        const auto network = katago::Network::parse({data, size}, kernels::select_kernel(""));
        const Evaluation result = network->evaluate({.board = Board{3}}, {});
        const Point centre = Point::at(1, 1);
        if (!std::isfinite(result.win_rate + result.lead + result.policy[centre] +
                           result.ownership[centre]))
            std::abort();
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
