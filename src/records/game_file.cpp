#include "kosumi/records/game_file.hpp"

#include "file_name.hpp"
#include "kosumi/records/identity.hpp"
#include "kosumi/support/backup.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "listing.hpp"

namespace kosumi::records {
namespace {

/// A take-back of more moves than this keeps a backup of the line that it drops.
constexpr int longest_casual_take_back = 8;

int moves_dropped(const SavedGame& old, const SavedGame& saved) {
    return old.game.move_count() - shared_moves(old.game, saved.game);
}

bool is_worth_a_backup(const SavedGame& old, const SavedGame& saved) {
    const int dropped = moves_dropped(old, saved);
    if (!old.info.is_finished()) return dropped > longest_casual_take_back;
    return dropped > 0 || old.info.ending != Ending::provisional;
}

/// A replay of the ending, or further passes after it, are no new result.
bool repeats_result(const SavedGame& saved, const SavedGame& finished) {
    if (!saved.info.is_finished() || saved.game.board().hash() != finished.game.board().hash())
        return false;
    const Ending ending = finished.info.ending;
    // A GUI may replay a game under another komi or other rules than it was played with.
    const bool is_recount = ending == Ending::count && saved.info.ending != Ending::resignation;
    return ending == Ending::settled || is_recount ||
           (ending == Ending::resignation && saved.info.result == finished.info.result);
}

/// Whether the line has a result that should count instead of the finished game's.
bool can_replace(const SavedGame& saved, const SavedGame& finished) {
    const GameInfo& info = saved.info;
    if (!info.is_finished() || info.ending == Ending::provisional) return false;
    const bool was_helped = !info.engine_color && finished.info.engine_color;
    if (was_helped) return false;
    if (info.ending != Ending::count) return true;

    const int new_moves = moves_dropped(saved, finished);
    // A GUI that replays a resumed game goes through the two passes in its middle.
    if (new_moves == 0 && moves_dropped(finished, saved) > 0) return false;
    // Someone who tries one move near the end of an old game often gets a pass in reply.
    return saved.game.is_over() || new_moves > 2 || finished.info.ending == Ending::provisional ||
           finished.info.ending == Ending::estimate;
}

} // namespace

GameFile::GameFile(Archive archive, const SavedGame& saved)
    : archive_{std::move(archive)}, followed_since_{unix_milliseconds()} {
    if (saved.path.empty()) return;
    if (!archive_.is_variation(saved.path)) {
        seen_ = {saved.path, saved.text(), saved, true};
        return;
    }
    seen_variation_ = {saved.path, saved.text(), saved, true};
    try {
        SavedGame original = saved;
        seen_ = find(original);
    } catch (const InputError&) {
        // The first save will meet the same problem, and report it.
    }
}

bool GameFile::has_result() const {
    return seen_.game && seen_.game->info.is_finished();
}

std::filesystem::path GameFile::latest_path() const {
    if (seen_variation_.bytes) return seen_variation_.path;
    return seen_.bytes ? seen_.path : std::filesystem::path{};
}

GameFile::Content GameFile::read(const std::filesystem::path& path, const Content& last_seen) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) return {path};
    const std::string bytes = read_file(path);
    if (bytes == last_seen.bytes && path == last_seen.path) return last_seen;
    try {
        SavedGame game = parse_saved_game(path, bytes);
        const bool is_plain = game.text() == bytes;
        return {path, bytes, std::move(game), is_plain};
    } catch (const InputError&) {
        return {path, bytes};
    }
}

/// Follows a file that has been renamed, and never takes another game's.
GameFile::Content GameFile::find(SavedGame& saved) const {
    if (!saved.path.empty() && !archive_.is_variation(saved.path)) {
        Content found = read(saved.path, seen_);
        if (found.game ? found.game->info.is_same_game(saved.info) : found.bytes.has_value())
            return found;
    }
    const Game& opening = seen_.game ? seen_.game->game : saved.game;
    const bool may_exist = !saved.path.empty();
    if (may_exist && !opening.moves().empty()) {
        for (const Entry& entry : archive_.list_same_opening(opening).entries) {
            if (entry.info.is_same_game(saved.info)) return read(saved.path = entry.path, seen_);
        }
    }
    if (saved.game.moves().empty()) return {};
    return {saved.path = archive_.new_path(saved.game, saved.info.started, saved.info.player)};
}

/// Whether someone else has played on in the game, or set its result.
bool GameFile::has_moved_on(const Content& found) const {
    if (!found.game || !seen_.game) return found.game.has_value();
    const auto state = [](const SavedGame& saved) {
        return std::tie(saved.game.moves(), saved.info.changed, saved.info.ending,
                        saved.info.result);
    };
    return state(*found.game) != state(*seen_.game);
}

void GameFile::save(SavedGame& saved, FolderLock::Patience patience) {
    if (saved.info.ending == Ending::estimate) return save_late(saved, patience);
    const FolderLock lock{archive_.folder(), patience};
    store(saved, find(saved));
}

