#include "kosumi/engine/katago_keys.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/play/ranks.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <cmath>

namespace kosumi::engine {
namespace {

constexpr double endless_seconds = 1e20;
constexpr std::size_t longest_main_line = 1000;
constexpr std::array<std::string_view, 3> view_names{"BLACK", "WHITE", "SIDETOMOVE"};

template <typename Target> struct Key {
    std::string_view name;
    void (*set)(Target& target, std::string_view key, std::string_view value);
    /// Null for a second name of a setting.
    std::string (*show)(const Target& target) = nullptr;
};

template <typename Value> std::string text_of(const Value& value) {
    return fmt::format("{}", value);
}

/// Some languages write every number with a decimal point or an exponent.
std::int64_t count_value(std::string_view key, std::string_view text) {
    const double number = parse_number(text).value_or(0);
    if (number < 1 || number != std::floor(number))
        throw InputError{"{} must be a whole number of 1 or more, not {}", key, excerpt(text)};
    return static_cast<std::int64_t>(std::min(number, static_cast<double>(Limits::endless)));
}

View view_named(std::string_view key, std::string_view text) {
    if (const std::optional<Color> color = parse_color(text))
        return color == Color::black ? View::black : View::white;
    if (lower_case(text) == "sidetomove") return View::mover;
    throw InputError{"{} must be BLACK, WHITE or SIDETOMOVE, not {}", key, excerpt(text)};
}

/// "rank_12k", "preaz_3d", "rank_5k_2d" for Black's and White's, or "proyear_1950".
ByColor<int> ranks_of_profile(std::string_view key, std::string_view profile) {
    const std::vector<std::string_view> parts = split(profile, '_');
    ByColor<int> ranks;
    for (const Color color : both_colors) {
        std::optional<int> rank;
        if (parts.size() == 2 && parts[0] == "proyear" && parse_integer(parts[1])) {
            rank = play::highest_rank;
        } else if ((parts.size() == 2 || parts.size() == 3) &&
                   (parts[0] == "rank" || parts[0] == "preaz")) {
            rank = play::parse_rank(color == Color::black ? parts[1] : parts.back());
        }
        if (!rank)
            throw InputError{"{} must be from rank_30k to rank_9d, not {}", key, excerpt(profile)};
        ranks[color] = *rank;
    }
    return ranks;
}

std::string profile_of(const Preferences& preferences) {
    if (!preferences.human_ranks) return "";
    const std::string black = play::rank_name((*preferences.human_ranks)[Color::black]);
    const std::string white = play::rank_name((*preferences.human_ranks)[Color::white]);
    return "rank_" + black + (white == black ? "" : "_" + white);
}

void set_root_width(Preferences& preferences, std::string_view key, std::string_view value) {
    preferences.root_width = number_in_range(key, value, 0, 5);
}

void set_stronger_side(Preferences& preferences, std::string_view key, std::string_view value) {
    preferences.stronger_side = parse_color(value);
    if (!preferences.stronger_side && !value.empty())
        throw InputError{"{} must be BLACK, WHITE or empty, not {}", key, excerpt(value)};
}

using SearchKey = Key<Preferences>;
constexpr std::array search_keys{
    SearchKey{
        "maxVisits",
        [](Preferences& to, auto key, auto value) { to.limits.visits = count_value(key, value); },
        [](const Preferences& of) { return text_of(of.limits.visits.value_or(Limits::endless)); }},
    SearchKey{
        "maxPlayouts",
        [](Preferences& to, auto key, auto value) { to.limits.playouts = count_value(key, value); },
        [](const Preferences& of) {
            return text_of(of.limits.playouts.value_or(Limits::endless));
        }},
    SearchKey{"maxTime",
              [](Preferences& to, auto key, auto value) {
                  to.limits.seconds = number_in_range(key, value, 0, endless_seconds);
              },
              [](const Preferences& of) {
                  return text_of(std::min(of.limits.seconds, endless_seconds));
              }},
    SearchKey{"reportAnalysisWinratesAs",
              [](Preferences& to, auto key, auto value) { to.view = view_named(key, value); },
              [](const Preferences& of) {
                  return text_of(
                      view_names.at(static_cast<std::size_t>(of.view.value_or(View::mover))));
              }},
    SearchKey{"humanSLProfile",
              [](Preferences& to, auto key, auto value) {
                  to.human_ranks.reset();
                  if (!value.empty()) to.human_ranks = ranks_of_profile(key, value);
              },
              profile_of},
    SearchKey{
        "analysisPVLen",
        [](Preferences& to, auto key, auto value) {
            to.line_length = integer_in_range(key, value, 1, longest_main_line);
        },
        [](const Preferences& of) { return text_of(of.line_length.value_or(longest_main_line)); }},
    SearchKey{"analysisWideRootNoise", set_root_width,
              [](const Preferences& of) { return text_of(of.root_width); }},
    SearchKey{"wideRootNoise", set_root_width,
              [](const Preferences& of) { return text_of(of.root_width); }},
    SearchKey{"rootSymmetryPruning",
              [](Preferences& to, auto key, auto value) {
                  to.merges_symmetric_moves = switch_value(key, value);
              },
              [](const Preferences& of) { return text_of(of.merges_symmetric_moves); }},
    SearchKey{"playoutDoublingAdvantage",
              [](Preferences& to, auto key, auto value) {
                  to.advantage = number_in_range(key, value, -3, 3);
              },
              [](const Preferences& of) { return text_of(of.advantage.value_or(0)); }},
    SearchKey{"playoutDoublingAdvantagePla", set_stronger_side,
              [](const Preferences& of) {
                  if (!of.stronger_side) return std::string{};
                  return text_of(of.stronger_side == Color::black ? "BLACK" : "WHITE");
              }},
};

/// KataGo's numbers are meant to keep a graphics card busy, and may be far above the cores.
int threads_that_fit(const Settings& settings) {
    return std::min(
        {settings.threads_per_search * settings.searches_at_once, core_count(), play::max_threads});
}

template <int Settings::*Factor>
void set_threads(Settings& settings, std::string_view key, std::string_view value) {
    settings.*Factor = integer_in_range(key, value, 1, 1 << 14);
    if (settings.threads_per_search > 0) settings.threads = threads_that_fit(settings);
}

using EngineKey = Key<Settings>;
constexpr std::array engine_keys{
    EngineKey{"numSearchThreads", set_threads<&Settings::threads_per_search>,
              [](const Settings& of) {
                  return text_of(of.threads == threads_that_fit(of) ? of.threads_per_search
                                                                    : of.threads);
              }},
    EngineKey{"numSearchThreadsPerAnalysisThread", set_threads<&Settings::threads_per_search>},
    EngineKey{"numAnalysisThreads", set_threads<&Settings::searches_at_once>},
    EngineKey{"ponderingEnabled",
              [](Settings& to, auto key, auto value) { to.ponders = switch_value(key, value); },
              [](const Settings& of) { return text_of(of.ponders); }},
    EngineKey{
        "allowResignation",
        [](Settings& to, auto key, auto value) { to.never_resigns = !switch_value(key, value); },
        [](const Settings& of) { return text_of(!of.never_resigns); }},
    EngineKey{"lagBuffer",
              [](Settings& to, auto key, auto value) {
                  to.lag_seconds = number_in_range(key, value, 0, 3600);
              },
              [](const Settings& of) { return text_of(of.lag_seconds); }},
};

template <typename Target, std::size_t Count>
bool set_by_table(const std::array<Key<Target>, Count>& table, Target& target, std::string_view key,
                  std::string_view value) {
    const std::string wanted = lower_case(key);
    for (const Key<Target>& row : table) {
        if (lower_case(row.name) != wanted) continue;
        row.set(target, row.name, value);
        return true;
    }
    return false;
}

// A limit beyond what a level can have is meant as none.
std::optional<int> playouts_for_level(const Limits& limits) {
    const std::int64_t count = limits.count().value_or(Limits::endless);
    return count <= 1'000'000'000 ? std::optional{static_cast<int>(count)} : std::nullopt;
}
std::optional<double> seconds_for_level(const Limits& limits) {
    return limits.seconds <= 1e6 ? std::optional{std::max(limits.seconds, 0.001)} : std::nullopt;
}

/// Kosumi's own options and commands change the level's budget without a look at the limits.
void take_limits_from_level(Settings& settings) {
    const play::Level level = settings.level();
    Limits& limits = settings.preferences.limits;
    if (level.is_rank() && settings.preferences.human_ranks) return;
    const double seconds =
        level.is_rank() ? endless_seconds : level.search().move_time.value_or(endless_seconds);
    if (playouts_for_level(limits) != settings.given_playouts())
        limits = {.visits = settings.given_playouts(), .seconds = limits.seconds};
    if (seconds_for_level(limits).value_or(endless_seconds) != seconds) limits.seconds = seconds;
}

template <typename Value>
void limit_level(Settings& settings, std::string_view key, const std::optional<Value>& limit) {
    if (limit) {
        settings.change_level(key, text_of(*limit));
    } else {
        settings.drop_level_change(key);
    }
}

} // namespace

bool set_katago_key(Preferences& preferences, std::string_view key, std::string_view value) {
    return set_by_table(search_keys, preferences, key, value);
}

bool set_katago_key(Settings& settings, std::string_view key, std::string_view value) {
    return set_katago_key(settings.preferences, key, value) ||
           set_by_table(engine_keys, settings, key, value);
}

void play_as_preferred(Settings& settings, const Preferences& before) {
    const Preferences& now = settings.preferences;
    if (now.human_ranks != before.human_ranks) {
        settings.choose_level(
            now.human_ranks
                ? play::rank_name(std::clamp((*now.human_ranks)[Color::black],
                                             play::weakest_opponent, play::strongest_opponent))
                : std::string{play::level_names.back()});
    } else if (now.limits == before.limits) {
        return;
    }
    // A budget would turn the rank into a search.
    if (now.human_ranks && settings.level().is_rank()) return;
    limit_level(settings, "playouts", playouts_for_level(now.limits));
    limit_level(settings, "move-time", seconds_for_level(now.limits));
}

Settings with_katago_keys(Settings settings, const KeysAndValues& changes) {
    take_limits_from_level(settings);
    const Preferences before = settings.preferences;
    for (const auto& [key, value] : changes) {
        if (!set_katago_key(settings, key, value))
            throw InputError{"Kosumi has no parameter {}; see kata-list-params", excerpt(key)};
    }
    play_as_preferred(settings, before);
    return settings;
}

KeysAndValues katago_keys_of(Settings settings) {
    take_limits_from_level(settings);
    KeysAndValues values;
    for (const SearchKey& key : search_keys)
        values.emplace_back(key.name, key.show(settings.preferences));
    for (const EngineKey& key : engine_keys) {
        if (key.show != nullptr) values.emplace_back(key.name, key.show(settings));
    }
    return values;
}

} // namespace kosumi::engine
