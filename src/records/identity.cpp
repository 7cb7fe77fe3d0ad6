#include "kosumi/records/identity.hpp"

#include "kosumi/support/error.hpp"

namespace kosumi::records {
namespace {

/// The fewest shared moves that make `game` a replay of the saved one.
int moves_needed(const Entry& saved, const Game& game, int shared) {
    // Where the lines part, the shared moves may be no more than a common opening.
    if (shared < std::min(saved.move_count, game.move_count() - 1)) return identifying_moves;
    constexpr int fewest_to_reopen = 4;
    const int half = std::min((saved.move_count + 1) / 2, identifying_moves);
    return saved.info.is_finished() ? std::max(half, fewest_to_reopen) : half;
}

} // namespace

int shared_moves(const Game& first, const Game& second) {
    if (first.size() != second.size() || first.setup().stones != second.setup().stones) return -1;
    const std::vector<PlayedMove>& moves = first.moves();
    const auto differing =
        std::mismatch(moves.begin(), moves.end(), second.moves().begin(), second.moves().end());
    return static_cast<int>(differing.first - moves.begin());
}

bool has_move_by(const Game& game, Color color, int among_first) {
    return std::any_of(game.moves().begin(), game.moves().begin() + among_first,
                       [&](const PlayedMove& move) { return move.color == color; });
}

void KnownLines::add_moves_by(Color color, const Game& game) {
    const std::vector<std::uint64_t> lines = line_hashes(game);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (game.moves()[i - 1].color == color) hashes_.insert(lines[i]);
    }
}

bool KnownLines::is_taken_back_to(const Game& game) const {
    const std::vector<std::uint64_t> lines = line_hashes(game);
    const int shortest = std::clamp(game.move_count() - 1, 0, identifying_moves);
    return std::any_of(lines.begin() + shortest, lines.end(),
                       [&](std::uint64_t line) { return hashes_.contains(line); });
}

std::optional<SavedGame> find_twin(const Archive& archive, const SavedGame& saved,
                                   std::int64_t since) {
    // An engine hears of its opponent's move only when it is next asked to play, and may save its
    // own after it has replied.
    constexpr int longest_lag = 3;
    const int length = saved.game.move_count();
    if (!saved.info.engine_color || length < 2) return std::nullopt;
    for (const Entry& entry : archive.list_latest_with_opening(saved.game).entries) {
        if (entry.info.engine_color != opponent(*saved.info.engine_color) ||
            entry.info.changed < since || entry.move_count < std::max(2, length - longest_lag) ||
            entry.move_count > length + longest_lag) {
            continue;
        }
        try {
            SavedGame twin = Archive::load(entry.path);
            if (shared_moves(twin.game, saved.game) == std::min(length, entry.move_count))
                return twin;
        } catch (const InputError&) {
            // A file that cannot be replayed is not one that an engine is writing.
        }
    }
    return std::nullopt;
}

std::optional<SavedGame> find_saved(const Archive& archive, std::string_view player,
                                    const Game& game, Color engine_color) {
    // A new game has no move in Kosumi's colour yet, and so never waits for the disk.
    if (!has_move_by(game, engine_color, game.move_count())) return std::nullopt;
    std::optional<SavedGame> best;
    int most_shared = 0;
    for (const Entry& entry : archive.list_same_opening(game).entries) {
        if (!is_same_player(entry.info.player, player)) continue;
        try {
            SavedGame saved = Archive::load(entry.path);
            const int shared = shared_moves(saved.game, game);
            if (shared < std::max(moves_needed(entry, game, shared), most_shared)) continue;
            if (!has_move_by(game, engine_color, shared)) continue;
            most_shared = shared;
            best = std::move(saved);
        } catch (const InputError&) {
            // A game that cannot be replayed is not the one on the board.
        }
    }
    return best;
}

} // namespace kosumi::records
