#include "kosumi/sgf/collection.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/error.hpp"

#include <cstdlib>

/// Whatever loads must be written and read back as the same game.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kosumi;
    const sgf::Collection file{{data, size}};
    file.with_game(file.size(), "");
    std::optional<Game> game;
    try {
        game = sgf::to_game(sgf::parse_record({data, size}));
        sgf::with_root_properties({data, size}, {{"RE", "0"}, {"AB", ""}});
    } catch (const InputError&) {
        if (!game) return 0;
    }
    const Game copy = sgf::to_game(sgf::parse_record(sgf::write_game(*game)));
    if (copy.board().hash() != game->board().hash() || copy.to_move() != game->to_move())
        std::abort();
    return 0;
}
