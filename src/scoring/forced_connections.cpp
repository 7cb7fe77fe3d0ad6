#include "kosumi/scoring/forced_connections.hpp"

#include "layout.hpp"

namespace kosumi::scoring {
namespace {

/// Reads whether a series of ataris wins any of the `prey`. Unlike a fight for one chain, this
/// finds a double atari, in which either chain could be saved but not both.
class AtariReader {
public:
    AtariReader(Color attacker, const PointSet& prey) : attacker_{attacker}, prey_{prey} {}

    /// The chains with which the attacker can start a series that wins.
    PointSet exposed_stones(const Board& board) {
        // Enough for a throw-in, a second one, and the chase that follows.
        constexpr int longest_series = 5;
        PointSet exposed;
        prey_.for_each_component([&](const PointSet& chain) {
            if (attacks(board, chain.first(), longest_series)) exposed |= chain;
        });
        return exposed;
    }

private:
    bool attacks(const Board& board, Point stone, int ataris_left) {
        if (board.liberty_count(stone) > (ataris_left > 0 ? 2 : 1)) return false;
        for (const Point point : board.liberties(stone)) {
            if (!board.is_legal(attacker_, point)) continue;
            Board next = board;
            next.play(attacker_, point);
            if (next.is_empty(stone) ? !is_snapback(board, next, point)
                                     : !escapes(next, stone, point, ataris_left - 1)) {
                return true;
            }
        }
        return false;
    }

    /// Whether the capture at `point` took one stone, and can be answered by taking several.
    bool is_snapback(const Board& before, const Board& after, Point point) const {
        return after.prisoners(attacker_) == before.prisoners(attacker_) + 1 &&
               after.liberty_count(point) == 1 && after.chain_size(point) > 1;
    }

    /// For a chain that the move at `atari` has left with one liberty.
    bool escapes(const Board& board, Point stone, Point atari, int ataris_left) {
        const Color defender = opponent(attacker_);
        PointSet replies = board.liberties(stone);
        for (const Point enemy : board.chain(stone).dilated() & board.stones(attacker_)) {
            if (board.liberty_count(enemy) == 1) replies |= board.liberties(enemy);
        }
        for (const Point reply : replies) {
            if (!board.is_legal(defender, reply)) continue;
            Board next = board;
            next.play(defender, reply);
            const PointSet near = (PointSet{atari} | PointSet{reply}).dilated() | PointSet{stone};
            bool is_caught = false;
            next.stones(defender).reachable_from(near).for_each_component(
                [&](const PointSet& chain) {
                    is_caught = is_caught || (chain.intersects(prey_) &&
                                              attacks(next, chain.first(), ataris_left));
                });
            if (!is_caught) return true;
        }
        return false;
    }

    Color attacker_;
    PointSet prey_;
};

/// `color` fills every neutral point that is safe to fill. The enemy plays only to connect stones
/// that are in atari on a neutral point, which costs nothing.
Board with_neutral_points_filled(Board board, PointSet neutral, Color color) {
    const Color enemy = opponent(color);
    const auto is_last_liberty = [&](Point point) {
        return std::ranges::any_of(point.neighbors(), [&](Point neighbor) {
            return board.has(enemy, neighbor) && board.liberty_count(neighbor) == 1;
        });
    };
    for (PointSet before; neutral != before;) {
        before = neutral;
        for (const Point point : before) {
            const Color mover = is_last_liberty(point) ? enemy : color;
            if (board.liberties_after(mover, point) < (mover == color ? 2 : 1)) continue;
            Board next = board;
            next.play(mover, point);
            // A capture would make this more than the filling of neutral points.
            if (next.prisoners(mover) != board.prisoners(mover)) continue;
            board = next;
            neutral.erase(point);
        }
    }
    return board;
}

/// Those of `points` on which a stone leaves none of `own` open to capture that was not before.
PointSet harmless_points(const Board& board, const PointSet& points, Color color,
                         const PointSet& own) {
    AtariReader reader{opponent(color), own};
    const PointSet exposed_already = reader.exposed_stones(board);
    PointSet harmless;
    for (const Point point : points) {
        if (board.liberties_after(color, point) < 2) continue;
        Board next = board;
        next.play(color, point);
        if (reader.exposed_stones(next).is_within(exposed_already)) harmless.insert(point);
    }
    return harmless;
}

} // namespace

PointSet forcing_neutral_points(const Board& board, const Status& status, Color color) {
    const Color enemy = opponent(color);
    const Layout layout{board, status.dead};
    PointSet neutral = (layout.neutral & board.empty_points()) - status.seki_losing_moves[color];
    if (neutral.empty()) return {};

    // No connection costs a point in a seki, or to a chain that has no liberty in its territory.
    AtariReader reader{color, layout.living[enemy] - status.seki};
    const PointSet by_territory = (layout.territory[enemy] - status.dead).dilated();
    const PointSet exposed_already = reader.exposed_stones(board);
    const auto exposed_by = [&](const PointSet& points) {
        const Board filled = with_neutral_points_filled(board, points, color);
        return (reader.exposed_stones(filled) - exposed_already) &
               filled.stones(enemy).reachable_from(by_territory);
    };
    const PointSet exposed = exposed_by(neutral);
    if (exposed.empty()) return {};

    for (const Point point : PointSet{neutral}) {
        if (exposed.is_within(exposed_by(neutral - PointSet{point}))) neutral.erase(point);
    }
    neutral &= with_neutral_points_filled(board, neutral, color).stones(color);
    return harmless_points(board, neutral, color, layout.living[color]);
}

} // namespace kosumi::scoring
