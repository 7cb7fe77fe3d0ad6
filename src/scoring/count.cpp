#include "kosumi/scoring/count.hpp"

#include "layout.hpp"

#include <cmath>

namespace kosumi::scoring {

Count count_game(const Game& game, const Status& status) {
    const Board& board = game.board();
    const Layout layout{board, status.dead};
    Count count{.territory = layout.territory, .neutral = layout.neutral};
    for (const Color color : both_colors) {
        Sum& sum = count.sums[color];
        PointSet& territory = count.territory[color];
        if (game.rules().counting == Counting::area) {
            sum.stones = layout.living[color].size();
        } else {
            territory -= territory.reachable_from(status.seki.dilated());
            sum.prisoners =
                board.prisoners(color) + (board.stones(opponent(color)) & status.dead).size();
        }
        sum.territory = territory.size();
    }
    count.sums[Color::white].komi = game.komi();
    count.sums[Color::white].compensation = game.compensation();
    return count;
}

bool looks_finished(const Game& game, const Status& status, const Count& count) {
    if (game.is_over()) return true;
    const Board& board = game.board();
    const PointSet open_ground = count.neutral - board.stones().dilated();
    int doubtful = 0;
    for (const Point point : board.points() - count.neutral) {
        if (std::abs(status.ownership[point]) < 0.3F) ++doubtful;
    }
    const bool have_both_played =
        !board.stones(Color::black).empty() && !board.stones(Color::white).empty();
    return have_both_played && open_ground.size() <= board.area() / 100 &&
           doubtful <= board.area() / 4;
}

} // namespace kosumi::scoring
