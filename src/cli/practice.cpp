// `kosumi practice`: the player's own mistakes as problems, or problems that Kosumi makes.
#include "kosumi/terminal/sitting.hpp"

#include "game_choice.hpp"
#include "kosumi/play/level_names.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/practice/drill.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "kosumi/terminal/who_plays.hpp"
#include "remembered_network.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

struct PracticeChoices {
    std::optional<int> game;
};

void learn_from_files(const Options& options, const companion::Settings& settings,
                      play::Networks& networks) {
    bool has_learnt = false;
    const auto learn = [&](const review::ReviewedGame& subject, bool is_only) {
        const std::optional<Color> color =
            options.play.color ? options.play.color : review::own_color(subject, settings.player);
        if (color) {
            terminal::learn_from(subject, *color, settings, networks, settings.given_playouts());
            has_learnt = true;
            return;
        }
        const std::string problem = fmt::format("{}: {}", subject.source.short_name(),
                                                unknown_side_text(subject, settings.player));
        if (is_only) throw InputError{"{}; say which side you played, with --color", problem};
        terminal::report_skipped(problem);
    };
    for_each_game({options.words.begin(), options.words.end()},
                  own_options<PracticeChoices>(options).game, settings, learn);
    if (!has_learnt)
        throw InputError{"no game is left; --player NAME or --color says which side you played"};
}

int run_practice(const Options& options) {
    if (options.words.empty() && own_options<PracticeChoices>(options).game)
        throw InputError{"--game needs a file to choose from"};
    engine::Settings settings = options.settings;
    play::Networks networks{settings, warn};
    terminal::Prompt prompt;
    try {
        terminal::ask_who_plays(settings, prompt);
        const std::optional<std::string>& level = settings.chosen_preset();
        const std::optional<int> playouts = settings.given_playouts();
        bool sets_drills = level.has_value();
        if (!options.words.empty()) {
            learn_from_files(options, settings, networks);
            terminal::practise(settings, networks, prompt, playouts);
        } else if (!level) {
            terminal::learn_from_saved_games(settings, networks, playouts);
            sets_drills = !terminal::practise(settings, networks, prompt, playouts);
        }
        if (sets_drills) {
            terminal::practise_drills(
                settings, networks.own(), prompt,
                play::rank_of_level(level.value_or(""), practice::drill_board_size));
        }
    } catch (const terminal::Quit&) {
        // Every answer is on disk already.
    }
    return 0;
}

} // namespace

Subcommand practice_subcommand() {
    static constexpr std::array rows{
        Option<Options>{"color", "COLOR", "your side in the games that you name", set_color},
        game_option<PracticeChoices>("only this game of a file that holds several"),
    };
    return {.name = "practice",
            .usage = "[GAME...]",
            .summary = "your past mistakes as problems, or new ones at --level",
            .run = run_practice,
            .options = rows,
            .take_words = [](Options&) {},
            .mode = Mode::practice,
            .recalls_network = true};
}

} // namespace kosumi::cli
