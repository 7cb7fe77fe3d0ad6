#include "kosumi/stats/run.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/known_players.hpp"
#include "kosumi/support/command_line.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/support/version.hpp"
#include "loss_trend.hpp"
#include "progress.hpp"
#include "tables.hpp"

#include <fmt/ranges.h>

namespace kosumi::stats {
namespace {

constexpr std::array stats_options{
    OptionSpec{"player", "NAME", "only this player's games"},
    OptionSpec{"size", "N", "only this board size, such as 19 or 9x13"},
    OptionSpec{"level", "NAME", "only this level"},
    OptionSpec{"csv", "", "the table as comma-separated values"},
    OptionSpec{"data-dir", "DIR", "where the games are saved"},
    OptionSpec{"help", "", "show this text"},
    OptionSpec{"version", "", "show the version"},
};

constexpr std::string_view usage =
    "Your results against Kosumi.\n\n"
    "  kosumi-stats                            wins, losses, streaks and your rating\n"
    "  kosumi-stats games                      every game, with its number and file\n"
    "  kosumi-stats last                       the latest result\n"
    "  kosumi-stats forget GAME                leave a game out of the statistics\n"
    "  kosumi-stats settle GAME win|loss|draw  set a game's result, and count it again\n\n"
    "GAME is a number or a file from the list of games, or the word last.\n\n"
    "Options:\n";

/// The saved games that pass the filters on the command line.
class SelectedGames {
public:
    explicit SelectedGames(const CommandLine& line)
        : line_{line}, archive_{line.has("data-dir") ? expand_home(option("data-dir"))
                                                     : default_data_folder()} {
        if (line.has("size")) size_ = board_size_from("--size", option("size"));
        const std::string level = play::usual_spelling(lower_case(option("level")));
        if (line.has("level") && !play::is_preset(level) && level != play::custom_level &&
            level != "rengo") {
            throw InputError{"--level must be easy, normal, hard, crazy, auto, custom or a rank "
                             "from 25k to 5d, not {}",
                             excerpt(level)};
        }
        records::Listing listing = archive_.list();
        for (const std::string& problem : listing.problems) {
            write_all(standard_error, fmt::format("kosumi-stats: skipped {}\n", problem));
        }
        for (records::Entry& entry : listing.entries) {
            ++saved_count_;
            if (!is_wanted(entry.info.player, entry.size) ||
                (line.has("level") && entry.info.easiest_level != level)) {
                continue;
            }
            games_.push_back({saved_count_, std::move(entry)});
        }
        if (games_.empty() && line.has("player")) {
            const std::string others = records::unknown_player_text(
                trim(option("player")), records::known_players(archive_.folder().parent_path()));
            if (!others.empty()) write_all(standard_error, others + '\n');
        }
    }

    void show_standings() const {
        const std::vector<records::Entry> games = entries();
        if (line_.has("csv")) return print_text(standings_csv(records::standings(games)));
        const std::vector<records::Standing> rows = records::standings_by_handicap(games);
        print_text(rows.empty() ? why_nothing() : standings_table(rows) + progress_notes(games));
        print_text(loss_trends(reviews()));
    }

    void show_games() const { print_text(games_.empty() ? why_nothing() : games_table(games_)); }

    void show_last() const {
        const NumberedGame* const game = latest_finished();
        if (game == nullptr) {
            print_text(why_nothing());
            return;
        }
        show_game(*game);
        const records::Entry& entry = game->entry;
        const int stones = records::stones_taken(entry);
        for (const records::Standing& row : records::standings_by_handicap(entries())) {
            if (records::is_same_player(row.player, entry.info.player) && row.size == entry.size &&
                row.level == entry.info.easiest_level && row.handicap == stones) {
                print_line("Record at this size and level{}: {}.",
                           stones == 0 ? "" : ", " + records::describe_handicap(stones),
                           describe(row));
            }
        }
    }

    void forget(const std::string& name) const {
        NumberedGame game = find_game(name);
        game.entry.info.is_forgotten = true;
        records::Archive::correct(game.entry);
        show_game(game);
    }

    void settle(const std::string& name, const std::string& outcome) const {
        NumberedGame game = find_game(name);
        records::GameInfo& info = game.entry.info;
        if (!info.engine_color)
            throw InputError{"game {} was not one person against Kosumi, and cannot count",
                             game.number};
        std::string result = "0";
        if (outcome == "win" || outcome == "loss") {
            result = {
                color_letter(outcome == "loss" ? *info.engine_color : opponent(*info.engine_color)),
                '+'};
        } else if (outcome != "draw") {
            throw InputError{"the result must be win, loss or draw, not {}", excerpt(outcome)};
        }
        // Where the winner stays the same, so does the margin.
        if (!info.result.starts_with(result)) info.result = result;
        info.ending = records::Ending::settled;
        info.is_forgotten = false;
        records::Archive::correct(game.entry);
        show_game(game);
    }

private:
    std::string option(std::string_view name) const { return line_.value(name); }

