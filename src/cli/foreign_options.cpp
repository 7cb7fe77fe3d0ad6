#include "foreign_options.hpp"

#include "katago_config.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/gtp/server.hpp"
#include "kosumi/support/text.hpp"
#include "remembered_network.hpp"

namespace kosumi::cli {
namespace {

using ForeignRow = Option<Options>;
using Spelling = std::pair<std::string_view, std::string_view>;

ForeignOptions& foreign(Options& options) {
    return own_options<ForeignOptions>(options);
}

template <typename Value> void add_override(Options& options, std::string_view key, Value value) {
    foreign(options).overrides += fmt::format("{}={},", key, value);
}

/// To Leela Zero, 0 means that nothing is asked for.
void add_count(Options& options, std::string_view katago_key, std::string_view key,
               std::string_view value) {
    foreign(options);
    if (const int count = integer_in_range(key, value, 0, std::numeric_limits<int>::max()))
        add_override(options, katago_key, count);
}

/// The option only shows that Kosumi stands in for another engine.
void pass_over(Options& options, std::string_view /*key*/, std::string_view /*value*/) {
    foreign(options);
}

constexpr std::array katago_rows{
    ForeignRow{"katago-model", "NAME", "",
               [](Options& to, auto, auto value) { foreign(to).model.emplace("-model", value); }},
    ForeignRow{"katago-human-model", "NAME", "",
               [](Options& to, auto, auto) { foreign(to).has_human_model = true; }},
    ForeignRow{"katago-config", "NAME", "",
               [](Options& to, auto, auto value) { foreign(to).config_files.emplace_back(value); }},
    ForeignRow{
        "override-config", "KEYS", "KataGo's settings, such as maxVisits=100,maxTime=5",
        [](Options& to, auto, auto value) { foreign(to).overrides += fmt::format("{},", value); }},
};
constexpr std::array katago_spellings{
    Spelling{"-model", "katago-model"},
    Spelling{"--model", "katago-model"},
    Spelling{"-human-model", "katago-human-model"},
    Spelling{"--human-model", "katago-human-model"},
    Spelling{"-config", "katago-config"},
    Spelling{"-override-config", "override-config"},
};

constexpr std::array json_rows{
    ForeignRow{"quit-without-waiting", "", "drop the open queries when the input ends",
               [](Options& to, auto key, auto value) {
                   foreign(to).quits_at_once = switch_value(key, value);
               }},
    ForeignRow{
        "analysis-threads", "N", "",
        [](Options& to, auto key, auto value) { add_count(to, "numAnalysisThreads", key, value); }},
};
constexpr std::array json_spellings{
    Spelling{"-quit-without-waiting", "quit-without-waiting"},
    Spelling{"-analysis-threads", "analysis-threads"},
};

constexpr std::array leela_rows{
    ForeignRow{
        "weights", "NAME", "",
        [](Options& to, auto, auto value) { foreign(to).model.emplace("--weights", value); }},
    ForeignRow{"visits", "N", "",
               [](Options& to, auto key, auto value) { add_count(to, "maxVisits", key, value); }},
    ForeignRow{"leela-playouts", "N", "",
               [](Options& to, auto key, auto value) { add_count(to, "maxPlayouts", key, value); }},
    ForeignRow{
        "leela-threads", "N", "",
        [](Options& to, auto key, auto value) { add_count(to, "numSearchThreads", key, value); }},
    ForeignRow{"lagbuffer", "CENTISECONDS", "",
               [](Options& to, auto key, auto value) {
                   add_override(to, "lagBuffer", integer_in_range(key, value, 0, 360'000) / 100.0);
               }},
    ForeignRow{"resignpct", "PERCENT", "",
               [](Options& to, auto key, auto value) {
                   add_override(to, "allowResignation", integer_in_range(key, value, -1, 100) != 0);
               }},
    ForeignRow{"noponder", "", "",
               [](Options& to, auto, auto) { add_override(to, "ponderingEnabled", false); }},
    ForeignRow{"leela-gtp", "", "", pass_over},
    ForeignRow{"quiet", "", "", pass_over},
    ForeignRow{"cpu-only", "", "", pass_over},
    ForeignRow{"full-tuner", "", "", pass_over},
    ForeignRow{"noise", "", "", pass_over},
    ForeignRow{"dumbpass", "", "", pass_over},
    ForeignRow{"timemanage", "WORD", "", pass_over},
    ForeignRow{"precision", "WORD", "", pass_over},
    ForeignRow{"gpu", "N", "", pass_over},
    ForeignRow{"batchsize", "N", "", pass_over},
    ForeignRow{"randomcnt", "N", "", pass_over},
    ForeignRow{"randomvisits", "N", "", pass_over},
    ForeignRow{"randomtemp", "N", "", pass_over},
};
constexpr std::array gtp_spellings{
    Spelling{"-override-version", "gtp-version"},
    Spelling{"-g", "leela-gtp"},
    Spelling{"-w", "weights"},
    Spelling{"-v", "visits"},
    Spelling{"-p", "leela-playouts"},
    Spelling{"-t", "leela-threads"},
    Spelling{"-b", "lagbuffer"},
    Spelling{"-r", "resignpct"},
    Spelling{"-q", "quiet"},
    Spelling{"-n", "noise"},
    Spelling{"-d", "dumbpass"},
    Spelling{"-m", "randomcnt"},
    Spelling{"-s", "seed"},
    Spelling{"-l", "log"},
    Spelling{"--logfile", "log"},
};

template <typename First, typename Second> auto joined(const First& first, const Second& second) {
    std::vector<typename First::value_type> both{first.begin(), first.end()};
    both.insert(both.end(), second.begin(), second.end());
    return both;
}

void take_foreign_options(const Options& options, engine::Settings& settings) {
    const auto given = own_options<ForeignOptions>(options);
    if (given.model) take_model(settings, given.model->first, given.model->second);
    if (given.has_human_model)
        warn("Kosumi has its own model of people, and ignores KataGo's -human-model.");
    take_katago_config(settings, given.config_files, given.overrides);
    if (options.mode != Mode::gtp) return;
    settings.gtp_name = gtp::name_for_katagos_clients;
    settings.choose_level(play::level_names.back());
    engine::play_as_preferred(settings, {});
}

} // namespace

Subcommand with_foreign_options(Subcommand subcommand) {
    static const std::array rows{joined(katago_rows, leela_rows), joined(katago_rows, json_rows)};
    static const std::array spellings{joined(katago_spellings, gtp_spellings),
                                      joined(katago_spellings, json_spellings)};
    const std::size_t protocol = subcommand.mode == Mode::gtp ? 0 : 1;
    subcommand.options = rows.at(protocol);
    subcommand.foreign_spellings = spellings.at(protocol);
    subcommand.take_defaults = take_foreign_options;
    return subcommand;
}

} // namespace kosumi::cli
