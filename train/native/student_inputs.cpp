#include "kosumi/nn/features.hpp"
#include "move_codes.hpp"

#include <algorithm>
#include <span>

namespace kosumi::training {

/// Fills `planes` (size x size x 32) and `scalars` (the features' komi and lead offset).
extern "C" void kosumi_student_inputs(int size, const std::int16_t* moves, int move_count,
                                      int white_to_move, float komi, std::uint8_t* planes,
                                      float* scalars) {
    Position position{.board = Board{size}, .komi = komi};
    for (const std::int16_t code : std::span{moves, static_cast<std::size_t>(move_count)}) {
        const auto [color, move] = decode_move(code, size);
        position.give_move_to(color);
        position.play(move);
    }
    position.give_move_to(white_to_move != 0 ? Color::white : Color::black);

    const nn::Features features = nn::extract_features(position);
    for (const Point point : position.board.points()) {
        planes = std::ranges::copy(features.planes[point], planes).out;
    }
    scalars[0] = features.komi;
    scalars[1] = features.lead_offset;
}

} // namespace kosumi::training
