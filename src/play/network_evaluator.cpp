#include "kosumi/play/network_evaluator.hpp"

#include "kosumi/kernels/kernels.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::play {

NetworkEvaluator::NetworkEvaluator(const std::filesystem::path& file, std::string_view kernel)
    : given_{file.empty() ? std::nullopt : std::optional{nn::load_network(file)}},
      kernel_{kernels::select_kernel(kernel)} {
    if (given_ && given_->from_rank) {
        throw InputError{"{} is a model of people's moves, which cannot judge a position",
                         file.string()};
    }
}

NetworkEvaluator NetworkEvaluator::of(nn::Network network, std::string_view kernel) {
    return {kernels::select_kernel(kernel), std::move(network)};
}

const nn::Network& NetworkEvaluator::network_for(BoardSize size) const {
    const bool is_given = given_ && given_->only_size.value_or(size) == size;
    return is_given ? *given_ : nn::embedded_network_for(size);
}

} // namespace kosumi::play
