#include "kosumi/review/ranked_games.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/records/strength.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::review {

std::vector<std::filesystem::path> latest_games_for_rank(const records::Settings& settings,
                                                         int count) {
    const records::Archive archive{settings.data_folder};
    std::vector<std::filesystem::path> paths;
    for (const records::Entry& game : archive.recent_games_of(settings.player, settings.size)) {
        // Without an engine colour, Kosumi made some of the player's moves.
        if (std::ssize(paths) < count && game.info.engine_color && !game.info.is_forgotten &&
            game.move_count >= 2 * fewest_moves_for_rank &&
            game.size == settings.size.value_or(game.size)) {
            paths.push_back(game.path);
        }
    }
    if (!paths.empty()) return paths;
    throw InputError{
        "{} has no saved {}game of {} moves or more in {}; name SGF files, or play a game first.{}",
        settings.player,
        settings.size ? to_string(*settings.size) + ' ' : "",
        2 * fewest_moves_for_rank,
        printable(archive.folder().string()),
        records::other_players_note(settings)};
}

std::string rank_text(std::span<const play::RankEvidence> games) {
    int moves = 0;
    for (const play::RankEvidence& game : games) moves += game.moves;
    return moves < fewest_moves_for_rank ? "too few moves to tell"
                                         : records::describe(play::estimate_rank(games));
}

std::string rank_line(const ReviewedGame& subject, const play::Settings& settings, Color color) {
    const play::RankEvidence game =
        play::RankEstimator{settings.kernel}.examine(subject.game, color);
    if (game.moves < fewest_moves_for_rank) return "";
    return fmt::format("{} played this game at about {}.\n", color_name(color),
                       rank_text({&game, 1}));
}

} // namespace kosumi::review
