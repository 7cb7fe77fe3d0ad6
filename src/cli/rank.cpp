// `kosumi rank`: the rank at which a player's games were played.
#include "companion/ranked_games.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "review_view.hpp"
#include "subcommands.hpp"

#include <set>

namespace kosumi::cli {
namespace {

struct RankOptions {
    std::optional<int> games;
};

void skip_game(std::string_view problem) {
    write_all(standard_error, fmt::format("kosumi: skipped {}\n", problem));
}

/// One bad file among several is named and left out.
std::vector<companion::ReviewedGame> games_to_rank(const Options& options) {
    std::vector<std::filesystem::path> paths{options.words.begin(), options.words.end()};
    if (paths.empty()) {
        const int count = own_options<RankOptions>(options).games.value_or(10);
        paths = companion::latest_games_for_rank(options.settings, count);
    }
    std::vector<companion::ReviewedGame> games;
    std::set<std::string> seen;
    for (const std::filesystem::path& path : paths) {
        try {
            companion::ReviewedGame game = companion::load_for_review(path, options.settings);
            if (game.game.size() != options.settings.size.value_or(game.game.size()))
                throw InputError{"{}: it is on another board size", printable(path.string())};
            if (!seen.insert(game.bytes).second)
                throw InputError{"{}: it repeats an earlier file", printable(path.string())};
            print_warnings(game.record);
            games.push_back(std::move(game));
        } catch (const InputError& error) {
            if (paths.size() == 1) throw;
            skip_game(error.what());
        }
    }
    return games;
}

int run_rank(const Options& options) {
    const engine::Settings& settings = options.settings;
    if (!options.words.empty() && own_options<RankOptions>(options).games)
        throw InputError{"--games chooses among your saved games, and takes no files"};
    const play::RankEstimator estimator{settings.kernel};
    std::vector<play::RankEvidence> evidence;
    for (const companion::ReviewedGame& subject : games_to_rank(options)) {
        const std::vector<Color> colors =
            options.play.color ? std::vector{*options.play.color}
                               : companion::colors_to_review(subject.record, settings.player);
        const std::string name = printable(subject.path.filename().string());
        if (colors.size() > 1 && options.words.size() != 1) {
            skip_game(
                fmt::format("{}: it does not say which side {} played", name, settings.player));
            continue;
        }
        for (const Color color : colors) {
            const play::RankEvidence game = estimator.examine(subject.game, color);
            print_line("{0}: {1}x{1}, {2} by {3}: {4}", name, subject.game.size(),
                       count_of(game.moves, "move"), color_name(color),
                       companion::rank_text({&game, 1}));
            if (colors.size() == 1) evidence.push_back(game);
        }
        if (colors.size() > 1) return 0;
    }
    if (evidence.empty())
        throw InputError{"no game is left; --player NAME or --color says whose moves to look at"};
    print_line("\nEstimated rank from {}: {}.", count_of(std::ssize(evidence), "game"),
               companion::rank_text(evidence));
    return 0;
}

} // namespace

Subcommand rank_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"color", "COLOR", "whose moves to look at, if --player does not say", set_color},
        Row{"games", "N", "how many of your latest games (default 10)",
            [](Options& options, auto key, auto value) {
                own_options<RankOptions>(options).games = integer_in_range(key, value, 1, 100'000);
            }},
    };
    return {.name = "rank",
            .usage = "[GAME.sgf...]",
            .summary = "the rank that the moves suggest, by default in your last games",
            .run = run_rank,
            .options = rows,
            .take_words = [](Options&) {}};
}

} // namespace kosumi::cli
