#pragma once

#include "kosumi/reading/pursuit.hpp"

#include <utility>

namespace kosumi::reading {

/// A pursuer who needs more moves in a row than this has lost.
inline constexpr int longest_reach = 3;

/// A strict search settles every doubt against the pursuer, and a generous one for the pursuer.
enum class Rigour { strict, generous };

struct Chase {
    bool succeeds = false;
    /// The last move first.
    std::vector<Move> moves{};
};

/// One side pursues an aim with threats, and the other resists. An `Aim` has:
/// - `pursuer`; `cost`, the steps that one position counts for; and `most_slack`;
/// - `distance(board)`, the moves in a row that the pursuer still needs;
/// - `pursuing_moves(board, slack)` and `resisting_moves(board)`, those worth trying;
/// - `lists_every_defence(board)`, whether no other move can resist;
/// - `keeps(board, rigour, budget)`, whether the aim holds once it is reached.
///
/// The slack limits the depth. A direct threat is free, and a move that leaves a distance of two
/// or three uses up one or two.
template <typename Aim> class PursuitSearch {
public:
    PursuitSearch(const Aim& aim, Rigour rigour, std::int64_t& budget)
        : aim_{aim}, rigour_{rigour}, budget_{budget} {}

    Chase pursue(const Board& board, int slack, int depth = 0) {
        const int distance = aim_.distance(board);
        if (distance == 0) return {true};
        if (distance > longest_reach || is_beyond_reading(depth)) return {};
        Chase longest_failure;
        for (const Try& next : in_order(board, aim_.pursuer, aim_.pursuing_moves(board, slack))) {
            const int needed = std::max(0, next.distance - 1);
            if (needed > slack || next.distance > longest_reach) break;
            Chase chase = resist(after(board, aim_.pursuer, next.point), slack - needed, depth + 1);
            chase.moves.emplace_back(next.point);
            if (chase.succeeds) return chase;
            if (needed == 0 && next.liberties > 1 &&
                chase.moves.size() > longest_failure.moves.size())
                longest_failure = std::move(chase);
        }
        return longest_failure;
    }

    Chase resist(const Board& board, int slack, int depth = 0) {
        const int distance = aim_.distance(board);
        if (distance == 0) return aim_.keeps(board, rigour_, budget_);
        Chase longest{true};
        const auto holds_out = [&](Move move, bool is_worth_showing) {
            const Board next = after(board, resister(), move);
            Chase chase = pursue(next, 0, depth + 1);
            if (!chase.succeeds && slack > 0) chase = pursue(next, slack, depth + 1);
            chase.moves.push_back(move);
            if (!chase.succeeds || longest.moves.empty() ||
                (is_worth_showing && chase.moves.size() > longest.moves.size())) {
                longest = std::move(chase);
            }
            return !longest.succeeds;
        };
        const PointSet likely = aim_.resisting_moves(board);
        for (const Try& next : in_order(board, resister(), likely)) {
            if (holds_out(next.point, true)) return longest;
        }
        if (holds_out(Move::pass(), false) || rigour_ == Rigour::generous ||
            aim_.lists_every_defence(board)) {
            return longest;
        }
        for (const Point point : board.empty_points() - likely) {
            if (board.is_legal(resister(), point) && holds_out(point, false)) break;
        }
        return longest;
    }

private:
    struct Try {
        Point point;
        int distance;
        int liberties;
    };

    Color resister() const { return opponent(aim_.pursuer); }

    /// Only a cycle of captures goes this deep, and it leaves the question open.
    bool is_beyond_reading(int depth) {
        constexpr int deepest = 48;
        if (depth > deepest) budget_ = -1;
        return budget_ < 0;
    }

    Board after(Board board, Color color, Move move) {
        budget_ -= Aim::cost;
        board.play(color, move);
        return board;
    }

    /// The most promising first. The side that has the doubts against it may not take a ko.
    std::vector<Try> in_order(const Board& board, Color color, const PointSet& points) {
        const bool pursues = color == aim_.pursuer;
        std::vector<Try> tries;
        for (const Point point : points) {
            if (!board.is_legal(color, point)) continue;
            const Board next = after(board, color, point);
            if (next.ko_point(opponent(color)) && pursues == (rigour_ == Rigour::strict)) continue;
            tries.push_back({point, aim_.distance(next), next.liberty_count(point)});
        }
        std::stable_sort(tries.begin(), tries.end(), [&](const Try& left, const Try& right) {
            if (left.distance == right.distance) return left.liberties > right.liberties;
            return (left.distance < right.distance) == pursues;
        });
        return tries;
    }

    const Aim& aim_;
    Rigour rigour_;
    std::int64_t& budget_;
};

template <typename Aim>
std::optional<Decision> decide(const Aim& aim, const Board& board, Color mover,
                               std::int64_t& budget) {
    // Direct threats come first, because they are quickly read and give the plainest line.
    constexpr std::array<std::pair<Rigour, int>, 5> readings{{{Rigour::strict, 0},
                                                              {Rigour::generous, Aim::most_slack},
                                                              {Rigour::strict, 1},
                                                              {Rigour::strict, 2},
                                                              {Rigour::strict, 3}}};
    for (const auto& [rigour, slack] : readings) {
        PursuitSearch search{aim, rigour, budget};
        const Chase chase =
            mover == aim.pursuer ? search.pursue(board, slack) : search.resist(board, slack);
        if (budget < 0) break;
        if (chase.succeeds == (rigour == Rigour::strict)) {
            return Decision{chase.succeeds ? aim.pursuer : opponent(aim.pursuer),
                            {chase.moves.rbegin(), chase.moves.rend()}};
        }
    }
    return std::nullopt;
}

} // namespace kosumi::reading
