#include "start_position.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"
#include "reviewed_game.hpp"

namespace kosumi::companion {

StartPosition load_start_position(const std::filesystem::path& name, std::optional<int> number,
                                  const Settings& settings) {
    const std::filesystem::path path = game_file_named(name, settings);
    std::string bytes = read_file(path);
    try {
        const sgf::Record record = sgf::parse_playable_part(std::move(bytes));
        const auto length = static_cast<int>(record.moves.size());
        if (number > length + 1)
            throw InputError{"--move is {}, but there are only {}", *number,
                             count_of(length, "move")};
        const auto after = [&](int moves) {
            return sgf::to_game(record, settings.rules, settings.komi.value_or(default_komi),
                                moves);
        };
        Game game = after(number ? *number - 1 : length);
        const auto ends_in_pass = [&] {
            return !game.moves().empty() && game.moves().back().move.is_pass();
        };
        while (number ? game.is_over() : ends_in_pass()) game.undo();
        return {record, after(0), std::move(game)};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", printable(path.string()), error.what()};
    }
}

} // namespace kosumi::companion
