#include "kosumi/engine/network_evaluator.hpp"
#include "move_codes.hpp"

#include <memory>

namespace kosumi::training {

/// The file must be a sound network. Pass the result to kosumi_close_network in the end.
extern "C" engine::NetworkEvaluator* kosumi_open_network(const char* path) {
    return std::make_unique<engine::NetworkEvaluator>(path).release();
}

extern "C" void kosumi_close_network(engine::NetworkEvaluator* evaluator) {
    delete evaluator;
}

/// The flat index of the move that the engine's own inference likes best.
extern "C" int kosumi_top_move(const engine::NetworkEvaluator* evaluator, int size,
                               const std::int16_t* moves, int move_count, int white_to_move,
                               float komi) {
    const Position position = decode_position(size, moves, move_count, white_to_move, komi);
    const Evaluation evaluation = evaluator->evaluate(position, Symmetry{});
    Move best = Move::pass();
    for (const Point point : position.board.points()) {
        if (evaluation.policy[point] > evaluation.policy[best.point()]) best = point;
    }
    return encode_move(Color::black, best, size);
}

} // namespace kosumi::training
