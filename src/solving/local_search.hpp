#pragma once

#include "focus.hpp"
#include "frame.hpp"
#include "kosumi/search/search.hpp"
#include "local_evaluator.hpp"

namespace kosumi::solving {

/// Where a search expects the fight to end. Everything is in the real board's points.
struct Prospect {
    /// Starts with the move. A pass stands for a move elsewhere.
    std::vector<Move> line{};
    /// From -1 to 1, for the side that moves first.
    ByPoint<float> ownership{};
};

/// The network's search, with the ownership of one part of the board in place of winning the game.
class LocalSearch {
public:
    LocalSearch(const Board& board, const Focus& focus, const nn::Evaluator& network);

    /// A short search, which tells what is at stake.
    Prospect glance(Color mover) const;
    /// The likely moves, the best first. Takes about 4,000 playouts if several are close.
    std::vector<Prospect> rank_moves(Color mover, int threads) const;

private:
    struct Contender;

    search::Report search_root(Color mover, std::int64_t playouts) const;
    std::vector<Contender> contenders_for(Color mover) const;
    void search_on(Contender& contender, Color mover, std::int64_t playouts) const;
    Prospect prospect_of(std::vector<Move> line, const search::Report& report, Color mover) const;

    PointSet legal_moves(Color mover) const;

    Board board_;
    FramedBoard framed_;
    PointSet area_;
    bool is_problem_;
    Game game_;
    LocalEvaluator evaluator_;
};

} // namespace kosumi::solving
