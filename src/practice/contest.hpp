#pragma once

#include "kosumi/practice/drill.hpp"
#include "kosumi/reading/fight.hpp"
#include "kosumi/reading/pursuit.hpp"

namespace kosumi::practice {

/// A question about some stones on a board, which reading may settle: whether a chain is captured,
/// whether two connect, or whether a group lives.
class Contest {
public:
    enum class Kind { capture, connection, life };

    /// Those that are worth reading on this board.
    static std::vector<Contest> all_on(const Board& board);
    /// The same question with one more stone on the board, if it can still be asked.
    std::optional<Contest> after(PlayedMove extra) const;

    Kind kind() const { return kind_; }
    const Board& board() const { return board_; }
    Color owner() const { return board_.color_at(stone_); }
    PointSet stones() const { return board_.chain(stone_) | board_.chain(partner_); }
    /// The part of the board at which a person would look.
    PointSet surroundings() const;
    /// The stones that reading takes to be safe.
    PointSet walls() const { return enclosure_ ? enclosure_->walls : PointSet{}; }
    /// The same for as long as nothing changes close to the stones.
    std::uint64_t key() const;

    /// Who wins if `mover` begins. The line ends before any pass. None if reading cannot tell, or
    /// finds a ko or a seki.
    std::optional<reading::Decision> read(Color mover, std::int64_t& budget);
    /// The same if `mover` begins with this legal move.
    std::optional<reading::Decision> read_after(Color mover, Move move, std::int64_t& budget);
    /// A line that captures the chain in a net. Empty if there is none.
    std::vector<Move> net(std::int64_t& budget);
    std::vector<Theme> possible_themes() const;
    /// Of the problem for `pupil`, who wins by `line`.
    Theme theme(Color pupil, std::span<const Move> line) const;

private:
    Contest(Kind kind, const Board& board, Point stone, Point partner)
        : kind_{kind}, board_{board}, stone_{stone}, partner_{partner} {}

    /// None unless the stone belongs to a shut-in group with some room for eyes.
    static std::optional<Contest> for_life(const Board& board, Point stone);

    std::optional<reading::Decision> read_on(const Board& board, Color mover, std::int64_t& budget);
    std::optional<reading::Decision> read_life(const Board& board, Color mover,
                                               std::int64_t& budget);
    bool is_net_point(Point point) const;
    Theme capturing_theme(std::span<const Move> line) const;

    Kind kind_;
    Board board_;
    Point stone_;
    /// The other end of a connection, and otherwise the stone again.
    Point partner_;
    std::optional<reading::Enclosure> enclosure_;
    /// Made at the first question, and kept because later ones reuse its results.
    std::optional<reading::Fight> fight_;
};

} // namespace kosumi::practice
