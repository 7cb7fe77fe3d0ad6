#include "kosumi/engine/option_table.hpp"

#include "kosumi/board/komi_text.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/play/level_options.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <charconv>

namespace kosumi::engine {
namespace {

std::vector<std::string> rules_names() {
    std::vector<std::string> names;
    for (const Rules& rules : all_rules()) names.emplace_back(rules.name);
    return names;
}

Rules rules_named(std::string_view name) {
    const ParsedRules parsed = parse_rules(name);
    if (!parsed.warning.empty())
        throw InputError{"rules {} are not supported: {}", excerpt(name), parsed.warning};
    return parsed.rules;
}

records::Recording recording_named(std::string_view name) {
    const std::string word = lower_case(name);
    if (word == "auto") return records::Recording::automatic;
    if (word == "always") return records::Recording::always;
    if (word == "never") return records::Recording::never;
    throw InputError{"record must be auto, always or never, not {}", excerpt(name)};
}

std::uint64_t seed_value(std::string_view text) {
    // Signed as well, since gogui-twogtp's %SRAND may give either.
    if (const auto seed = parse_integer(text)) return static_cast<std::uint64_t>(*seed);
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error == std::errc{} && end == text.data() + text.size()) return seed;
    throw InputError{"seed must be a whole number, not {}", excerpt(text)};
}

std::string short_text(std::string_view key, std::string_view text) {
    const std::string_view name = trim(text);
    if (name.empty() || name.size() > 200 || printable(name) != name) {
        throw InputError{"{} must be one line of UTF-8 text, of 1 to 200 bytes", key};
    }
    return std::string{name};
}

using Row = Option<Settings>;

constexpr Row level_row{
    .name = "level",
    .value_name = "NAME",
    .help = "easy, normal (the default), hard, crazy, a rank from 25k to 5d,\n"
            "or auto to follow you",
    .set = [](Settings& settings, auto, auto value) { settings.choose_level(value); },
    .is_live = true,
    .show = [](const Settings& settings) { return settings.level().name; },
    .choices = play::preset_names};

constexpr std::array other_rows{
    Row{.name = "rules",
        .value_name = "NAME",
        .help = "area (the default), chinese, japanese, korean, aga,\n"
                "new_zealand or tromp-taylor",
        .set =
            [](Settings& settings, auto, auto value) {
                settings.rules = rules_named(value);
                settings.are_rules_given = true;
            },
        .is_live = true,
        .show = [](const Settings& settings) { return std::string{settings.rules.name}; },
        .choices = rules_names},
    Row{"size", "N", "2 to 19, or as in 9x13 (default 19, or 9 in play)",
        [](Settings& settings, auto key, auto value) {
            settings.size = board_size_from(key, value);
        }},
    Row{"komi", "K", "default 6.5",
        [](Settings& settings, auto key, auto value) {
            const std::optional<double> komi = parse_komi(value);
            settings.komi = number_in_range(key, komi ? format_number(*komi) : value, -1e6, 1e6);
        }},
    Row{.name = "threads",
        .value_name = "N",
        .help = "1 to 256 (default: the cores, up to 8)",
        .set =
            [](Settings& settings, auto key, auto value) {
                settings.threads = integer_in_range(key, value, 1, play::max_threads);
            },
        .is_live = true,
        .show = [](const Settings& settings) { return std::to_string(settings.threads); }},
    Row{.name = "ponder",
        .value_name = "",
        .help = "think on the opponent's time",
        .set = [](Settings& settings, auto key,
                  auto value) { settings.ponders = switch_value(key, value); },
        .is_live = true,
        .show = [](const Settings& settings) { return fmt::format("{:d}", settings.ponders); }},
    Row{.name = "no-resign",
        .value_name = "",
        .help = "always play on to the count",
        .set = [](Settings& settings, auto key,
                  auto value) { settings.never_resigns = switch_value(key, value); },
        .is_live = true,
        .show =
            [](const Settings& settings) { return fmt::format("{:d}", settings.never_resigns); }},
    Row{"max-memory", "MB", "default 512",
        [](Settings& settings, auto key, auto value) {
            settings.max_memory_mb = integer_in_range(key, value, 24, 1 << 20);
        }},
    Row{"seed", "N", "with one thread, repeats the same game",
        [](Settings& settings, auto, auto value) { settings.seed = seed_value(value); }},
    Row{"record", "WHEN", "save games: auto (the default), always or never",
        [](Settings& settings, auto, auto value) { settings.recording = recording_named(value); }},
    Row{"player", "NAME", "whose games these are (default: the login name)",
        [](Settings& settings, auto key, auto value) {
            settings.player = short_text(key, value);
            settings.is_player_given = true;
        }},
    Row{"data-dir", "DIR", "where games are saved",
        [](Settings& settings, auto key, auto value) {
            settings.data_folder = path_value(key, value);
        }},
    Row{"network", "FILE", "one of KataGo's networks or Kosumi's, or the word embedded",
        [](Settings& settings, auto key, auto value) {
            settings.network_file = value == "embedded" ? "" : path_value(key, value);
            settings.is_network_given = true;
        }},
    Row{"kernel", "NAME", "instead of the fastest that this CPU runs",
        [](Settings& settings, auto, auto value) {
            settings.kernel = kernels::select_kernel(value).name;
        }},
    Row{"search", "CHANGES", "constants of the search, such as exploration=1.2,lead-weight=0.1",
        [](Settings& settings, auto, auto value) { settings.search.change(value); }},
    Row{"client", "NAME", "the GTP program, instead of a guess: gui, bot, lizzie, kigo, ...",
        [](Settings& settings, auto key, auto value) { settings.client = short_text(key, value); }},
    Row{"name", "TEXT", "the reply to GTP's name",
        [](Settings& settings, auto key, auto value) {
            settings.gtp_name = short_text(key, value);
        }},
    Row{"gtp-version", "TEXT", "the reply to GTP's version",
        [](Settings& settings, auto key, auto value) {
            settings.gtp_version = short_text(key, value);
        }},
    Row{"log", "FILE", "append the GTP conversation",
        [](Settings& settings, auto key, auto value) {
            settings.log_file = path_value(key, value);
        }},
};

} // namespace

std::span<const Option<Settings>> option_table() {
    static const std::vector<Row> table = [] {
        std::vector<Row> rows{level_row};
        for (const Option<play::Level>& row : play::level_options()) {
            rows.push_back({row.name, row.value_name, row.help,
                            [](Settings& settings, auto key, auto value) {
                                settings.change_level(key, value);
                            },
                            row.is_live});
        }
        for (const Row& row : other_rows) rows.push_back(row);
        return rows;
    }();
    return table;
}

void Settings::set(std::string_view key, std::string_view value) {
    const Row* const option = find_option(option_table(), key);
    if (option == nullptr) throw InputError{"unknown option {}", excerpt(key)};
    option->set(*this, key, value);
}

} // namespace kosumi::engine
