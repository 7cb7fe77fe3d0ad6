#include "chain_reader.hpp"

namespace kosumi::scoring {

using reading::Claim;
using reading::KoThreats;

ChainReader::ChainReader(const Board& board, const reading::Enclosure& enclosure,
                         std::int64_t& budget, std::int64_t most_steps_per_question)
    : board_{board}, enclosure_{enclosure}, owner_{board.color_at(enclosure.target)},
      fight_{board, enclosure}, budget_{budget}, most_steps_per_question_{most_steps_per_question} {
}

bool ChainReader::proves(Claim claim, KoThreats threats) {
    const bool favours_owner = claim == Claim::lives || claim == Claim::survives;
    return answer(board_, claim, threats, favours_owner ? opponent(owner_) : owner_) == true;
}

bool ChainReader::lives_by_moving_first() {
    return answer(board_, Claim::lives, KoThreats::nobody, owner_) == true;
}

bool ChainReader::lacks_room_for_eyes() {
    return answer(board_, Claim::lives, KoThreats::nobody, owner_) == false;
}

bool ChainReader::can_capture(const PointSet& prey) {
    Board board = board_;
    while (board.stones(opponent(owner_)).intersects(prey)) {
        const PointSet safe_moves = moves_where(board, owner_, prey.dilated(), Claim::survives);
        if (safe_moves.empty()) return false;
        board.play(owner_, safe_moves.first());
    }
    // Stones whose capture would give two eyes are not given away like that.
    return answer(board, Claim::lives, KoThreats::nobody, owner_) != true;
}

PointSet ChainReader::losing_moves(Color color) {
    return moves_where(board_, color, enclosure_.zone,
                       color == owner_ ? Claim::dies : Claim::lives);
}

std::optional<bool> ChainReader::answer(const Board& board, Claim claim, KoThreats threats,
                                        Color mover) {
    // One hard question must leave something for the others, until there is too little to share.
    constexpr std::int64_t smallest_share = 15'000;
    const std::int64_t share =
        std::min(std::max(budget_ / 3, smallest_share), most_steps_per_question_);
    return fight_.proves(claim, threats, board, mover, share, budget_);
}

/// The moves among `points` after which the claim is proved.
PointSet ChainReader::moves_where(const Board& board, Color color, const PointSet& points,
                                  Claim claim) {
    PointSet moves;
    const PointSet vacant = points & enclosure_.zone & board.empty_points();
    for (const Point point : vacant) {
        if (!board.is_legal(color, point)) continue;
        Board next = board;
        next.play(color, point);
        if (answer(next, claim, KoThreats::nobody, opponent(color)) == true) moves.insert(point);
    }
    return moves;
}

} // namespace kosumi::scoring
