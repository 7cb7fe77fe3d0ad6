#include "kosumi/play/network_evaluator.hpp"
#include "move_codes.hpp"

#include <cstdio>
#include <memory>

namespace kosumi::training {

/// An empty path means the embedded networks. Pass the result to kosumi_close_network in the end.
/// Null if the file is refused, with the reason in `message`.
extern "C" play::NetworkEvaluator* kosumi_open_network(const char* path, char* message,
                                                       int message_size) {
    try {
        return std::make_unique<play::NetworkEvaluator>(path).release();
    } catch (const std::exception& error) {
        std::snprintf(message, static_cast<std::size_t>(message_size), "%s", error.what());
        return nullptr;
    }
}

extern "C" void kosumi_close_network(play::NetworkEvaluator* evaluator) {
    delete evaluator;
}

/// By the engine's own inference: each move's probability with the pass last, then the win rate.
extern "C" void kosumi_evaluate(const play::NetworkEvaluator* evaluator, int size,
                                const std::int16_t* moves, int move_count, int white_to_move,
                                float komi, float* outputs) {
    const Position position = decode_position(size, moves, move_count, white_to_move, komi);
    const Evaluation evaluation = evaluator->evaluate(position, Symmetry{});
    for (const Point point : position.board.points()) *outputs++ = evaluation.policy[point];
    outputs[0] = evaluation.policy[Move::pass().point()];
    outputs[1] = evaluation.win_rate;
}

} // namespace kosumi::training
