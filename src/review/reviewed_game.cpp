#include "kosumi/review/reviewed_game.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/support/calendar.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::review {

std::optional<records::GameInfo> ReviewedGame::saved_info() const {
    try {
        return records::info_of(record);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::pair<std::int64_t, std::string> ReviewedGame::when_played(std::int64_t now) const {
    // A later time is from a wrong clock, or in another unit.
    const std::optional<records::GameInfo> info = saved_info();
    if (info && info->changed >= 0 && info->changed <= now)
        return {info->changed, format_local_time(info->changed, "%Y-%m-%d")};
    const std::optional<std::chrono::sys_days> day = parse_day(record.property("DT"));
    if (!day) return {now, ""};
    const std::chrono::milliseconds noon = day->time_since_epoch() + std::chrono::hours{12};
    return {std::clamp<std::int64_t>(noon.count(), 0, now), format_day(*day)};
}

std::filesystem::path latest_saved_game(const records::Settings& settings) {
    const records::Archive archive{settings.data_folder};
    const std::vector<records::Entry> games = archive.games_of(settings.player);
    if (games.empty()) {
        throw InputError{"{} has no saved game in {}; name an SGF file, or play a game first.{}",
                         settings.player, printable(archive.folder().string()),
                         records::other_players_note(settings)};
    }
    return games.front().path;
}

ReviewedGame load_for_review(const records::GameSource& source, const records::Settings& settings) {
    try {
        sgf::Record record = sgf::parse_playable_part(source.text());
        // Edits after the last move, such as the removal of dead stones, are dropped. Replaying
        // them would start the game anew, and leave no moves to review.
        std::erase_if(record.edits, [&](const sgf::Edit& edit) {
            return edit.moves_before == std::ssize(record.moves);
        });
        Game game = records::replay_record(record, settings);
        if (game.moves().empty()) throw InputError{"there are no moves to review"};
        // Each move of a handicap may be followed by a pass.
        const auto skipped = std::ssize(record.moves) - game.move_count();
        if (skipped >= std::max(1, 2 * game.setup().handicap)) {
            record.warnings.push_back(fmt::format(
                "The file changes the board after move {}, so only the later moves are judged.",
                skipped));
        }
        return {source, std::move(record), std::move(game)};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", source.name(), error.what()};
    }
}

std::vector<Color> colors_to_review(const sgf::Record& record, std::string_view player) {
    if (const auto engine_color = parse_color(record.property("KSC")))
        return {opponent(*engine_color)};
    const auto is_player = [&](std::string_view property) {
        return records::is_same_player(trim(record.property(property)), player);
    };
    if (is_player("PB") != is_player("PW")) return {is_player("PB") ? Color::black : Color::white};
    return {both_colors.begin(), both_colors.end()};
}

std::optional<Color> own_color(const ReviewedGame& subject, std::string_view player) {
    if (const std::optional<records::GameInfo> info = subject.saved_info()) {
        // Without an engine colour, others made some of the person's moves.
        if (!info->engine_color || !records::is_same_player(records::player_of(*info), player))
            return std::nullopt;
        return opponent(*info->engine_color);
    }
    const std::vector<Color> colors = colors_to_review(subject.record, player);
    // The annotated copy of a saved game is not a second game.
    if (colors.size() != 1 || !subject.record.property("KSP").empty()) return std::nullopt;
    return colors.front();
}

ReviewRequest review_request(const play::Settings& settings, std::vector<Color> colors) {
    return {.colors = std::move(colors),
            .threads = settings.threads,
            .memory_bytes = static_cast<std::size_t>(settings.max_memory_mb) << 19,
            .seed = settings.seed.value_or(0)};
}

} // namespace kosumi::review
