#pragma once

#include "kosumi/nn/evaluator.hpp"
#include "kosumi/nn/inference.hpp"

namespace kosumi::play {

class NetworkEvaluator final : public nn::Evaluator {
public:
    /// An empty path means the embedded networks, and an empty name the fastest kernel. A file for
    /// one board size leaves the others to the embedded networks. Throws an InputError.
    explicit NetworkEvaluator(const std::filesystem::path& file = {}, std::string_view kernel = {});
    static NetworkEvaluator of(nn::Network network, std::string_view kernel = {});

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override;
    bool is_small() const override { return true; }
    /// The given network, or else the embedded one that knows every size.
    const nn::Network& network() const { return given_ ? *given_ : nn::embedded_network(); }
    const nn::Network& network_for(BoardSize size) const;
    const kernels::Kernel& kernel() const { return kernel_; }

private:
    NetworkEvaluator(const kernels::Kernel& kernel, nn::Network network)
        : given_{std::move(network)}, kernel_{kernel} {}

    std::optional<nn::Network> given_;
    kernels::Kernel kernel_;
};

} // namespace kosumi::play
