// `kosumi review`: its options, its progress bar and its output file.
#include "companion/ranked_games.hpp"
#include "companion/reviewed_game.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"
#include "score_chart.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

/// Only on a terminal, and gone without a trace when the work is done.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_ >= 0) write_all(standard_error, '\r' + std::string(width + 8, ' ') + '\r');
    }

    void show(double share) {
        const auto percent = static_cast<int>(100 * std::min(share, 1.0));
        if (percent == shown_ || !is_terminal(standard_error)) return;
        shown_ = percent;
        const std::string filled(percent * width / 100, '#');
        write_all(standard_error, fmt::format("\r[{:<{}}] {:3}%", filled, width, percent));
    }

private:
    static constexpr int width = 40;
    int shown_ = -1;
};

bool is_saved_game(const std::filesystem::path& path) {
    try {
        return !sgf::parse_record(read_file(path)).property("KSV").empty();
    } catch (const InputError&) {
        return false;
    }
}

/// Before the work, so that nobody waits for a refusal.
void check_output(const std::filesystem::path& output, const std::filesystem::path& input) {
    std::error_code error;
    const auto refuse = [&](std::string_view why) {
        throw InputError{"-o {}: {}", printable(output.string()), why};
    };
    if (std::filesystem::equivalent(output, input, error))
        refuse("the game itself is never overwritten; give another name");
    if (is_saved_game(output)) refuse("a saved game is never overwritten; give another name");
    if (std::filesystem::is_directory(output, error)) refuse("this is a folder");
    if (output.has_parent_path() && !std::filesystem::is_directory(output.parent_path(), error)) {
        refuse("there is no such folder");
    }
}

int run_review(const Options& options) {
    const engine::Settings& settings = options.settings;
    const companion::ReviewedGame subject =
        companion::load_for_review(options.review.game, settings);
    if (options.review.output) check_output(*options.review.output, subject.path);
    const play::NetworkEvaluator evaluator{settings.network_file, settings.kernel};
    print_line("{0}: {1}x{1}, {2}, komi {3}.", printable(subject.path.string()),
               subject.game.size(), count_of(std::ssize(subject.record.moves), "move"),
               format_number(subject.game.komi()));

    const std::vector<Color> colors =
        options.play.color ? std::vector{*options.play.color}
                           : companion::colors_to_review(subject.record, settings.player);
    companion::ReviewRequest request{.colors = colors,
                                     .threads = settings.threads,
                                     .memory_bytes =
                                         static_cast<std::size_t>(settings.max_memory_mb) << 19,
                                     .seed = settings.seed.value_or(0)};
    request.playouts = settings.given_playouts().value_or(request.playouts);
    const companion::Review found = [&] {
        ProgressBar bar;
        request.progress = [&bar](double share) { bar.show(share); };
        return companion::review_game(subject.game, evaluator, request);
    }();

    // The file comes first, in case the output goes to a pipe that has closed.
    const auto& output = options.review.output;
    if (output) write_file_atomically(*output, annotated_game(subject, found));
    print_text("\n" +
               score_chart(found, subject.skipped_moves() + 1, supports_color(standard_output)));
    for (const Color color : request.colors)
        print_text("\n" + mistakes_text(subject, found, color) +
                   rank_line(subject, settings, color));
    if (output) print_line("\nWrote {}", printable(output->string()));
    return 0;
}

} // namespace

Subcommand review_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"color", "COLOR", "whose moves to review, black or white", set_color},
        Row{"output", "FILE", "also write an annotated SGF file (or -o FILE)",
            [](Options& options, auto key, auto value) {
                options.review.output = path_value(key, value);
            }},
    };
    const auto take_words = [](Options& options) {
        if (options.words.size() > 1) throw InputError{"review takes one game at a time"};
        if (!options.words.empty()) options.review.game = options.words.front();
    };
    return {.name = "review",
            .usage = "[GAME.sgf]",
            .summary = "the costliest moves of a game, by default your last",
            .run = run_review,
            .options = rows,
            .take_words = take_words,
            .mode = Mode::review};
}

} // namespace kosumi::cli
