#pragma once

#include "kosumi/reading/fight.hpp"

namespace kosumi::scoring {

/// Asks about one chain at the end of a game, when it is nobody's turn. Every question spends from
/// a budget that the readers of all the chains share.
class ChainReader {
public:
    ChainReader(const Board& board, const reading::Enclosure& enclosure, std::int64_t& budget,
                std::int64_t most_steps_per_question);

    const reading::Enclosure& enclosure() const { return enclosure_; }

    /// Whether the claim is proved even though the side that it goes against moves first.
    bool proves(reading::Claim claim, reading::KoThreats threats = reading::KoThreats::nobody);
    bool lives_by_moving_first();
    /// Whether it cannot get two eyes inside the zone, even by moving first.
    bool lacks_room_for_eyes();

    /// For a chain in seki: whether its owner can take `prey` off the board and stay in seki.
    bool can_capture(const PointSet& prey);
    /// For a chain in seki: the moves by which it would die, or the enemy would let it live.
    PointSet losing_moves(Color color);

private:
    std::optional<bool> answer(const Board& board, reading::Claim claim, reading::KoThreats threats,
                               Color mover);
    PointSet moves_where(const Board& board, Color color, const PointSet& points,
                         reading::Claim claim);

    const Board& board_;
    reading::Enclosure enclosure_;
    Color owner_;
    reading::Fight fight_;
    std::int64_t& budget_;
    std::int64_t most_steps_per_question_;
};

} // namespace kosumi::scoring
