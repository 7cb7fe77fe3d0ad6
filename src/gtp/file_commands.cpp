#include "arguments.hpp"
#include "commands.hpp"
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

void load_game(Session& session, const Args& args) {
    const sgf::Record record =
        sgf::parse_record(read_file(session.working_folder / path_from_text(args[0])));
    const bool is_whole = args.size() == 1 || (args[1] == "0" && session.client().expects_gnu_go);
    const int limit = is_whole ? max_game_moves : move_limit_argument(args[1], record);
    session.engine().set_game(
        sgf::to_game(record, session.engine().settings().rules, session.game().komi(), limit));
    for (const std::string& warning : record.warnings) session.channel().note(warning);
    session.engine().clock().restart();
    session.loaded_properties.clear();
    for (const char* const name : {"PB", "BR", "PW", "WR", "GN", "EV", "PC", "DT", "GC", "C"}) {
        session.loaded_properties.emplace_back(name, record.property(name));
    }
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
    write_file_atomically(session.working_folder / path_from_text(args[0]), text);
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
