#include "kosumi/records/game_source.hpp"

#include "kosumi/records/archive.hpp"
#include "kosumi/support/drafts.hpp"
#include "kosumi/support/file_refusal.hpp"
#include "kosumi/support/files.hpp"

namespace kosumi::records {
namespace {

std::filesystem::path game_file_named(const std::filesystem::path& name, const Settings& settings) {
    const std::optional<std::int64_t> number = parse_integer(name.string());
    std::error_code ignored;
    if (!number || std::filesystem::is_regular_file(name, ignored)) return name;
    const std::vector<Entry> games = Archive{settings.data_folder}.list().entries;
    if (*number < 1 || *number > std::ssize(games))
        throw InputError{"there is no game {}; `kosumi-stats games` lists them", *number};
    return games[*number - 1].path;
}

std::string with_number(const std::filesystem::path& path, const GameSource& source) {
    const std::string name = printable(path.string());
    return source.file->size() == 1 ? name : fmt::format("{}, game {}", name, source.number);
}

} // namespace

GameSource GameSource::of_bytes(std::string bytes, std::filesystem::path path) {
    return {std::move(path), std::make_shared<const sgf::Collection>(std::move(bytes))};
}

GameSource GameSource::open(const std::filesystem::path& name, int number,
                            const Settings& settings) {
    const std::filesystem::path path = game_file_named(name, settings);
    GameSource source = of_bytes(read_file(path), path);
    if (number > source.file->size()) {
        refuse_file(path, fmt::format("--game is {}, but the file holds only {}", number,
                                      count_of(source.file->size(), "game")));
    }
    source.number = number;
    return source;
}

std::string GameSource::name() const {
    return with_number(path, *this);
}

std::string GameSource::short_name() const {
    return with_number(path.filename(), *this);
}

bool GameSource::is_saved_in(const std::filesystem::path& data_folder) const {
    std::error_code ignored;
    return !path.empty() &&
           std::filesystem::equivalent(folder_of(path), Archive{data_folder}.folder(), ignored);
}

Game replay_record(const sgf::Record& record, const Settings& settings, int move_limit) {
    const auto replay = [&](double komi, int moves) {
        return sgf::to_game(record, settings.rules, settings.komi.value_or(komi), moves);
    };
    // Some records give the handicap stones as Black's first moves, and only their HA property
    // shows that it is a handicap.
    const bool has_handicap = parse_integer(trim(record.property("HA"))) >= 2 ||
                              replay(default_komi, 0).setup().handicap >= 2;
    return replay(has_handicap ? handicap_komi : default_komi, move_limit);
}

} // namespace kosumi::records
