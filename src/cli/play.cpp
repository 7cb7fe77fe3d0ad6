// `kosumi play`: its options, and whether they ask for a game or a problem.
#include "game_choice.hpp"
#include "kosumi/companion/seats.hpp"
#include "kosumi/companion/start_position.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/terminal/lobby.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "kosumi/terminal/terminal_problem.hpp"
#include "kosumi/terminal/who_plays.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

struct PlayChoices {
    std::optional<int> move;
    std::optional<int> game;
};

/// Returns false if the file is no problem diagram.
bool pose_if_problem(const companion::StartPosition& position, const Options& options,
                     terminal::Prompt& prompt) {
    const play::NetworkEvaluator evaluator = play::own_networks(options.settings);
    std::optional<practice::Problem> problem =
        practice::Problem::in(position.record, position.diagram, options.play.color, evaluator);
    if (problem) terminal::pose(*problem, prompt);
    return problem.has_value();
}

int run_play(const Options& given) {
    const auto [move, game] = own_options<PlayChoices>(given);
    if (given.words.empty() && (move || game))
        throw InputError{"{} needs a file to play from", move ? "--move" : "--game"};
    std::optional<companion::StartPosition> position;
    if (!given.words.empty()) {
        if (given.play.continues || given.play.handicap || given.play.is_handicap_free)
            throw InputError{"--continue and --handicap do not go with a file"};
        position = companion::load_start_position(
            one_game_of(given.words.front(), game, given.settings), move, given.settings);
        terminal::print_warnings(position->record);
    }
    Options options = given;
    terminal::Prompt prompt;
    try {
        if (position && !move && pose_if_problem(*position, options, prompt)) return 0;
        print_line(
            "Welcome to Kosumi. Press Enter to take the choice in [brackets], or type quit.");
        terminal::ask_who_plays(options.settings, prompt);
        terminal::play_games(options.settings, options.play, position ? &position->game : nullptr,
                             prompt);
    } catch (const terminal::Quit&) {
        // No game has begun.
    }
    return 0;
}

} // namespace

Subcommand play_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"continue", "", "go on with the latest unfinished game",
            [](Options& options, auto key, auto value) {
                options.play.continues = switch_value(key, value);
            }},
        Row{"move", "N", "with a file: play on from just before its move N",
            [](Options& options, auto key, auto value) {
                own_options<PlayChoices>(options).move =
                    integer_in_range(key, value, 1, max_game_moves);
            }},
        game_option<PlayChoices>("with a file that holds several games: which (default 1)"),
        Row{"color", "COLOR", "your colour, black or white", set_color},
        Row{"handicap", "N", "Black's handicap stones",
            [](Options& options, auto key, auto value) {
                options.play.handicap = integer_in_range(key, value, 0, max_board_area / 2);
            }},
        Row{"free-handicap", "", "Black chooses where those stones go",
            [](Options& options, auto key, auto value) {
                options.play.is_handicap_free = switch_value(key, value);
            }},
        Row{"clock", "TIME", "each side's time: 10m, 5m+10i (Fischer) or 5m+30x3 (byo-yomi)",
            [](Options& options, auto, auto value) { options.play.clock.emplace(value); }},
        Row{"lessons", "", "begin with short lessons on the rules",
            [](Options& options, auto key, auto value) {
                options.play.wants_lessons = switch_value(key, value);
            }},
        Row{"black", "SEATS", "who moves for Black in turn, such as you,easy",
            [](Options& options, auto, auto value) {
                options.play.seats[Color::black] = companion::parse_seats(value);
            }},
        Row{"white", "SEATS", "the same for White",
            [](Options& options, auto, auto value) {
                options.play.seats[Color::white] = companion::parse_seats(value);
            }},
    };
    return {.name = "play",
            .usage = "[FILE]",
            .summary = "a game in the terminal, or one from a position or problem",
            .run = run_play,
            .options = rows,
            .take_words =
                [](Options& options) {
                    if (options.words.size() > 1) throw InputError{"play takes one file at a time"};
                },
            .mode = Mode::play,
            .recalls_network = true};
}

} // namespace kosumi::cli
