#include "kosumi/board/ladder.hpp"

#include <memory>

namespace kosumi {
namespace {

class LadderReader {
public:
    LadderReader(const Board& board, Point prey)
        : prey_{prey}, defender_{board.color_at(prey)}, attacker_{opponent(defender_)} {}

    /// The prey is in atari and it is the defender's move.
    bool cannot_escape(const Board& board) {
        const PointSet chain = board.chain(prey_);
        const PointSet surroundings = chain.dilated();
        const Point extension = (surroundings & board.empty_points()).first();
        PointSet escapes{extension};
        for (const Point guard : surroundings& board.stones(attacker_)) {
            if (board.liberty_count(guard) == 1) escapes |= board.liberties(guard);
        }

        const int liberties_by_extending = board.liberties_after(defender_, extension);
        if (liberties_by_extending > 2) return false;
        if (liberties_by_extending < 2) escapes.erase(extension);
        for (const Point escape : escapes) {
            if (!can_be_captured(*after(board, defender_, escape))) return false;
        }
        return true;
    }

    /// The prey has two liberties, of which `atari` is one.
    bool atari_works(const Board& board, Point atari) {
        if (--moves_left_ < 0 || !board.is_legal(attacker_, atari)) return false;
        const std::unique_ptr<Board> next = after(board, attacker_, atari);
        return !next->ko_point(defender_) && cannot_escape(*next);
    }

private:
    // On the heap, because a long ladder's boards would overflow a thread's stack on macOS.
    static std::unique_ptr<Board> after(const Board& board, Color color, Point point) {
        auto next = std::make_unique<Board>(board);
        next->play(color, point);
        return next;
    }

    bool can_be_captured(const Board& board) {
        const int liberty_count = board.liberty_count(prey_);
        if (liberty_count > 2) return false;
        const PointSet liberties = board.liberties(prey_);
        if (liberty_count == 1) return board.is_legal(attacker_, liberties.first());
        for (const Point atari : liberties) {
            if (atari_works(board, atari)) return true;
        }
        return false;
    }

    Point prey_;
    Color defender_;
    Color attacker_;
    // Enough for a ladder across the board and back.
    int moves_left_ = 150;
};

} // namespace

Ladders read_ladders(const Board& board) {
    Ladders ladders;
    board.for_each_chain([&](Point head) {
        bool is_doomed = false;
        if (board.liberty_count(head) == 1) {
            is_doomed = LadderReader{board, head}.cannot_escape(board);
        } else if (board.liberty_count(head) == 2) {
            for (const Point atari : board.liberties(head)) {
                if (LadderReader{board, head}.atari_works(board, atari)) {
                    ladders.attacks[opponent(board.color_at(head))].insert(atari);
                    is_doomed = true;
                }
            }
        }
        if (is_doomed) ladders.doomed_stones |= board.chain(head);
    });
    return ladders;
}

} // namespace kosumi
