#include "kosumi/play/move_choice.hpp"

#include "kosumi/board/weighted_draw.hpp"
#include "kosumi/support/math.hpp"

#include <functional>

namespace kosumi::play {
namespace {

using Attention = std::function<double(Move)>;

Move sample_move(const search::Report& report, double temperature, const Attention& attention,
                 Random& random) {
    if (report.moves.empty()) return Move::pass();
    if (temperature <= 0) return report.moves.front().move;

    // A handful of visits says little, so instinct has an equal say.
    const auto appeal = [&](const search::MoveReport& move) {
        return move.prior +
               static_cast<double>(move.visits) / static_cast<double>(report.visits + 1);
    };
    double highest = 0;
    for (const search::MoveReport& move : report.moves) highest = std::max(highest, appeal(move));

    // The long tail of senseless moves would add up to a large share, so it is cut off.
    constexpr double least_relative_appeal = 0.0004;
    Move chosen = report.moves.front().move;
    WeightedDraw draw{random};
    for (const search::MoveReport& move : report.moves) {
        const auto relative = static_cast<float>(appeal(move) / highest);
        if (relative < least_relative_appeal) continue;
        const double weight =
            attention(move.move) *
            portable::exp(static_cast<float>(portable::log(relative) / temperature));
        if (draw.takes(weight)) chosen = move.move;
    }
    return chosen;
}

/// Within three steps of either of the last two stones.
PointSet scene_of_play(const Game& game) {
    PointSet scene;
    for (const auto& [color, move] : std::span{game.moves()}.last(std::min(game.move_count(), 2))) {
        if (!move.is_pass()) scene.insert(move.point());
    }
    for (int step = 0; step < 3; ++step) scene = scene.dilated() & game.board().points();
    return scene;
}

/// Where a chain of either colour can be captured, or run.
PointSet last_liberties(const Board& board) {
    PointSet liberties;
    board.for_each_chain([&](Point head) {
        if (board.liberty_count(head) == 1) liberties |= board.liberties(head);
    });
    return liberties;
}

/// Early on most likely moves are nearly as good as the best, so a steady temperature would make a
/// player who opens well and then falls apart.
double opening_heat(const Game& game, const SearchStyle& style) {
    const double opening_moves = 0.4 * game.board().area();
    return 1 + style.focus * std::max(0.0, 1 - game.move_count() / opening_moves);
}

} // namespace

Move pick_move(const search::Report& report, double temperature, Random& random) {
    return sample_move(
        report, temperature, [](Move) { return 1.0; }, random);
}

Move pick_move(const search::Report& report, const Game& game, const SearchStyle& style,
               Random& random) {
    const PointSet scene = scene_of_play(game);
    const Board& board = game.board();
    const bool is_opening = game.size().mean_side() >= 9 && game.move_count() < board.area() / 6;
    const PointSet contact = board.stones().dilated();
    // An atari catches any beginner's eye, whether or not it matters.
    const PointSet ataris = last_liberties(board);
    const double atari_attention = 1 + 16 * style.focus;
    const Attention attention = [&](Move move) {
        // The first thing that every beginner is told.
        const Point point = move.point();
        if (is_opening && !move.is_pass() && board.line(point) == 1 && !contact.contains(point))
            return 0.0;
        if (!scene.contains(point)) return 1 - style.focus;
        return ataris.contains(point) ? atari_attention : 1;
    };
    const double temperature = style.temperature_on(game.size()) * opening_heat(game, style);
    return sample_move(report, temperature, attention, random);
}

Move likeliest_move(const Evaluation& evaluation, const Board& board) {
    Move best = Move::pass();
    for (const Point point : board.empty_points()) {
        if (evaluation.policy[point] > evaluation.policy[best.point()]) best = point;
    }
    return best;
}

} // namespace kosumi::play
