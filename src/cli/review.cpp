// `kosumi review`: its options, and the review of one game.
#include "game_choice.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/review/page.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "kosumi/terminal/who_plays.hpp"
#include "remembered_network.hpp"
#include "review_many.hpp"
#include "review_output.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

struct ReviewChoices {
    std::optional<int> top;
    std::optional<int> game;
};

int review_one_game(const Options& options) {
    engine::Settings settings = options.settings;
    try {
        terminal::Prompt prompt;
        if (options.words.empty()) terminal::ask_who_plays(settings, prompt);
    } catch (const terminal::Quit&) {
        return 0;
    }
    const auto own = own_options<ReviewChoices>(options);
    const std::filesystem::path name = options.words.empty()
                                           ? review::latest_saved_game(settings)
                                           : std::filesystem::path{options.words.front()};
    const review::ReviewedGame subject =
        review::load_for_review(one_game_of(name, own.game, settings), settings);
    const auto& output = options.review.output;
    // Checked before the work too, so that nobody waits for a refusal.
    if (output) check_review_output(*output, {&subject.source.path, 1});
    play::Networks networks{settings, warn};
    const nn::Evaluator& evaluator =
        networks.strongest(subject.game.size(), {settings.given_playouts()});
    print_line("{}: {}.", subject.source.name(), review::terms_text(subject));
    if (const std::string players = review::players_line(subject); !players.empty())
        print_line("{}", players);
    terminal::print_warnings(subject.record);

    const std::vector<Color> colors =
        options.play.color ? std::vector{*options.play.color}
                           : review::colors_to_review(subject.record, settings.player);
    if (colors.size() > 1 && settings.is_player_given) {
        write_all(standard_error, fmt::format("Both sides are reviewed: {}.\n",
                                              unknown_side_text(subject, settings.player)));
    }
    review::ReviewRequest request = review::review_request(settings, colors);
    request.playouts = settings.given_playouts();
    request.top = own.top.value_or(request.top);
    const review::Review found = terminal::review_with_progress(subject, evaluator, request);

    // The files come first, in case the output goes to a pipe that has closed.
    if (output) {
        std::string text = is_page(*output) ? review::review_page(subject, found, colors, settings)
                                            : review::annotated_game(subject, found);
        write_review_output(*output, std::move(text));
    }
    const terminal::Keeping keeping = terminal::keep_or_warn(subject, found, colors, settings);
    terminal::print_review(subject, found, colors, settings, [] {});
    if (keeping == terminal::Keeping::kept && !found.mistakes.empty())
        print_line("\nkosumi practice lets you try these positions again.");
    if (output) print_line("\nWrote {}", printable(output->string()));
    return keeping == terminal::Keeping::failed ? 1 : 0;
}

int run_review(const Options& options) {
    const auto own = own_options<ReviewChoices>(options);
    if (!names_many_games(options.words, own.game.has_value(), options.settings))
        return review_one_game(options);
    return review_many_games(options, own.top);
}

} // namespace

Subcommand review_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"color", "COLOR", "whose moves to review, black or white", set_color},
        Row{"top", "N", "the most mistakes for each side or weakness (default 3)",
            [](Options& options, auto key, auto value) {
                own_options<ReviewChoices>(options).top = integer_in_range(key, value, 1, 100);
            }},
        game_option<ReviewChoices>("only this game of a file that holds several"),
        Row{"output", "FILE", "also write a page (FILE.html) or an annotated SGF file; or -o FILE",
            [](Options& options, auto key, auto value) {
                options.review.output = path_value(key, value);
            }},
    };
    const auto take_words = [](Options& options) {
        // Unlike a game, a review has somebody waiting for it and nothing to share the computer
        // with.
        options.settings.threads = std::min(core_count(), play::max_threads);
    };
    return {.name = "review",
            .usage = "[PATH...]",
            .summary = "mistakes in a game (your last), or weaknesses in many",
            .run = run_review,
            .options = rows,
            .take_words = take_words,
            .mode = Mode::review,
            .recalls_network = true};
}

} // namespace kosumi::cli
