#include "kosumi/play/network_evaluator.hpp"

#include "kosumi/nn/kernels.hpp"

namespace kosumi::play {

NetworkEvaluator::NetworkEvaluator(const std::filesystem::path& file, std::string_view kernel)
    : network_{file.empty() ? nn::embedded_network() : nn::load_network(file)},
      kernel_{nn::select_kernel(kernel)} {}

} // namespace kosumi::play
