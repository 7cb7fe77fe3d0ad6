#include "kosumi/sgf/record.hpp"
#include "kosumi/support/error.hpp"
#include "move_codes.hpp"

namespace kosumi::training {

/// Reads a game as the engine does. Fills `moves`, which starts with the set-up stones, and
/// `header` (the size, the komi, and whether White is to move). Returns the number of moves, or -1
/// with the reason in `message`.
extern "C" int kosumi_read_game(const char* text, int length, std::int16_t* moves, float* header,
                                char* message, int message_size) {
    try {
        constexpr double komi_if_absent = 0.5;
        const Game game =
            sgf::to_game(sgf::parse_record({text, text + length}), Rules{}, komi_if_absent);
        if (!game.size().is_square())
            throw InputError{"the trainer takes real games only on square boards"};
        const int size = game.size().columns();
        int count = 0;
        for (const Color color : both_colors) {
            for (const Point stone : game.setup().stones[color])
                moves[count++] = encode_move(color, stone, size);
        }
        for (const auto& [color, move] : game.moves())
            moves[count++] = encode_move(color, move, size);
        header[0] = static_cast<float>(size);
        header[1] = static_cast<float>(game.komi());
        header[2] = game.to_move() == Color::white ? 1 : 0;
        return count;
    } catch (const InputError& error) {
        message[std::string_view{error.what()}.copy(message, message_size - 1)] = '\0';
        return -1;
    }
}

} // namespace kosumi::training
