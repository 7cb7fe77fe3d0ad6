#include "kosumi/reading/pursuit.hpp"

#include "pursuit_search.hpp"

namespace kosumi::reading {
namespace {

/// The chains of `color` that touch `points` and have at most so many liberties.
PointSet weak_chains_at(const Board& board, const PointSet& points, Color color,
                        int most_liberties) {
    PointSet chains;
    for (const Point stone : points.dilated() & board.stones(color)) {
        if (board.liberty_count(stone) <= most_liberties && !chains.contains(stone))
            chains |= board.chain(stone);
    }
    return chains;
}

PointSet empty_around(const Board& board, const PointSet& points) {
    return points.dilated() & board.empty_points();
}

/// The liberties of these chains of `color`, and the captures that would give them more.
PointSet reliefs_of(const Board& board, const PointSet& chains, Color color) {
    return empty_around(board, chains | weak_chains_at(board, chains, opponent(color), 1));
}

struct CaptureAim {
    static constexpr int cost = 1;
    static constexpr int most_slack = 5;

    Color pursuer;
    Point target;

    int distance(const Board& board) const {
        return board.has(opponent(pursuer), target) ? board.liberty_count(target) : 0;
    }

    PointSet pursuing_moves(const Board& board, int slack) const {
        const PointSet chain = board.chain(target);
        const PointSet liberties = empty_around(board, chain);
        if (distance(board) == 1 || slack < distance(board) - 1) return liberties;
        return empty_around(board, liberties) |
               reliefs_of(board, weak_chains_at(board, chain | liberties, pursuer, 2), pursuer);
    }

    PointSet resisting_moves(const Board& board) const {
        const PointSet chain = board.chain(target);
        if (distance(board) == 1) return reliefs_of(board, chain, opponent(pursuer));
        return empty_around(board, empty_around(board, chain) |
                                       weak_chains_at(board, chain, pursuer, distance(board)));
    }

    /// A lone stone in atari has other defences, which turn its capture into a ko or a snapback.
    bool lists_every_defence(const Board& board) const {
        return distance(board) == 1 && board.chain_size(target) > 1;
    }

    /// A capture that is at once recaptured, as in a snapback, is in doubt.
    Chase keeps(const Board& board, Rigour rigour, std::int64_t& /*budget*/) const {
        const PointSet hole{target};
        return {rigour == Rigour::generous || !board.is_empty(target) ||
                !empty_around(board, weak_chains_at(board, hole, pursuer, 1)).contains(target)};
    }
};

struct ConnectionAim {
    static constexpr int cost = 3;
    static constexpr int most_slack = 3;
    /// What a chain can reach with no move, with one, and so on.
    using Reach = std::array<PointSet, longest_reach + 1>;

    Color pursuer;
    Point first;
    Point second;

    /// An enemy chain is passed by capturing it, which takes a move for each of its liberties.
    Reach reach_of(const Board& board, Point stone, const PointSet& goal = {}) const {
        Reach reach{board.chain(stone)};
        for (int moves = 1; moves <= longest_reach && !reach[moves - 1].intersects(goal); ++moves) {
            PointSet front = reach[moves - 1] | empty_around(board, reach[moves - 1]);
            for (int spent = 0; spent < moves; ++spent)
                front |= weak_chains_at(board, reach[spent], opponent(pursuer), moves - spent);
            reach[moves] = front | board.stones(pursuer).reachable_from(front.dilated());
        }
        return reach;
    }

    int distance(const Board& board) const {
        if (!board.has(pursuer, first) || !board.has(pursuer, second)) return longest_reach + 1;
        const Reach reach = reach_of(board, first, PointSet{second});
        int moves = 0;
        while (moves <= longest_reach && !reach[moves].contains(second)) ++moves;
        return moves;
    }

    /// The points and stones on the ways that are at most one move longer than the shortest.
    PointSet corridor(const Board& board) const {
        const Reach from_first = reach_of(board, first);
        const Reach from_second = reach_of(board, second);
        const int length = std::min(distance(board) + 1, longest_reach);
        PointSet points;
        for (int moves = 1; moves <= length; ++moves)
            points |= from_first[moves] & from_second[length + 1 - moves];
        return points | from_first[0] | from_second[0];
    }

    PointSet resisting_moves(const Board& board) const {
        if (!board.has(pursuer, first) || !board.has(pursuer, second)) return {};
        const PointSet way = corridor(board);
        const PointSet gaps = way & board.empty_points();
        const PointSet cutters = board.stones(opponent(pursuer)) & way;
        const PointSet own = way & board.stones(pursuer);
        return gaps |
               reliefs_of(board, cutters | weak_chains_at(board, gaps, opponent(pursuer), 2),
                          opponent(pursuer)) |
               reliefs_of(board, weak_chains_at(board, own, pursuer, 2), pursuer);
    }

    /// Those of the resister, and the nets around cutting stones.
    PointSet pursuing_moves(const Board& board, int slack) const {
        if (slack == 0) return resisting_moves(board);
        const PointSet cutters = board.stones(opponent(pursuer)) & corridor(board);
        const PointSet weak = weak_chains_at(board, cutters, opponent(pursuer), 2);
        return resisting_moves(board) | empty_around(board, empty_around(board, weak));
    }

    static bool lists_every_defence(const Board& /*board*/) { return false; }

    /// Stones that connect only to be captured together have not connected.
    Chase keeps(const Board& board, Rigour rigour, std::int64_t& budget) const {
        const CaptureAim capture{opponent(pursuer), first};
        const bool is_strict = rigour == Rigour::strict;
        PursuitSearch search{capture, is_strict ? Rigour::generous : Rigour::strict, budget};
        Chase chase = search.pursue(board, is_strict ? 2 : 0);
        return chase.succeeds ? Chase{false, std::move(chase.moves)} : Chase{true};
    }
};

} // namespace

std::optional<Decision> read_capture(const Board& board, Color owner, Point stone, Color mover,
                                     std::int64_t& budget) {
    return decide(CaptureAim{opponent(owner), stone}, board, mover, budget);
}

std::optional<Decision> read_connection(const Board& board, Color owner, Point first, Point second,
                                        Color mover, std::int64_t& budget) {
    return decide(ConnectionAim{owner, first, second}, board, mover, budget);
}

bool are_far_apart(const Board& board, Color owner, Point first, Point second) {
    return ConnectionAim{owner, first, second}.distance(board) > longest_reach;
}

} // namespace kosumi::reading
