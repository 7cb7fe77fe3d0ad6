// `kosumi review`: which game and whose moves, and how the findings are worded.
#include "kosumi/board/notation.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/sgf/annotation.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"
#include "score_chart.hpp"
#include "subcommands.hpp"

#include <cmath>
#include <utility>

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

struct Subject {
    std::filesystem::path path;
    std::string bytes;
    sgf::Record record;
    Game game;

    /// The record's moves that `game` lacks: a handicap, or all before the board was edited.
    int skipped_moves() const { return static_cast<int>(record.moves.size()) - game.move_count(); }
    int number_of(const companion::Mistake& mistake) const {
        return skipped_moves() + mistake.index + 1;
    }
};

std::filesystem::path latest_game(const engine::Settings& settings) {
    const records::Archive archive{settings.data_folder};
    const std::vector<records::Entry> games = archive.games_of(settings.player);
    if (games.empty()) {
        throw InputError{"{} has no saved game in {}; name an SGF file, or play a game first",
                         settings.player, printable(archive.folder().string())};
    }
    return games.front().path;
}

Subject load_subject(const Options& options) {
    const engine::Settings& settings = options.settings;
    const std::filesystem::path path =
        options.review.game ? *options.review.game : latest_game(settings);
    std::string bytes = read_file(path);
    try {
        sgf::Record record = sgf::parse_record(bytes);
        // Such as the removal of dead stones, which would start the game anew.
        std::erase_if(record.edits, [&](const sgf::Edit& edit) {
            return edit.moves_before == std::ssize(record.moves);
        });
        Game game = sgf::to_game(record, settings.rules, settings.komi.value_or(default_komi));
        if (game.moves().empty()) throw InputError{"there are no moves to review"};
        return {path, std::move(bytes), std::move(record), std::move(game)};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", printable(path.string()), error.what()};
    }
}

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

/// Both, if nothing says which side was the player's.
std::vector<Color> colors_to_review(const Options& options, const sgf::Record& record) {
    if (options.play.color) return {*options.play.color};
    if (const auto engine_color = parse_color(record.property("KSC")))
        return {opponent(*engine_color)};
    const auto is_player = [&](std::string_view property) {
        return lower_case(trim(record.property(property))) == lower_case(options.settings.player);
    };
    if (is_player("PB") != is_player("PW")) return {is_player("PB") ? Color::black : Color::white};
    return {both_colors.begin(), both_colors.end()};
}

std::string loss_text(const companion::Mistake& mistake) {
    const Move better = mistake.better_line.front();
    return fmt::format("{} lost about {}. Better was {}.",
                       mistake.played.move.is_pass() ? "The pass" : to_string(mistake.played.move),
                       count_of(std::lround(mistake.points_lost), "point"),
                       better.is_pass() ? "a pass" : to_string(better));
}

void print_mistakes(const Subject& subject, const companion::Review& review, Color color) {
    std::string lines;
    for (const companion::Mistake& mistake : review.mistakes) {
        if (mistake.played.color != color) continue;
        lines += fmt::format("  Move {}: {}\n", subject.number_of(mistake), loss_text(mistake));
    }
    if (lines.empty()) {
        print_line("\nKosumi finds no move by {} that lost a point.", color_name(color));
    } else {
        print_text(fmt::format("\n{}'s costliest moves:\n{}", color_name(color), lines));
    }
}

std::string annotated_game(const Subject& subject, const companion::Review& review) {
    std::map<int, sgf::Note> notes;
    int number = subject.skipped_moves();
    for (const auto& [win_rate, lead] : review.outlooks) {
        // Sabaki draws its graphs from these two.
        notes[number++].values = {{"SBKV", fmt::format("{:.1f}", 100 * win_rate)},
                                  {"SBKS", fmt::format("{:.1f}", lead)}};
    }
    for (const companion::Mistake& mistake : review.mistakes) {
        sgf::Note& note = notes[subject.number_of(mistake)];
        note.is_bad_move = true;
        note.signature = "Kosumi: ";
        note.comment = note.signature + loss_text(mistake);
        note.labels = {{mistake.played.move, "?"}, {mistake.better_line.front(), "A"}};
        note.alternative_comment = "Kosumi: better than the game, and how play might go on.";
        Color color = mistake.played.color;
        for (const Move move : mistake.better_line) {
            note.alternative.push_back({std::exchange(color, opponent(color)), move});
        }
    }
    const std::string text = sgf::annotate(subject.bytes, notes);
    // A copy among the saved games must not count as a second game.
    const bool is_saved = !subject.record.property("KSV").empty();
    return is_saved ? sgf::with_root_properties(text, {{"KSV", ""}}) : text;
}

int run_review(const Options& options) {
    const engine::Settings& settings = options.settings;
    const Subject subject = load_subject(options);
    if (options.review.output) check_output(*options.review.output, subject.path);
    const play::NetworkEvaluator evaluator{settings.network_file, settings.kernel};
    print_line("{0}: {1}x{1}, {2}, komi {3}.", printable(subject.path.string()),
               subject.game.size(), count_of(std::ssize(subject.record.moves), "move"),
               format_number(subject.game.komi()));

    companion::ReviewRequest request{.colors = colors_to_review(options, subject.record),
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
    for (const Color color : request.colors) print_mistakes(subject, found, color);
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
