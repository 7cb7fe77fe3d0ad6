#include "kosumi/cli/options.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/command_line.hpp"
#include "kosumi/support/config.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "seats.hpp"

namespace kosumi::cli {
namespace {

constexpr std::array option_specs{
    OptionSpec{"level", "NAME", "easy, normal (the default), hard, crazy, or auto to follow you"},
    OptionSpec{"playouts", "N", "replaces the level's budget; without --level, best moves"},
    OptionSpec{"move-time", "SECONDS", "likewise"},
    OptionSpec{"threads", "N", "1 to 256 (default: the cores, up to 8)"},
    OptionSpec{"ponder", "", "think on the opponent's time"},
    OptionSpec{"max-memory", "MB", "default 512"},
    OptionSpec{"seed", "N", "with one thread, repeats the same game"},
    OptionSpec{"size", "N", "2 to 19 (default 19, or 9 in play)"},
    OptionSpec{"komi", "K", "default 6.5"},
    OptionSpec{"rules", "NAME",
               "area (the default), chinese, japanese, korean, aga,\n"
               "                        new_zealand or tromp-taylor"},
    OptionSpec{"no-resign", "", "always play on to the count"},
    OptionSpec{"record", "WHEN", "save games: auto (the default), always or never"},
    OptionSpec{"player", "NAME", "whose games these are (default: the login name)"},
    OptionSpec{"data-dir", "DIR", "where games are saved"},
    OptionSpec{"config", "FILE", "these options as key = value; the command line wins"},
    OptionSpec{"network", "FILE", "instead of the embedded network"},
    OptionSpec{"kernel", "NAME", "instead of the fastest that this CPU runs"},
    OptionSpec{"log", "FILE", "append the GTP conversation"},
    OptionSpec{"continue", "", "play: go on with the latest unfinished game"},
    OptionSpec{"color", "COLOR", "play, review: your colour, black or white"},
    OptionSpec{"handicap", "N", "play: Black's handicap stones"},
    OptionSpec{"black", "SEATS", "play: who moves for Black in turn, such as you,easy"},
    OptionSpec{"white", "SEATS", "play: the same for White"},
    OptionSpec{"output", "FILE", "review: also write an annotated SGF file (or -o FILE)"},
    OptionSpec{"help", "", "show this text"},
    OptionSpec{"version", "", "show the version"},
    // A level's own keys, for config files above all.
    OptionSpec{"temperature", "T", ""},
    OptionSpec{"temperature-9x9", "T", ""},
    OptionSpec{"temperature-13x13", "T", ""},
    OptionSpec{"focus", "SHARE", ""},
    OptionSpec{"resign", "BOOL", ""},
    OptionSpec{"hints", "BOOL", ""},
    OptionSpec{"use-clock", "BOOL", ""},
    OptionSpec{"time-cap", "SECONDS", ""},
    // Habits from other engines.
    OptionSpec{"gtp", "", ""},
    OptionSpec{"mode", "gtp", ""},
};

void require_fitting_mode(const std::string& key, Mode mode) {
    const bool is_for_review = key == "color" || key == "output";
    const bool is_for_play = key == "color" || key == "continue" || key == "handicap" ||
                             key == "black" || key == "white";
    const bool fits =
        (is_for_play && mode == Mode::play) || (is_for_review && mode == Mode::review);
    if (fits || !(is_for_play || is_for_review)) return;
    throw InputError{"--{} is an option of kosumi {}", key, is_for_play ? "play" : "review"};
}

void apply_option(Options& options, const std::string& key, const std::string& value) {
    if (key == "color") {
        if (!parse_color(value))
            throw InputError{"color must be black or white, not {}", excerpt(value)};
        options.play.color = parse_color(value);
    } else if (key == "continue") {
        options.play.continues = switch_value(key, value);
    } else if (key == "handicap") {
        options.play.handicap = integer_in_range(key, value, 0, 9);
    } else if (key == "black" || key == "white") {
        options.play.seats[key == "black" ? Color::black : Color::white] = parse_seats(value);
    } else if (key == "output") {
        if (value.empty()) throw InputError{"output needs a path"};
        options.review.output = expand_home(value);
    } else if (key == "mode") {
        if (lower_case(value) != "gtp")
            throw InputError{"mode can only be gtp, not {}", excerpt(value)};
    } else if (key != "gtp") {
        options.settings.set(key, value);
    }
}

void apply_entries(Options& options, std::vector<ConfigEntry> entries) {
    // Choosing a level drops the changes to a level, so it must come before them.
    std::stable_partition(entries.begin(), entries.end(),
                          [](const ConfigEntry& entry) { return entry.key == "level"; });
    for (const ConfigEntry& entry : entries) {
        try {
            apply_option(options, entry.key, entry.value);
        } catch (const InputError& error) {
            const std::string_view message = error.what();
            if (entry.place.starts_with("--") && message.starts_with(entry.key))
                throw InputError{"--{}", message};
            throw InputError{"{}: {}", entry.place, message};
        }
    }
}

std::vector<ConfigEntry> read_config(const std::filesystem::path& file) {
    std::vector<ConfigEntry> entries = parse_config(read_text_file(file), file.string());
    // A GUI starts the engine in a folder of its own choosing, so paths start at the config file.
    for (ConfigEntry& entry : entries) {
        const bool is_path =
            entry.key == "network" || entry.key == "log" || entry.key == "data-dir";
        if (is_path && !entry.value.empty())
            entry.value = (file.parent_path() / expand_home(entry.value)).string();
    }
    return entries;
}

/// Beside a level, `playouts` is that opponent's budget and says nothing about a review.
void drop_playing_budget(std::vector<ConfigEntry>& entries) {
    const auto is_level = [](const ConfigEntry& entry) { return entry.key == "level"; };
    if (std::none_of(entries.begin(), entries.end(), is_level)) return;
    std::erase_if(entries, [](const ConfigEntry& entry) { return entry.key == "playouts"; });
}

Mode mode_of(const CommandLine& line) {
    if (line.has("help")) return Mode::help;
    if (line.has("version")) return Mode::version;
    const std::string word = line.words.empty() ? "gtp" : line.words.front();
    if (word == "regress") {
        if (line.words.size() == 1) throw InputError{"regress needs at least one .tst file"};
        return Mode::regress;
    }
    if (word == "review") {
        if (line.words.size() > 2) throw InputError{"review takes one game at a time"};
        return Mode::review;
    }
    for (const auto& [name, mode] : {std::pair{"gtp", Mode::gtp},
                                     {"play", Mode::play},
                                     {"bench", Mode::bench},
                                     {"help", Mode::help}}) {
        if (word != name) continue;
        if (line.words.size() > 1)
            throw InputError{"unexpected argument {}", excerpt(line.words[1])};
        return mode;
    }
    throw InputError{"unknown command {}; there are play, review, regress and bench",
                     excerpt(word)};
}

} // namespace

Options parse_options(const std::vector<std::string>& arguments) {
    const CommandLine line = parse_command_line(arguments, option_specs);
    Options options;
    options.mode = mode_of(line);
    if (options.mode == Mode::help || options.mode == Mode::version) return options;
    if (options.mode == Mode::regress)
        options.scripts.assign(line.words.begin() + 1, line.words.end());
    if (options.mode == Mode::review && line.words.size() > 1) options.review.game = line.words[1];

    std::vector<ConfigEntry> given;
    for (const auto& [key, value] : line.options) {
        require_fitting_mode(key, options.mode);
        if (key == "config") {
            std::vector<ConfigEntry> entries = read_config(expand_home(value));
            if (options.mode == Mode::review) drop_playing_budget(entries);
            apply_entries(options, entries);
        } else {
            given.push_back({key, value, "--" + key});
        }
    }
    apply_entries(options, given);
    return options;
}

std::string help_text() {
    return "Kosumi, a Go engine.\n\n"
           "  kosumi play [options]       a game in the terminal\n"
           "  kosumi review [GAME.sgf]    the costliest moves of a game, by default your last\n"
           "  kosumi [options]            GTP on standard input and output, for a GUI\n"
           "  kosumi regress FILE.tst...  run regression scripts\n"
           "  kosumi bench                measure the speed\n"
           "  kosumi-stats                wins, losses and streaks\n\n"
           "Options:\n" +
           describe_options(option_specs);
}

} // namespace kosumi::cli
