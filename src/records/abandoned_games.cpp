#include "abandoned_games.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::records {

std::optional<std::string> estimated_loss(const SavedGame& saved, const ResultSource& results) {
    if (saved.info.is_finished() || !saved.info.engine_color) return std::nullopt;
    const std::optional<double> margin = results.clear_win(saved.game, *saved.info.engine_color);
    return margin ? std::optional{result_text(*margin)} : std::nullopt;
}

void judge_games_left_by_quitting(const Archive& archive, const std::string& player,
                                  const std::optional<SavedGame>& current,
                                  const ResultSource& results, Saver& saver) {
    const std::vector<Entry> games = archive.recent_games_of(player, std::nullopt);
    const std::int64_t now = unix_milliseconds();
    std::int64_t last_start = 0;
    for (const Entry& game : games) {
        if (game.info.started <= now) last_start = std::max(last_start, game.info.started);
    }
    for (const Entry& game : games) {
        const GameInfo& info = game.info;
        if (info.changed < last_start || info.is_finished() || info.is_forgotten ||
            (current && current->info.is_same_game(info))) {
            continue;
        }
        try {
            SavedGame saved = Archive::load(game.path);
            std::optional<std::string> loss = estimated_loss(saved, results);
            if (!loss) continue;
            GameFile file{archive, saved};
            saved.info.ending = Ending::estimate;
            saved.info.result = std::move(*loss);
            if (!saver.attempt([&](auto patience) { file.save_late(saved, patience); }))
                saver.save_later(saved, file);
        } catch (const InputError&) {
            // A game that cannot be replayed cannot be judged.
        }
    }
}

} // namespace kosumi::records
