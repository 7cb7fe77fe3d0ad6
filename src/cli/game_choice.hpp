#pragma once

#include "kosumi/review/reviewed_game.hpp"
#include "kosumi/support/text.hpp"
#include "subcommands.hpp"

#include <limits>

/// Which games of a file a subcommand reads.
namespace kosumi::cli {

/// `--game N`, for a subcommand whose own options have the member `game`.
template <typename Own> constexpr Option<Options> game_option(std::string_view help) {
    return {"game", "N", help, [](Options& options, auto key, auto value) {
                own_options<Own>(options).game =
                    integer_in_range(key, value, 1, std::numeric_limits<int>::max());
            }};
}

/// For a subcommand that takes one game. Without a number it is the first, and the person is told
/// if there are more. Throws an InputError.
records::GameSource one_game_of(const std::filesystem::path& name, std::optional<int> number,
                                const companion::Settings& settings);

/// For a subcommand that takes many: every game of every file, or game `number` of each. A game
/// that cannot be loaded is named and left out, unless it is the only one: then its InputError is
/// thrown. `visit` is told whether the game is the only one.
void for_each_game(const std::vector<std::filesystem::path>& names, std::optional<int> number,
                   const companion::Settings& settings,
                   const std::function<void(const review::ReviewedGame&, bool)>& visit);

/// Such as "it does not say which side Anne played, only that Black is Ann and White is Bob".
std::string unknown_side_text(const review::ReviewedGame& subject, std::string_view player);

} // namespace kosumi::cli
