#include "kosumi/board/ladder.hpp"

#include <memory>

namespace kosumi {
namespace {

class LadderReader {
public:
    /// The attacker fails if it takes more than `most_ataris` in one line.
    LadderReader(const Board& board, Point prey, int most_ataris = max_board_area)
        : prey_{prey}, defender_{board.color_at(prey)}, attacker_{opponent(defender_)},
          ataris_left_{most_ataris} {}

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
        if (--moves_left_ < 0 || ataris_left_ == 0 || !board.is_legal(attacker_, atari))
            return false;
        const std::unique_ptr<Board> next = after(board, attacker_, atari);
        --ataris_left_;
        const bool works = !next->ko_point(defender_) && cannot_escape(*next);
        ++ataris_left_;
        return works;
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
    int ataris_left_;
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

PointSet runs_in_dead_ladders(const Board& board, Color color) {
    constexpr int ataris_of_short_ladder = 2;
    PointSet runs;
    board.for_each_chain([&](Point head) {
        if (!board.has(color, head) || board.liberty_count(head) != 1) return;
        const Point extension = board.liberties(head).first();
        if (board.liberties_after(color, extension) == 2 &&
            LadderReader{board, head}.cannot_escape(board) &&
            !LadderReader{board, head, ataris_of_short_ladder}.cannot_escape(board)) {
            runs.insert(extension);
        }
    });
    return runs;
}

} // namespace kosumi
