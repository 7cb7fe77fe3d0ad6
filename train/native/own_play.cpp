// Kosumi's own moves, as a source of positions to label.

#include "kosumi/engine/move_choice.hpp"
#include "kosumi/search/search.hpp"
#include "move_codes.hpp"
#include "own_network.hpp"

namespace kosumi::training {

extern "C" float kosumi_own_lead(int size, const std::int16_t* moves, int move_count,
                                 int white_to_move, float komi) {
    const Position position = decode_position(size, moves, move_count, white_to_move, komi);
    return own_evaluator().evaluate(position, Symmetry{}).lead;
}

/// Plays on by the policy alone, for at most `longest` moves. Returns the length of `line`.
extern "C" int kosumi_own_game(int size, const std::int16_t* moves, int move_count,
                               int white_to_move, float komi, int seed, float temperature,
                               int longest, std::int16_t* line) {
    Position position = decode_position(size, moves, move_count, white_to_move, komi);
    Random random{static_cast<std::uint64_t>(seed)};
    int length = 0;
    for (int passes = 0; length < longest && passes < 2; ++length) {
        const PointSet choices = position.board.empty_points() | PointSet{Move::pass().point()};
        const Move move =
            sample_policy(own_evaluation(position, random), choices, temperature, 1e-4F, random);
        line[length] = encode_move(position.to_move, move, size);
        position.play(move);
        passes = move.is_pass() ? passes + 1 : 0;
    }
    return length;
}

/// Searches, and gives the main line of one of the moves tried. Returns the length of `line`,
/// which is at most `playouts`.
extern "C" int kosumi_searched_line(int size, const std::int16_t* moves, int move_count,
                                    int white_to_move, float komi, int seed, int playouts,
                                    std::int16_t* line) {
    Game game{Setup{.size = size}, Rules{}, komi};
    for (const std::int16_t code : std::span{moves, static_cast<std::size_t>(move_count)}) {
        const auto [color, move] = decode_move(code, size);
        if (game.replay(color, move) != MoveResult::ok) return 0;
    }
    Color color = white_to_move != 0 ? Color::white : Color::black;
    Random random{static_cast<std::uint64_t>(seed)};
    const search::Report report =
        search::Search{own_evaluator(), 0, random.next()}.run(game, color, {.playouts = playouts});
    const Move first = engine::pick_move(report, 1, random);
    int length = 0;
    for (const search::MoveReport& tried : report.moves) {
        for (std::size_t i = 0; tried.move == first && i < tried.line.size(); ++i) {
            line[length++] = encode_move(color, tried.line[i], size);
            color = opponent(color);
        }
    }
    return length;
}

} // namespace kosumi::training
