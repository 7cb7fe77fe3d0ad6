#include "kosumi/play/network_evaluator.hpp"

#include "kosumi/kernels/kernels.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::play {
namespace {

/// Kosumi's networks have no input for a difference in strength. So the stronger side is given, as
/// komi, the points that it can expect to gain in the rest of the game. The numbers put the
/// gain between what KataGo's b28 and b10c128 expect.
double komi_for_advantage(const Position& position) {
    const Board& board = position.board;
    const int moves =
        board.stones().size() + board.prisoners(Color::black) + board.prisoners(Color::white);
    constexpr double moves_per_point = 0.7;
    constexpr double points_per_move = 0.03;
    const double moves_left = std::max(0.0, moves_per_point * board.area() - moves);
    return position.white_advantage * points_per_move * moves_left;
}

} // namespace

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

Evaluation NetworkEvaluator::evaluate(const Position& position, Symmetry symmetry) const {
    const nn::Network& network = network_for(position.board.size());
    if (position.white_advantage == 0) return nn::evaluate(network, kernel_, position, symmetry);
    Position shifted = position;
    shifted.komi += komi_for_advantage(position);
    return nn::evaluate(network, kernel_, shifted, symmetry);
}

const nn::Network& NetworkEvaluator::network_for(BoardSize size) const {
    const bool is_given = given_ && given_->only_size.value_or(size) == size;
    return is_given ? *given_ : nn::embedded_network_for(size);
}

} // namespace kosumi::play