void GameFile::save_late(SavedGame& saved, FolderLock::Patience patience) {
    const FolderLock lock{archive_.folder(), patience};
    const Content found = find(saved);
    const bool is_estimate = saved.info.ending == Ending::estimate;
    if (found.game && is_estimate && found.game->info.is_finished()) return;
    if (found.game && has_moved_on(found)) {
        const GameInfo& other = found.game->info;
        const bool is_newer = other.ending != Ending::settled && other.changed < saved.info.changed;
        const bool is_only_result = saved.info.is_finished() && !other.is_finished();
        if (is_estimate || !(is_newer || is_only_result)) {
            if (moves_dropped(saved, *found.game) > 0) back_up(found.path, saved.text());
            return;
        }
    }
    store(saved, found);
}

/// When two engines play each other, neither is told so.
void GameFile::uncount_if_not_a_persons(SavedGame& saved, const Content& found) {
    if (!saved.info.engine_color) return;
    // The other engine has noticed first. If it joined in mid-game, it has taken up this same file.
    if (found.game && !found.game->info.engine_color &&
        (found.game->info.is_between_engines || moves_dropped(*found.game, saved) == 0)) {
        saved.info.engine_color.reset();
        saved.info.is_between_engines = found.game->info.is_between_engines;
        return;
    }
    // Two people who share the folder may well play the same first few moves at the same time.
    // After those, the other engine shows itself within two turns.
    constexpr int most_searches = 4;
    if (!saved.info.is_finished() &&
        (saved.game.move_count() < identifying_moves || searches_for_twin_++ >= most_searches)) {
        return;
    }
    std::optional<SavedGame> twin = find_twin(archive_, saved, followed_since_);
    if (!twin) return;
    const auto uncount = [](GameInfo& info) {
        info.engine_color.reset();
        info.is_between_engines = true;
    };
    uncount(twin->info);
    replace(read(twin->path, {}), *twin);
    uncount(saved.info);
}

void GameFile::store(SavedGame& saved, const Content& found) {
    uncount_if_not_a_persons(saved, found);
    const bool is_others_work = has_moved_on(found);
    may_withdraw_ = may_withdraw_ && !is_others_work;
    seen_ = found;
    if (found.game) saved.info.is_forgotten = found.game->info.is_forgotten;
    const bool may_have_variation = has_result() || seen_variation_.bytes;
    const Content variation =
        may_have_variation ? read(variation_path(saved), seen_variation_) : Content{};

    if (found.game && has_result() && !(may_withdraw_ && moves_dropped(*found.game, saved) == 0)) {
        if (repeats_result(saved, *found.game)) {
            saved.info = found.game->info;
            remove(variation, saved);
            seen_variation_ = {};
            return;
        }
        if (!can_replace(saved, *found.game)) {
            seen_variation_ = replace(variation, saved);
            return;
        }
    }
    // Another engine's moves are not this one's to take back.
    if (is_others_work && found.game && moves_dropped(*found.game, saved) > 0)
        seen_.is_plain = false;
    seen_ = replace(seen_, saved);
    may_withdraw_ = saved.info.ending == Ending::provisional;
    remove(variation, saved);
    seen_variation_ = {};
}

void GameFile::discard(SavedGame& saved, FolderLock::Patience patience) {
    if (latest_path().empty()) return;
    const FolderLock lock{archive_.folder(), patience};
    if (seen_variation_.bytes) remove(read(seen_variation_.path, seen_variation_), saved);
    if (!seen_.bytes) return;
    const Content found = find(saved);
    if (found.game && (found.game->info.is_finished() || has_moved_on(found))) return;
    remove(found, saved);
}

/// Named after what identifies the game, since the game's own file may be renamed.
std::filesystem::path GameFile::variation_path(const SavedGame& saved) const {
    const std::string owner = owner_tag(saved.info.player + saved.info.id, saved.game.size());
    return archive_.variations_folder() / fmt::format("{}-{}.sgf", saved.info.started, owner);
}

GameFile::Content GameFile::replace(const Content& old, const SavedGame& saved) const {
    keep_if_needed(old, saved);
    std::string text = saved.text();
    archive_.write(old.path, text);
    return {old.path, std::move(text), saved, true};
}

void GameFile::remove(const Content& old, const SavedGame& saved) const {
    if (!old.bytes) return;
    keep_if_needed(old, saved);
    std::error_code error;
    std::filesystem::remove(old.path, error);
    if (error) throw InputError{"{}: {}", printable(old.path.string()), error.message()};
}

void GameFile::keep_if_needed(const Content& old, const SavedGame& saved) const {
    if (old.bytes && (!old.is_plain || !old.game || is_worth_a_backup(*old.game, saved)))
        back_up(old.path, *old.bytes);
}

void GameFile::back_up(const std::filesystem::path& path, std::string_view bytes) const {
    archive_.write(new_backup_path(path), bytes);
}

} // namespace kosumi::records
