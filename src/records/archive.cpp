#include "kosumi/records/archive.hpp"

#include "file_name.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/support/drafts.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/folder_lock.hpp"
#include "kosumi/support/text.hpp"
#include "listing.hpp"

namespace kosumi::records {
namespace {

namespace fs = std::filesystem;

/// The player's entries, the most recently played first.
std::vector<Entry> latest_first(std::vector<Entry> entries, const std::string& player) {
    std::erase_if(entries, [&](const Entry& entry) {
        return entry.info.is_between_engines || !is_same_player(entry.info.player, player);
    });
    std::reverse(entries.begin(), entries.end());
    std::stable_sort(entries.begin(), entries.end(),
                     [earlier = PlayedEarlier{}](const Entry& left, const Entry& right) {
                         return earlier(right.info, left.info);
                     });
    return entries;
}

/// Moves the last `count` in alphabetical order, of the names that pass the test, to `chosen`.
template <typename Test>
void take_last_names(std::vector<std::string>& names, std::ptrdiff_t count, const Test& passes,
                     std::vector<std::string>& chosen) {
    const auto first = std::partition(names.begin(), names.end(), std::not_fn(passes));
    const auto cut = names.end() - std::min(count, names.end() - first);
    std::nth_element(first, cut, names.end());
    std::move(cut, names.end(), std::back_inserter(chosen));
    names.erase(cut, names.end());
}

/// False, with the file unchanged, if it does not hold the version of the game that `info` is
/// about.
bool correct_file(const fs::path& path, const GameInfo& info) {
    const std::string text = read_text_file(path);
    if (info_of(sgf::parse_record(text)).changed != info.changed) return false;
    sgf::Properties changes = properties_of(info);
    std::erase_if(changes, [&](const auto& property) {
        const bool is_result = property.first == "RE" || property.first == "KSK";
        return property.first != "KSF" && !(is_result && info.is_finished());
    });
    write_file_atomically(path, sgf::with_root_properties(text, changes));
    return true;
}

} // namespace

std::vector<std::uint64_t> line_hashes(const Game& game) {
    // File names hold one of these hashes, so the recipe must never change.
    std::uint64_t hash = game.size().code();
    const auto add = [&](Color color, Move move) {
        const Point point = move.point();
        const int place = move.is_pass() ? 0 : 1 + point.row() * max_board_size + point.column();
        hash = mix_bits(hash + static_cast<std::uint64_t>(2 * place + 1 + static_cast<int>(color)));
    };
    for (const Color color : both_colors) {
        for (const Point stone : game.setup().stones[color]) add(color, stone);
    }
    std::vector<std::uint64_t> hashes{hash = mix_bits(hash)};
    for (const auto& [color, move] : game.moves()) {
        add(color, move);
        hashes.push_back(hash);
    }
    return hashes;
}

std::optional<SavedGame> first_to_continue(const std::vector<Entry>& entries, bool allows_rengo,
                                           const std::function<void(const std::string&)>& skip) {
    for (const Entry& entry : entries) {
        const GameInfo& info = entry.info;
        const bool has_sides =
            info.engine_color || (allows_rengo && !info.seats[Color::black].empty());
        if (info.is_finished() || info.is_forgotten || !has_sides) continue;
        try {
            return Archive::load(entry.path);
        } catch (const InputError& error) {
            skip(fmt::format("Skipped {}", error.what()));
        }
    }
    return std::nullopt;
}

Listing Archive::list() const {
    return list_folder(folder_);
}

std::vector<Entry> Archive::games_of(const std::string& player) const {
    return latest_first(list().entries, player);
}

std::vector<Entry> Archive::recent_games_of(const std::string& player,
                                            std::optional<BoardSize> size) const {
    const std::string tag = owner_tag(player, size);
    const auto is_own = [&](const std::string& name) {
        return is_regular_name(name) && has_owner_tag(name, tag);
    };
    const auto filter = [&](std::vector<std::string>& names) {
        std::vector<std::string> chosen;
        take_last_names(names, 2000, std::not_fn(is_regular_name), chosen);
        take_last_names(names, 3000, is_regular_name, chosen);
        take_last_names(names, 500, is_own, chosen);
        names = std::move(chosen);
    };
    return latest_first(list_folder(folder_, filter).entries, player);
}

std::vector<Entry> Archive::with_variations(std::vector<Entry> games,
                                            const std::string& player) const {
    if (folder_.empty()) return games;
    std::reverse(games.begin(), games.end());
    for (Entry& variation : list_folder(variations_folder()).entries)
        games.push_back(std::move(variation));
    return latest_first(std::move(games), player);
}

Listing Archive::list_same_opening(const Game& game) const {
    return list_folder(folder_, [tag = opening_tag(game)](std::vector<std::string>& names) {
        std::erase_if(names, [&](const std::string& name) {
            return is_regular_name(name) && !has_opening_tag(name, tag);
        });
    });
}

Listing Archive::list_latest_with_opening(const Game& game) const {
    const auto has_opening = [tag = opening_tag(game)](const std::string& name) {
        return is_regular_name(name) && has_opening_tag(name, tag);
    };
    return list_folder(folder_, [&](std::vector<std::string>& names) {
        std::vector<std::string> chosen;
        take_last_names(names, 20, has_opening, chosen);
        names = std::move(chosen);
    });
}

void Archive::remove_abandoned_drafts() const {
    if (folder_.empty()) return;
    for (const fs::path& folder : {folder_, variations_folder()}) {
        kosumi::remove_abandoned_drafts(folder, [](const std::string& name) {
            return lower_case(name).ends_with(".sgf") || name.ends_with(".bak");
        });
    }
}

fs::path Archive::new_path(const Game& game, std::int64_t started, std::string_view player) const {
    std::error_code error;
    while (true) {
        fs::path path = folder_ / new_file_name(game, started, player);
        if (!fs::exists(path, error)) return path;
    }
}

SavedGame Archive::load(const fs::path& path) {
    std::string bytes = read_file(path);
    try {
        return parse_saved_game(path, std::move(bytes));
    } catch (const InputError& error) {
        throw InputError{"{}: {}", printable(path.string()), error.what()};
    }
}

void Archive::write(const fs::path& path, std::string_view text) const {
    const fs::path folder =
        path.parent_path() == variations_folder() ? path.parent_path() : folder_;
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw InputError{"{}: {}", printable(folder.string()), error.message()};
    write_file_atomically(path, text);
}

void Archive::correct(const Entry& entry) {
    const FolderLock lock{entry.path.parent_path()};
    if (!correct_file(entry.path, entry.info))
        throw InputError{"{}: the game has just been played on; try again",
                         printable(entry.path.string())};
    for (const fs::path& copy : entry.copies) correct_file(copy, entry.info);
}

} // namespace kosumi::records
