// The engine's own evaluation, of Kosumi's networks and of the teacher.

#include "kosumi/katago/network.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "move_codes.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>

namespace kosumi::training {
namespace {

/// Cuts the history off at the latest pass. A teacher that saw a pass would plan for a count in
/// which dead stones stay on the board.
void forget_passes(Position& position) {
    auto& moves = position.recent_moves;
    const auto pass = std::find(moves.begin(), moves.end(), Move::pass());
    std::fill(pass, moves.end(), Move::pass());
    position.known_moves = static_cast<int>(pass - moves.begin());
}

} // namespace

/// A teacher is one of KataGo's files. Any other is in Kosumi's format, and there an empty path
/// means the embedded networks. Pass the result to kosumi_close_network in the end. Null if the
/// file is refused, with the reason in `message`.
extern "C" nn::Evaluator* kosumi_open_network(const char* path, int is_teacher, char* message,
                                              int message_size) {
    try {
        if (is_teacher != 0)
            return katago::Network::load(path, kernels::select_kernel({})).release();
        return std::make_unique<play::NetworkEvaluator>(path).release();
    } catch (const std::exception& error) {
        std::snprintf(message, static_cast<std::size_t>(message_size), "%s", error.what());
        return nullptr;
    }
}

extern "C" void kosumi_close_network(nn::Evaluator* network) {
    delete network;
}

/// Judges for the player to move, under area scoring and simple ko. Fills `policy` (each move's
/// probability, with the pass last), `ownership`, and `scalars` (the win rate and the lead).
extern "C" void kosumi_evaluate(const nn::Evaluator* network, BoardSize size,
                                const std::int16_t* moves, int move_count, int white_to_move,
                                float komi, int hides_passes, float* policy, float* ownership,
                                float* scalars) {
    Position position = decode_position(size, moves, move_count, white_to_move, komi);
    if (hides_passes != 0) forget_passes(position);
    const Evaluation evaluation = network->evaluate(position, Symmetry{});
    for (const Point point : position.board.points()) {
        *policy++ = evaluation.policy[point];
        *ownership++ = evaluation.ownership[point];
    }
    *policy = evaluation.policy[Move::pass().point()];
    scalars[0] = evaluation.win_rate;
    scalars[1] = evaluation.lead;
}

} // namespace kosumi::training
