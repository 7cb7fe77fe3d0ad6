#pragma once

#include "kosumi/board/position.hpp"

#include <span>
#include <unordered_map>
#include <vector>

namespace kosumi {

inline constexpr double default_komi = 6.5;
inline constexpr int max_game_moves = 10'000;

/// The board before the first move.
struct Setup {
    BoardSize size{};
    ByColor<PointSet> stones{};
    Color first_player = Color::black;
    /// How many of Black's stones are a handicap, for which some rules compensate White. A
    /// handicap of 1 is the first move, and puts no stone here.
    int handicap = 0;
    /// Taken before a record rearranged the board in mid-game.
    ByColor<int> prisoners{};

    bool operator==(const Setup&) const = default;
};

/// How many stones Black plays before White's first. It is 0 if White then has two turns in a row,
/// because that is how a position is set up by moves, one colour after the other.
int opening_black_stones(std::span<const PlayedMove> moves);

/// A board with its history, rules and komi. Either colour may move at any time.
class Game {
public:
    /// Throws an InputError if a stone of the setup has no liberty.
    explicit Game(const Setup& setup, const Rules& rules = {}, double komi = default_komi);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return board_; }
    BoardSize size() const { return setup_.size; }
    const std::vector<PlayedMove>& moves() const { return moves_; }
    int move_count() const { return static_cast<int>(moves_.size()); }
    const Rules& rules() const { return rules_; }
    double komi() const { return komi_; }
    void set_rules(const Rules& rules) { rules_ = rules; }
    void set_komi(double komi) { komi_ = komi; }

    Color to_move() const;
    /// The setup's handicap, or one that arrived as Black's first moves on an empty board.
    int handicap() const;
    /// White's extra points for the handicap.
    int compensation() const { return rules_.compensation(handicap()); }
    /// Whether the last move was a pass by `color`.
    bool has_just_passed(Color color) const;
    /// Whether the last two moves were passes, one by each side.
    bool is_over() const;
    Position position(Color to_move) const;
    /// The current board, as the start of a game with no moves.
    Setup flattened() const;

    MoveResult check(Color color, Move move) const;
    /// Those of `points` that this game's rules allow.
    PointSet legal_among(Color color, const PointSet& points) const;
    /// The move is no suicide, and repeats no earlier board.
    bool is_legal_under_all_rules(Color color, Point point) const;
    bool has_occurred(std::uint64_t board_hash) const { return occurrences_.contains(board_hash); }

    // A cycle, such as a triple ko, brings a board back with the same side to move, by moves in
    // turn and without a pass. These four see one only under rules that then give no result.
    /// How often the current run of such moves has started from this board and side to move.
    int occurrences_in_run(std::uint64_t board_hash, Color to_move) const;
    /// Whether the move is legal, and completes a cycle.
    bool closes_cycle(Color color, Point point) const;
    /// Whether the last move completed a cycle. The game has no result unless one side gives way.
    bool is_in_cycle() const { return occurrences_in_run(board_.hash(), to_move()) > 0; }
    /// Whether both sides have kept a cycle for a second round, which ends the game.
    bool is_void() const { return occurrences_in_run(board_.hash(), to_move()) > 1; }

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
    /// The board's hash before each move.
    std::vector<std::uint64_t> earlier_boards_;
    /// The board every so many moves, from which undo replays.
    std::vector<Board> checkpoints_;
    /// For each board hash, how often it arose with each colour to move.
    std::unordered_map<std::uint64_t, ByColor<int>> occurrences_;
};

} // namespace kosumi
