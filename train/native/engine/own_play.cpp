// Kosumi's own moves, as a source of positions to label.

#include "kosumi/board/game.hpp"
#include "kosumi/play/move_choice.hpp"
#include "kosumi/search/search.hpp"
#include "move_codes.hpp"
#include "own_network.hpp"

namespace kosumi::training {

extern "C" float kosumi_own_lead(BoardSize size, const std::int16_t* moves, int move_count,
                                 int white_to_move, float komi) {
    const Position position = decode_position(size, moves, move_count, white_to_move, komi);
    return own_evaluator().evaluate(position, Symmetry{}).lead;
}

/// Plays on by the policy alone, for at most `longest` moves. Returns the length of `line`.
extern "C" int kosumi_own_game(BoardSize size, const std::int16_t* moves, int move_count,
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
extern "C" int kosumi_searched_line(BoardSize size, const std::int16_t* moves, int move_count,
                                    int white_to_move, float komi, int seed, int playouts,
                                    std::int16_t* line) {
    const std::optional<Game> game = decode_game(size, moves, move_count, komi);
    if (!game) return 0;
    Color color = white_to_move != 0 ? Color::white : Color::black;
    Random random{static_cast<std::uint64_t>(seed)};
    const search::Report report =
        search::Search{own_evaluator(), 0, random.next()}.run(*game, color, {.playouts = playouts});
    const Move first = play::pick_move(report, 1, random);
    int length = 0;
    for (const search::MoveReport& tried : report.moves) {
        for (std::size_t i = 0; tried.move == first && i < tried.line.size(); ++i) {
            line[length++] = encode_move(color, tried.line[i], size);
            color = opponent(color);
        }
    }
    return length;
}

/// The flat index of the move that a search with `evaluator` would play, which is the pass if it
/// finds none. `lead` gets the mover's lead as that search sees it.
extern "C" int kosumi_best_move(const nn::Evaluator* evaluator, BoardSize size,
                                const std::int16_t* moves, int move_count, int white_to_move,
                                float komi, int seed, int playouts, float* lead) {
    const std::optional<Game> game = decode_game(size, moves, move_count, komi);
    const Color color = white_to_move != 0 ? Color::white : Color::black;
    search::Search search{*evaluator, 0, static_cast<std::uint64_t>(seed)};
    const search::Report report =
        game ? search.run(*game, color, {.playouts = playouts, .stops_early = true})
             : search::Report{};
    *lead = static_cast<float>(report.lead);
    const Move best = report.moves.empty() ? Move::pass() : report.moves.front().move;
    return encode_move(Color::black, best, size);
}

} // namespace kosumi::training
