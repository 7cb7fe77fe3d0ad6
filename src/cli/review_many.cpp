#include "review_many.hpp"

#include "game_choice.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/review/study_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "kosumi/terminal/study_view.hpp"
#include "remembered_network.hpp"
#include "review_output.hpp"

namespace kosumi::cli {
namespace {

constexpr std::array<std::string_view, 6> game_extensions{".sgf", ".sgfs", ".gib",
                                                          ".ngf", ".ugf",  ".ugi"};

bool is_folder(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

/// Adds those in the folder and below it, by name. Hidden files, such as the "._game.sgf" that
/// macOS leaves, are no games. Links to folders are not followed, since they may form a loop.
void add_game_files(const std::filesystem::path& folder,
                    std::vector<std::filesystem::path>& files) {
    std::vector<std::filesystem::path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error};
         !error && entry != std::filesystem::directory_iterator{}; entry.increment(error)) {
        entries.push_back(entry->path());
    }
    if (error)
        terminal::report_skipped(
            fmt::format("{}: {}", printable(folder.string()), error.message()));
    std::sort(entries.begin(), entries.end());
    for (const std::filesystem::path& entry : entries) {
        if (entry.filename().string().starts_with('.')) continue;
        if (is_folder(entry)) {
            if (!std::filesystem::is_symlink(entry, error)) add_game_files(entry, files);
        } else if (std::count(game_extensions.begin(), game_extensions.end(),
                              lower_case(entry.extension().string())) > 0) {
            files.push_back(entry);
        }
    }
}

std::vector<std::filesystem::path> game_files_among(const std::vector<std::string>& words) {
    std::vector<std::filesystem::path> files;
    for (const std::string& word : words) {
        const std::size_t known = files.size();
        if (is_folder(word)) {
            add_game_files(word, files);
        } else {
            files.emplace_back(word);
        }
        if (files.size() == known)
            terminal::report_skipped(printable(word) +
                                     ": there is no SGF, GIB, NGF or UGF file in it");
    }
    return files;
}

review::Selection games_to_study(const std::vector<std::filesystem::path>& files,
                                 const Options& options) {
    const engine::Settings& settings = options.settings;
    std::vector<review::ReviewedGame> games;
    for_each_game(files, std::nullopt, settings, [&](const review::ReviewedGame& subject, bool) {
        if (subject.game.size() == settings.size.value_or(subject.game.size()))
            games.push_back(subject);
    });
    if (games.empty()) {
        throw InputError{"there is no game{} to review",
                         settings.size ? " on " + to_string(*settings.size) : ""};
    }
    return review::select_games(
        std::move(games), settings.is_player_given ? std::optional{settings.player} : std::nullopt,
        options.play.color, settings.player);
}

} // namespace

bool names_many_games(const std::vector<std::string>& words, bool picks_game,
                      const records::Settings& settings) {
    if (words.empty()) return false;
    if (words.size() == 1 && !is_folder(words.front()))
        return !picks_game &&
               records::GameSource::open(words.front(), 1, settings).file->size() > 1;
    if (picks_game)
        throw InputError{"--game picks a game of one file, and not of a folder or several files"};
    return true;
}

int review_many_games(const Options& options, std::optional<int> examples) {
    const engine::Settings& settings = options.settings;
    const auto& output = options.review.output;
    if (output && !is_page(*output)) {
        throw InputError{"-o {}: a report on many games is a page, so name an .html file; --game N "
                         "annotates one game of a collection",
                         printable(output->string())};
    }
    const std::vector<std::filesystem::path> files = game_files_among(options.words);
    if (output) check_review_output(*output, files);
    review::Selection selection = games_to_study(files, options);
    terminal::print_warnings(selection);

    play::Networks networks{settings, warn};
    review::StudyRequest request{.evaluator_for = [&](BoardSize size) -> const nn::Evaluator& {
                                     return networks.strongest(size, {settings.given_playouts()});
                                 },
                                 .data_folder = settings.data_folder,
                                 .playouts = settings.given_playouts(),
                                 .threads = settings.threads,
                                 .seed = settings.seed.value_or(0),
                                 .kernel = settings.kernel};
    request.examples = examples.value_or(request.examples);
    const review::Study study = terminal::study_with_progress(std::move(selection), request);

    // The files come first, in case the output goes to a pipe that has closed.
    if (output) write_review_output(*output, review::study_page(study));
    const terminal::Keeping keeping = terminal::keep_or_warn(study, settings);
    terminal::print_study(study, keeping, settings);
    if (output) {
        print_line("Wrote {}", printable(output->string()));
    } else {
        print_line("With -o report.html, a page shows every example on a board.");
    }
    return keeping == terminal::Keeping::failed || !study.storage_failure.empty() ? 1 : 0;
}

} // namespace kosumi::cli
