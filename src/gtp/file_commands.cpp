#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/sgf/collection.hpp"
#include "kosumi/support/backup.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::gtp {
namespace {

/// GNU Go also takes a vertex, meaning "just before the move there".
int move_limit_argument(const std::string& text, const sgf::Record& record) {
    const std::optional<Move> vertex = parse_move(text, record.size);
    if (!vertex) return std::max(0, count_argument(text) - 1);
    const auto found =
        std::find_if(record.moves.begin(), record.moves.end(),
                     [&](const PlayedMove& played) { return played.move == *vertex; });
    return static_cast<int>(found - record.moves.begin());
}

/// What `printsgf` keeps of a loaded file, besides the game.
sgf::Properties kept_properties(const sgf::Record& record) {
    sgf::Properties kept;
    for (const char* const name : {"PB", "BR", "PW", "WR", "GN", "EV", "PC", "DT", "GC", "C"})
        kept.emplace_back(name, record.property(name));
    return kept;
}

/// Whether the text is what `printsgf` writes, with no variation, comment or result added.
bool is_printed_game(const std::string& text) {
    try {
        const sgf::Record record = sgf::parse_record(text);
        return text == sgf::write_game(sgf::to_game(record), kept_properties(record));
    } catch (const InputError&) {
        return false;
    }
}

void load_game(Session& session, const Args& args) {
    const sgf::Collection file{read_file(session.working_folder / path_from_text(args[0]))};
    const sgf::Record record = sgf::parse_record(file.game(1));
    const bool is_whole = args.size() == 1 || (args[1] == "0" && session.client().expects_gnu_go);
    const int limit = is_whole ? max_game_moves : move_limit_argument(args[1], record);
    session.engine().set_game(
        sgf::to_game(record, session.engine().settings().rules, session.game().komi(), limit));
    for (const std::string& warning : record.warnings) session.channel().note(warning);
    if (file.size() > 1)
        session.channel().note(
            fmt::format("The file holds {} games. This is the first.", file.size()));
    session.engine().clock().restart();
    session.loaded_properties = kept_properties(record);
}

std::string loadsgf(Session& session, const Args& args) {
    try {
        load_game(session, args);
    } catch (const InputError& error) {
        throw InputError{"cannot load file: {}", error.what()};
    }
    return lower_case(color_name(session.game().to_move()));
}

std::string printsgf(Session& session, const Args& args) {
    std::string text = sgf::write_game(session.game(), session.loaded_properties);
    if (args.empty() || args[0] == "-") return text;
    const std::filesystem::path path = session.working_folder / path_from_text(args[0]);
    // A GUI that saves this way has already asked whether to overwrite, so a refusal would be
    // wrong.
    std::error_code ignored;
    const std::string old = std::filesystem::exists(path, ignored) ? read_file(path) : "";
    if (!old.empty() && !is_printed_game(old)) {
        const std::filesystem::path backup = new_backup_path(path);
        write_file_atomically(backup, old);
        session.channel().note(
            fmt::format("The old file is kept as {}", printable(backup.string())));
    }
    write_file_atomically(path, text);
    return "";
}

constexpr std::array file_table{
    Command{"loadsgf", 1, 2, loadsgf},
    Command{"printsgf", 0, 1, printsgf},
};

} // namespace

std::span<const Command> file_commands() {
    return file_table;
}

} // namespace kosumi::gtp
