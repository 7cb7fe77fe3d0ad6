#include "kosumi/scoring/count.hpp"

#include "layout.hpp"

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
            // Usually nothing inside a seki counts: neither its eyes nor the dead stones in them.
            const PointSet inside_seki = game.rules().counts_territory_in_seki
                                             ? PointSet{}
                                             : territory.reachable_from(status.seki.dilated());
            territory -= inside_seki;
            const PointSet taken = (board.stones(opponent(color)) & status.dead) - inside_seki;
            sum.prisoners = board.prisoners(color) + taken.size();
        }
        sum.territory = territory.size();
    }
    count.sums[Color::white].komi = game.komi();
    count.sums[Color::white].compensation = game.compensation();
    return count;
}

PointSet owned_points(const Board& board, const Status& status, const Count& count, Color color) {
    return (board.stones(color) - status.dead) | count.territory[color];
}

} // namespace kosumi::scoring
