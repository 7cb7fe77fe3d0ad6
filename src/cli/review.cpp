// `kosumi review`: its options and its output file.
#include "game_choice.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/review/page.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/drafts.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "kosumi/terminal/who_plays.hpp"
#include "remembered_network.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

struct ReviewChoices {
    std::optional<int> top;
    std::optional<int> game;
};

constexpr std::string_view review_author = "review";

bool is_page(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".html" || extension == ".htm";
}

void check_output(const std::filesystem::path& output, const std::filesystem::path& input) {
    std::error_code error;
    const auto refuse = [&](std::string_view why) {
        throw InputError{"-o {}: {}", printable(output.string()), why};
    };
    if (std::filesystem::equivalent(output, input, error))
        refuse("the game itself is never overwritten; give another name");
    if (std::filesystem::is_directory(output, error)) refuse("this is a folder");
    if (!std::filesystem::is_directory(folder_of(output), error)) refuse("there is no such folder");
    if (!may_replace(output, review_author)) {
        refuse("this file is not a review as Kosumi wrote it, and so is never overwritten; give "
               "another name, or delete it");
    }
}

int run_review(const Options& options) {
    engine::Settings settings = options.settings;
    try {
        terminal::Prompt prompt;
        if (!options.review.game) terminal::ask_who_plays(settings, prompt);
    } catch (const terminal::Quit&) {
        return 0;
    }
    const auto own = own_options<ReviewChoices>(options);
    const std::filesystem::path name =
        options.review.game ? *options.review.game : review::latest_saved_game(settings);
    const review::ReviewedGame subject =
        review::load_for_review(one_game_of(name, own.game, settings), settings);
    const auto& output = options.review.output;
    // Checked before the work too, so that nobody waits for a refusal.
    if (output) check_output(*output, subject.source.path);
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
        check_output(*output, subject.source.path);
        remove_abandoned_drafts_of(*output);
        write_file_atomically(*output, sealed(std::move(text), review_author));
    }
    const terminal::Keeping keeping = terminal::keep_or_warn(subject, found, colors, settings);
    terminal::print_review(subject, found, colors, settings, [] {});
    if (keeping == terminal::Keeping::kept && !found.mistakes.empty())
        print_line("\nkosumi practice lets you try these positions again.");
    if (output) print_line("\nWrote {}", printable(output->string()));
    return keeping == terminal::Keeping::failed ? 1 : 0;
}

} // namespace

Subcommand review_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"color", "COLOR", "whose moves to review, black or white", set_color},
        Row{"top", "N", "the most mistakes to show for each side (default 3)",
            [](Options& options, auto key, auto value) {
                own_options<ReviewChoices>(options).top = integer_in_range(key, value, 1, 100);
            }},
        game_option<ReviewChoices>("which game of a file that holds several (default 1)"),
        Row{"output", "FILE", "also write a page (FILE.html) or an annotated SGF file; or -o FILE",
            [](Options& options, auto key, auto value) {
                options.review.output = path_value(key, value);
            }},
    };
    const auto take_words = [](Options& options) {
        if (options.words.size() > 1) throw InputError{"review takes one game at a time"};
        if (!options.words.empty()) options.review.game = options.words.front();
    };
    return {.name = "review",
            .usage = "[GAME]",
            .summary = "the costliest moves of a game, by default your last",
            .run = run_review,
            .options = rows,
            .take_words = take_words,
            .mode = Mode::review,
            .recalls_network = true};
}

} // namespace kosumi::cli
