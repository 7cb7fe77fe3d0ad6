#pragma once

#include "kosumi/nn/inference.hpp"
#include "kosumi/search/evaluator.hpp"

namespace kosumi::play {

class NetworkEvaluator final : public search::Evaluator {
public:
    /// An empty path means the embedded network, and an empty name the fastest kernel.
    /// Throws an InputError.
    explicit NetworkEvaluator(const std::filesystem::path& file = {}, std::string_view kernel = {});
    static NetworkEvaluator of(nn::Network network, std::string_view kernel = {});

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
        return nn::evaluate(network_, kernel_, position, symmetry);
    }
    const nn::Network& network() const { return network_; }
    const nn::Kernel& kernel() const { return kernel_; }

private:
    NetworkEvaluator(const nn::Kernel& kernel, nn::Network network)
        : network_{std::move(network)}, kernel_{kernel} {}

    nn::Network network_;
    nn::Kernel kernel_;
};

} // namespace kosumi::play
