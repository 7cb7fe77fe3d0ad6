#include "kosumi/sgf/annotation.hpp"
#include "kosumi/sgf/collection.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/error.hpp"

#include <cstdlib>

/// For the GIB, NGF and UGF readers: the starting corpus decides which. Whatever loads, wholly or
/// in part, must give the same game after it has been turned into SGF.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kosumi;
    const std::string bytes{data, size};
    // SGF has a target of its own, and would soon take over the corpus.
    if (bytes.find(';') != std::string::npos) return 0;
    std::optional<Game> game;
    try {
        game = sgf::to_game(sgf::parse_playable_part(bytes));
    } catch (const InputError&) {
        return 0;
    }
    const std::string text = sgf::annotate(sgf::Collection{bytes}.game(1), {});
    const Game copy = sgf::to_game(sgf::parse_playable_part(text));
    if (copy.moves() != game->moves() || copy.setup() != game->setup() ||
        copy.komi() != game->komi() || copy.rules() != game->rules()) {
        std::abort();
    }
    return 0;
}
