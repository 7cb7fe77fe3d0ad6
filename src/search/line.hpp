#pragma once

#include "kosumi/board/game.hpp"

#include <boost/container/small_vector.hpp>

#include <algorithm>

namespace kosumi::search {

/// Some moves on from the end of a game. Whether a move repeats a position depends on all of them,
/// so a node that several lines share cannot know it.
class Line {
public:
    Line(const Game& game, const Position& root)
        : game_{game}, position_{root}, passes_{game.has_just_passed(opponent(root.to_move)) ||
                                                        game.is_over()
                                                    ? 1
                                                    : 0},
          continues_run_{root.to_move == game.to_move()} {}

    const Position& position() const { return position_; }
    int length() const { return static_cast<int>(earlier_boards_.size()); }
    /// How many passes the line, or the game before it, ends with.
    int passes() const { return passes_; }
    /// Whether the last move has completed a cycle that leaves the game without a result.
    bool is_in_cycle() const { return is_cycle(position_.board.hash(), position_.to_move); }

    /// Whether every rule set allows the move, or it completes such a cycle.
    bool allows(Move move) const {
        if (move.is_pass()) return true;
        if (!position_.board.is_legal(position_.to_move, move.point())) return false;
        const std::uint64_t hash = position_.board.hash_after(position_.to_move, move.point());
        const bool is_new = !game_.has_occurred(hash) &&
                            std::find(earlier_boards_.begin(), earlier_boards_.end(), hash) ==
                                earlier_boards_.end();
        return is_new || is_cycle(hash, opponent(position_.to_move));
    }

    void play(Move move) {
        earlier_boards_.push_back(position_.board.hash());
        position_.play(move);
        passes_ = move.is_pass() ? passes_ + 1 : 0;
        if (move.is_pass()) {
            run_start_ = length();
            continues_run_ = false;
        }
    }

private:
    bool is_cycle(std::uint64_t hash, Color to_move) const {
        if (!game_.rules().voids_cycles()) return false;
        for (int i = length() - (to_move == position_.to_move ? 2 : 1); i >= run_start_; i -= 2) {
            if (earlier_boards_[i] == hash) return true;
        }
        return continues_run_ && game_.occurrences_in_run(hash, to_move) > 0;
    }

    const Game& game_;
    Position position_;
    int passes_;
    /// Where the line's last run of moves without a pass begins, and whether that run goes back
    /// into the game.
    int run_start_ = 0;
    bool continues_run_;
    boost::container::small_vector<std::uint64_t, 32> earlier_boards_;
};

} // namespace kosumi::search
