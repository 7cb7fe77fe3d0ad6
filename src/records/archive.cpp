#include "kosumi/records/archive.hpp"

#include "kosumi/board/random.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <future>

namespace kosumi::records {
namespace {

namespace fs = std::filesystem;

std::string opening_tag(const Game& game) {
    return fmt::format("-{:06x}-", line_hashes(game).at(1) >> 40);
}

/// Adds the file's name to whatever error `read` throws.
template <typename Read> auto read_saved(const fs::path& path, const Read& read) {
    std::string bytes = read_file(path);
    try {
        return read(sgf::parse_record(std::move(bytes)));
    } catch (const InputError& error) {
        throw InputError{"{}: {}", printable(path.string()), error.what()};
    }
}

Listing read_entries(std::span<const fs::path> paths, int threads) {
    constexpr std::size_t worth_a_thread = 1000;
    if (threads > 1 && paths.size() >= worth_a_thread) {
        const std::size_t half = paths.size() / 2;
        std::future<Listing> other = std::async(read_entries, paths.subspan(half), threads / 2);
        Listing listing = read_entries(paths.first(half), threads - threads / 2);
        Listing rest = other.get();
        std::move(rest.entries.begin(), rest.entries.end(), std::back_inserter(listing.entries));
        listing.problems.insert(listing.problems.end(), rest.problems.begin(), rest.problems.end());
        return listing;
    }
    Listing listing;
    for (const fs::path& path : paths) {
        try {
            listing.entries.push_back(read_saved(path, [&](const sgf::Record& record) {
                const std::int64_t handicap = parse_integer(record.property("HA")).value_or(0);
                return Entry{
                    path,
                    info_of(record),
                    record.size,
                    static_cast<int>(record.moves.size()),
                    static_cast<int>(std::clamp<std::int64_t>(handicap, 0, max_board_area)),
                    parse_number(record.property("KM")).value_or(default_komi)};
            }));
        } catch (const InputError& problem) {
            listing.problems.emplace_back(problem.what());
        }
    }
    return listing;
}

} // namespace

std::vector<std::uint64_t> line_hashes(const Game& game) {
    // File names hold one of these hashes, so the recipe must never change.
    std::uint64_t hash = game.size();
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

Listing Archive::list_matching(std::string_view name_part) const {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator file{folder_, error}; !error && file != fs::directory_iterator{};
         file.increment(error)) {
        const std::string name = lower_case(file->path().filename().string());
        if (name.ends_with(".sgf") && name.find(name_part) != name.npos)
            paths.push_back(file->path());
    }
    Listing listing = read_entries(paths, core_count());
    if (error && error != std::errc::no_such_file_or_directory) {
        listing.problems.push_back(printable(folder_.string()) + ": " + error.message());
    }
    std::sort(listing.entries.begin(), listing.entries.end(), [](const Entry& a, const Entry& b) {
        return std::tie(a.info.started, a.path) < std::tie(b.info.started, b.path);
    });
    std::sort(listing.problems.begin(), listing.problems.end());
    return listing;
}

std::vector<Entry> Archive::games_of(const std::string& player) const {
    std::vector<Entry> entries = list().entries;
    std::erase_if(entries, [&](const Entry& entry) { return entry.info.player != player; });
    std::reverse(entries.begin(), entries.end());
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& left, const Entry& right) {
        return left.info.changed > right.info.changed;
    });
    return entries;
}

Listing Archive::list_same_opening(const Game& game) const {
    return list_matching(opening_tag(game));
}

fs::path Archive::new_path(const Game& game, std::int64_t started) const {
    return folder_ / fmt::format("{}{}{:08x}.sgf", format_local_time(started, "%Y%m%d-%H%M%S"),
                                 opening_tag(game), random_seed() >> 32);
}

SavedGame Archive::load(const fs::path& path) {
    return read_saved(path, [&](const sgf::Record& record) {
        return SavedGame{path, info_of(record), sgf::to_game(record)};
    });
}

void Archive::write(const fs::path& path, std::string_view text) const {
    if (folder_.empty()) throw InputError{"there is no home folder; give --data-dir"};
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) throw InputError{"{}: {}", printable(folder_.string()), error.message()};
    write_file_atomically(path, text);
}

void Archive::correct(const Entry& entry) {
    sgf::Properties changes = properties_of(entry.info);
    std::erase_if(changes, [&](const auto& property) {
        const bool is_result = property.first == "RE" || property.first == "KSK";
        return property.first != "KSF" && !(is_result && entry.info.is_finished());
    });
    write_file_atomically(entry.path,
                          sgf::with_root_properties(read_text_file(entry.path), changes));
}

} // namespace kosumi::records
