#include "listing.hpp"

#include "file_name.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <future>

namespace kosumi::records {
namespace {

int handicap_in(const sgf::Record& record) {
    const std::int64_t declared = parse_integer(record.property("HA")).value_or(0);
    if (declared >= 2) return static_cast<int>(std::min<std::int64_t>(declared, max_board_area));
    const bool has_setup = !record.edits.empty() && record.edits.front().moves_before == 0;
    return effective_handicap(has_setup ? record.edits.front().added : ByColor<PointSet>{},
                              record.moves);
}

Entry read_entry(const std::filesystem::path& path) {
    std::string bytes = read_file(path);
    try {
        const sgf::Record record = sgf::parse_record(std::move(bytes));
        Entry entry{.path = path,
                    .info = info_of(record),
                    .size = record.size,
                    .move_count = static_cast<int>(record.moves.size()),
                    .handicap = handicap_in(record),
                    .komi = sgf::recorded_komi(record).points.value_or(default_komi)};
        if (!record.moves.empty()) entry.first_move = record.moves.front();
        return entry;
    } catch (const InputError& error) {
        throw InputError{"{}: {}", printable(path.string()), error.what()};
    }
}

Listing read_entries(const std::filesystem::path& folder, std::span<const std::string> names,
                     int threads) {
    constexpr std::size_t worth_a_thread = 1000;
    if (threads > 1 && names.size() >= worth_a_thread) {
        const std::size_t half = names.size() / 2;
        std::future<Listing> other =
            std::async(read_entries, folder, names.subspan(half), threads / 2);
        Listing listing = read_entries(folder, names.first(half), threads - threads / 2);
        Listing rest = other.get();
        std::move(rest.entries.begin(), rest.entries.end(), std::back_inserter(listing.entries));
        listing.problems.insert(listing.problems.end(), rest.problems.begin(), rest.problems.end());
        return listing;
    }
    Listing listing;
    listing.entries.reserve(names.size());
    for (const std::string& name : names) {
        try {
            listing.entries.push_back(read_entry(folder / name));
        } catch (const InputError& problem) {
            listing.problems.emplace_back(problem.what());
        }
    }
    return listing;
}

/// Of two files that hold one game: a result beats none, and a sure result a guessed one. Then
/// comes the later file, then one that was corrected, and then the one that kept its name.
bool is_better_copy(const Entry& entry, const Entry& other) {
    const auto firmness = [](const GameInfo& info) {
        const bool is_guess = info.ending == Ending::estimate || info.ending == Ending::provisional;
        return std::pair{info.is_finished(), !is_guess};
    };
    if (firmness(entry.info) != firmness(other.info))
        return firmness(entry.info) > firmness(other.info);
    if (entry.info.changed != other.info.changed) return PlayedEarlier{}(other.info, entry.info);
    const auto care = [](const Entry& file) {
        return std::tuple{file.info.ending == Ending::settled, file.info.is_forgotten,
                          is_regular_name(file.path.filename().string())};
    };
    return care(entry) > care(other);
}

/// In the order in which the games began, with each game's copies folded into one entry.
std::vector<Entry> distinct_games(std::vector<Entry> files) {
    std::vector<Entry*> order;
    order.reserve(files.size());
    for (Entry& file : files) order.push_back(&file);
    const auto key = [](const Entry* file) {
        const PlayedMove first = file->first_move.value_or(PlayedMove{});
        return std::tuple_cat(std::tie(file->info.started, file->info.id, file->info.player),
                              std::tuple{file->size, first.color, first.move.point().index()});
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](const Entry* left, const Entry* right) { return key(left) < key(right); });
    std::vector<Entry> games;
    games.reserve(files.size());
    for (Entry* const file : order) {
        if (games.empty() || key(&games.back()) != key(file)) {
            games.push_back(std::move(*file));
            continue;
        }
        Entry& game = games.back();
        if (is_better_copy(*file, game)) {
            std::swap(game, *file);
            game.copies = std::move(file->copies);
        }
        game.copies.push_back(file->path);
    }
    return games;
}

} // namespace

Listing list_folder(const std::filesystem::path& folder, const NameFilter& filter) {
    std::error_code error;
    std::vector<std::string> names;
    for (std::filesystem::directory_iterator file{folder, error};
         !error && file != std::filesystem::directory_iterator{}; file.increment(error)) {
        std::string name = file->path().filename().string();
        if (name.ends_with(".sgf") || lower_case(name).ends_with(".sgf"))
            names.push_back(std::move(name));
    }
    if (filter) filter(names);
    std::sort(names.begin(), names.end());
    Listing listing = read_entries(folder, names, core_count());
    if (error && error != std::errc::no_such_file_or_directory)
        listing.problems.push_back(printable(folder.string()) + ": " + error.message());
    listing.entries = distinct_games(std::move(listing.entries));
    return listing;
}

SavedGame parse_saved_game(const std::filesystem::path& path, std::string bytes) {
    const sgf::Record record = sgf::parse_record(std::move(bytes));
    return {path, info_of(record), sgf::to_game(record)};
}

} // namespace kosumi::records
