#pragma once

#include "kosumi/board/position.hpp"

#include <unordered_map>
#include <vector>

namespace kosumi {

inline constexpr double default_komi = 6.5;
inline constexpr int max_game_moves = 10'000;

/// The board before the first move.
struct Setup {
    int size = max_board_size;
    ByColor<PointSet> stones{};
    Color first_player = Color::black;
    /// How many of Black's stones are a handicap, for which some rules compensate White.
    int handicap = 0;
    /// Taken before a record rearranged the board in mid-game.
    ByColor<int> prisoners{};

    bool operator==(const Setup&) const = default;
};

/// A board with its history, rules and komi. Either colour may move at any time.
class Game {
public:
    /// Throws an InputError if a stone of the setup has no liberty.
    explicit Game(const Setup& setup, const Rules& rules = {}, double komi = default_komi);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return board_; }
    int size() const { return setup_.size; }
    const std::vector<PlayedMove>& moves() const { return moves_; }
    int move_count() const { return static_cast<int>(moves_.size()); }
    const Rules& rules() const { return rules_; }
    double komi() const { return komi_; }
    void set_rules(const Rules& rules) { rules_ = rules; }
    void set_komi(double komi) { komi_ = komi; }

    Color to_move() const;
    /// White's extra points for the handicap.
    int compensation() const { return rules_.compensation(setup_.handicap); }
    /// Whether the last move was a pass by `color`.
    bool has_just_passed(Color color) const;
    /// Whether the last two moves were passes, one by each side.
    bool is_over() const;
    Position position(Color to_move) const;
    /// The current board, as the start of a game with no moves.
    Setup flattened() const;

    MoveResult check(Color color, Move move) const;
    /// Legal under every rule set: no suicide, and no repetition of any kind.
    bool is_unobjectionable(Color color, Point point) const;
    bool has_occurred(std::uint64_t board_hash) const { return occurrences_.contains(board_hash); }

    /// Leaves the game unchanged unless the result is `ok`.
    [[nodiscard]] MoveResult play(Color color, Move move);
    /// For records, which may follow other rules: allows ko captures and suicide.
    [[nodiscard]] MoveResult replay(Color color, Move move);
    /// False if there is no move to take back.
    bool undo();

private:
    void apply(Color color, Move move);
    Board board_after(std::size_t move_count) const;

    Setup setup_;
    Rules rules_;
    double komi_;
    Board board_;
    std::vector<PlayedMove> moves_;
    /// The board every so many moves, from which undo replays.
    std::vector<Board> checkpoints_;
    /// For each board hash, how often it arose with each colour to move.
    std::unordered_map<std::uint64_t, ByColor<int>> occurrences_;
};

} // namespace kosumi
