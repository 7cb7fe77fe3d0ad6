#include "kosumi/play/network_evaluator.hpp"

#include "kosumi/nn/kernels.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::play {

NetworkEvaluator::NetworkEvaluator(const std::filesystem::path& file, std::string_view kernel)
    : network_{file.empty() ? nn::embedded_network() : nn::load_network(file)},
      kernel_{nn::select_kernel(kernel)} {
    if (network_.from_rank) {
        throw InputError{"{} is a model of people's moves, which cannot judge a position",
                         file.string()};
    }
}

NetworkEvaluator NetworkEvaluator::of(nn::Network network, std::string_view kernel) {
    return {nn::select_kernel(kernel), std::move(network)};
}

} // namespace kosumi::play
