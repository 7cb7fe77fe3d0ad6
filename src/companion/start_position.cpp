#include "kosumi/companion/start_position.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::companion {

StartPosition load_start_position(const records::GameSource& source, std::optional<int> number,
                                  const records::Settings& settings) {
    try {
        const sgf::Record record = sgf::parse_playable_part(source.text());
        const auto length = static_cast<int>(record.moves.size());
        if (number > length + 1)
            throw InputError{"--move is {}, but there are only {}", *number,
                             count_of(length, "move")};
        Game game = records::replay_record(record, settings, number ? *number - 1 : length);
        const auto ends_in_pass = [&] {
            return !game.moves().empty() && game.moves().back().move.is_pass();
        };
        while (number ? game.is_over() : ends_in_pass()) game.undo();
        return {record, records::replay_record(record, settings, 0), std::move(game)};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", source.name(), error.what()};
    }
}

} // namespace kosumi::companion