    bool is_wanted(std::string_view player, BoardSize size) const {
        return size == size_.value_or(size) &&
               (!line_.has("player") || records::is_same_player(player, trim(option("player"))));
    }

    std::vector<records::LoggedReview> reviews() const {
        std::vector<records::LoggedReview> reviews;
        try {
            reviews = records::logged_reviews(archive_.folder().parent_path());
        } catch (const InputError& error) {
            write_all(standard_error, fmt::format("kosumi-stats: skipped {}\n", error.what()));
        }
        std::map<std::string, bool> counts;
        for (const NumberedGame& game : games_)
            counts[records::review_key(game.entry.info)] = !game.entry.info.is_forgotten;
        std::erase_if(reviews, [&](const records::LoggedReview& review) {
            // A game from elsewhere has no level.
            const auto saved = counts.find(review.game);
            return !is_wanted(review.player, review.size) ||
                   (saved == counts.end() ? line_.has("level") : !saved->second);
        });
        return reviews;
    }

    std::vector<records::Entry> entries() const {
        std::vector<records::Entry> entries;
        entries.reserve(games_.size());
        for (const NumberedGame& game : games_) entries.push_back(game.entry);
        return entries;
    }

    std::string why_nothing() const {
        if (saved_count_ == 0) {
            return fmt::format("No games yet in {}.\nPlay one with `kosumi play`, or attach Kosumi "
                               "to Sabaki or GoGui.\n",
                               printable(archive_.folder().string()));
        }
        if (games_.empty()) return "No game matches these filters.\n";
        return "No counted result yet. `kosumi-stats games` lists the games, and `kosumi play` "
               "continues one.\n";
    }

    const NumberedGame* latest_finished() const {
        const records::PlayedEarlier earlier;
        const NumberedGame* latest = nullptr;
        for (const NumberedGame& game : games_) {
            if (!game.entry.info.is_finished()) continue;
            if (latest == nullptr || !earlier(game.entry.info, latest->entry.info)) latest = &game;
        }
        return latest;
    }

    NumberedGame find_game(const std::string& name) const {
        if (const NumberedGame* const latest = latest_finished();
            name == "last" && latest != nullptr)
            return *latest;
        const std::filesystem::path file = std::filesystem::path{name}.filename();
        const auto is_named = [&](const std::filesystem::path& path) {
            return file == path.filename() || file == path.stem();
        };
        for (const NumberedGame& game : games_) {
            const std::vector<std::filesystem::path>& copies = game.entry.copies;
            if (parse_integer(name) == game.number || is_named(game.entry.path) ||
                std::any_of(copies.begin(), copies.end(), is_named))
                return game;
        }
        throw InputError{"there is no game {}; `kosumi-stats games` lists them", excerpt(name)};
    }

    static void show_game(const NumberedGame& game) {
        const records::Entry& entry = game.entry;
        const std::string help = records::describe_help(entry.info);
        print_line("Game {0}, {1}: {2} on {3} at {4}, {5} after {6}{8}.\n{7}", game.number,
                   format_local_time(entry.info.changed, "%Y-%m-%d %H:%M"),
                   printable(entry.info.player), to_string(entry.size),
                   printable(entry.info.easiest_level), describe_result(entry.info),
                   count_of(entry.move_count, "move"), printable(entry.path.string()),
                   help.empty() ? "" : ", with " + help);
    }

    const CommandLine& line_;
    records::Archive archive_;
    std::optional<BoardSize> size_;
    int saved_count_ = 0;
    std::vector<NumberedGame> games_;
};

void dispatch(const CommandLine& line) {
    const std::vector<std::string>& words = line.words;
    const auto is = [&](std::string_view command, std::size_t arguments) {
        return words.front() == command && words.size() == arguments + 1;
    };
    if (line.has("help")) {
        print_text(std::string{usage} + describe_options(stats_options));
    } else if (line.has("version")) {
        print_line("kosumi-stats {}", version);
    } else if (words.empty()) {
        SelectedGames{line}.show_standings();
    } else if (line.has("csv")) {
        throw InputError{"--csv prints the table of results, and takes no command"};
    } else if (is("games", 0)) {
        SelectedGames{line}.show_games();
    } else if (is("last", 0)) {
        SelectedGames{line}.show_last();
    } else if (is("forget", 1)) {
        SelectedGames{line}.forget(words[1]);
    } else if (is("settle", 2)) {
        SelectedGames{line}.settle(words[1], lower_case(words[2]));
    } else {
        throw InputError{"expected games, last, forget GAME or settle GAME win|loss|draw, not {}",
                         excerpt(fmt::format("{}", fmt::join(words, " ")))};
    }
}

} // namespace

int run(const std::vector<std::string>& arguments) {
    return run_program("kosumi-stats", [&] {
        dispatch(parse_command_line(arguments, stats_options));
        if (arguments.empty() && has_own_window() && is_terminal(standard_output)) {
            print_text("\nPress Enter to close this window.");
            read_some(standard_input);
        }
        return 0;
    });
}

} // namespace kosumi::stats
