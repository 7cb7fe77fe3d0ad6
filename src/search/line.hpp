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
        : game_{game}, position_{root}, passes_{game.has_just_passed(opponent(root.to_move)) ? 1
                                                                                             : 0} {}

    const Position& position() const { return position_; }
    int length() const { return static_cast<int>(earlier_boards_.size()); }
    /// How many passes the line, or the game before it, ends with.
    int passes() const { return passes_; }

    /// Whether every rule set allows the move.
    bool allows(Move move) const {
        if (move.is_pass()) return true;
        if (!position_.board.is_legal(position_.to_move, move.point())) return false;
        const std::uint64_t hash = position_.board.hash_after(position_.to_move, move.point());
        return !game_.has_occurred(hash) &&
               std::find(earlier_boards_.begin(), earlier_boards_.end(), hash) ==
                   earlier_boards_.end();
    }

    void play(Move move) {
        earlier_boards_.push_back(position_.board.hash());
        position_.play(move);
        passes_ = move.is_pass() ? passes_ + 1 : 0;
    }

private:
    const Game& game_;
    Position position_;
    int passes_;
    boost::container::small_vector<std::uint64_t, 32> earlier_boards_;
};

} // namespace kosumi::search
