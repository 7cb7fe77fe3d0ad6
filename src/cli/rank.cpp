// `kosumi rank`: the rank at which a player's games were played.
#include "game_choice.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/review/ranked_games.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "subcommands.hpp"

#include <set>

namespace kosumi::cli {
namespace {

struct RankOptions {
    std::optional<int> games;
    std::optional<int> game;
};

/// Both, if the record does not say which side is the player's.
std::vector<Color> colors_to_rank(const review::ReviewedGame& subject, const Options& options,
                                  bool is_only) {
    if (options.play.color) return {*options.play.color};
    // Another person's moves must not go into the player's estimate.
    const std::string& player = options.settings.player;
    const std::optional<records::GameInfo> info = subject.saved_info();
    if (!is_only && options.settings.is_player_given && info &&
        !records::is_same_player(records::player_of(*info), player))
        return {both_colors.begin(), both_colors.end()};
    return review::colors_to_review(subject.record, player);
}

int run_rank(const Options& options) {
    const engine::Settings& settings = options.settings;
    const auto own = own_options<RankOptions>(options);
    if (!options.words.empty() && own.games)
        throw InputError{"--games chooses among your saved games, and takes no files"};
    if (options.words.empty() && own.game)
        throw InputError{"--game needs a file to choose from; --games N takes your latest games"};
    std::vector<std::filesystem::path> paths{options.words.begin(), options.words.end()};
    if (paths.empty()) paths = review::latest_games_for_rank(settings, own.games.value_or(10));

    const play::RankEstimator estimator{settings.kernel};
    std::vector<play::RankEvidence> evidence;
    std::set<std::string> seen;
    bool has_ranked_both_sides = false;
    const auto examine = [&](const review::ReviewedGame& subject, bool is_only) {
        const std::string name = subject.source.short_name();
        const auto skip = [&](std::string_view why) {
            terminal::report_skipped(fmt::format("{}: {}", name, why));
        };
        if (subject.game.size() != settings.size.value_or(subject.game.size()))
            return skip("it is on another board size");
        if (!seen.emplace(trim(subject.source.text())).second)
            return skip("it repeats an earlier game");
        terminal::print_warnings(subject.record);
        const std::vector<Color> colors = colors_to_rank(subject, options, is_only);
        if (colors.size() > 1 && !is_only) return skip(unknown_side_text(subject, settings.player));
        has_ranked_both_sides = colors.size() > 1;
        for (const Color color : colors) {
            const play::RankEvidence& game =
                evidence.emplace_back(estimator.examine(subject.game, color));
            print_line("{0}: {1}, {2} by {3}: {4}", name, to_string(subject.game.size()),
                       count_of(game.moves, "move"), color_name(color),
                       review::rank_text({&game, 1}));
        }
    };
    for_each_game(paths, own.game, settings, examine);
    if (has_ranked_both_sides) return 0;
    if (evidence.empty())
        throw InputError{"no game is left; --player NAME or --color says whose moves to look at"};
    print_line("\nEstimated rank from {}: {}.", count_of(std::ssize(evidence), "game"),
               review::rank_text(evidence));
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
        game_option<RankOptions>("only this game of a file that holds several"),
    };
    return {.name = "rank",
            .usage = "[GAME.sgf...]",
            .summary = "the rank that the moves suggest, by default in your last games",
            .run = run_rank,
            .options = rows,
            .take_words = [](Options&) {}};
}

} // namespace kosumi::cli
