#pragma once

#include "kosumi/records/archive.hpp"

#include <unordered_set>

/// Whether two lines of play are the same game.
namespace kosumi::records {

/// Different games can share a short opening, but hardly this many moves.
inline constexpr int identifying_moves = 12;

/// How many moves the games begin with in common; -1 if their setups differ.
int shared_moves(const Game& first, const Game& second);
bool has_move_by(const Game& game, Color color, int among_first);

/// The lines of one game that end in a move of Kosumi's, taken-back ones included.
class KnownLines {
public:
    bool empty() const { return hashes_.empty(); }
    void add_last_move(const Game& game) { hashes_.insert(line_hashes(game).back()); }
    void add_moves_by(Color color, const Game& game);

    /// Whether this is a known line and the person's next move, or else shares a long one.
    bool is_taken_back_to(const Game& game) const;

private:
    std::unordered_set<std::uint64_t> hashes_;
};

/// The file in which another Kosumi, which has the other colour, is saving this very game. Each
/// takes the other's moves for a person's. Only files that changed from `since` on are considered.
std::optional<SavedGame> find_twin(const Archive& archive, const SavedGame& saved,
                                   std::int64_t since);

/// The player's saved game of which this one is a replay.
std::optional<SavedGame> find_saved(const Archive& archive, std::string_view player,
                                    const Game& game, Color engine_color);

} // namespace kosumi::records
