#include "kosumi/records/game_info.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::records {
namespace {

constexpr int record_format = 1;
constexpr std::array<std::string_view, 6> ending_names{
    "", "count", "provisional", "resignation", "estimate", "settled"};

std::string shown_name(const GameInfo& info, Color color) {
    if (info.is_between_engines) return "Kosumi";
    if (info.seats[color].empty()) {
        if (!info.engine_color) return info.player + " and Kosumi";
        return color == info.engine_color ? fmt::format("Kosumi ({})", info.level) : info.player;
    }
    std::vector<std::string> names;
    for (const std::string_view seat : split(info.seats[color], ',')) {
        names.push_back(seat == "you" ? info.player : fmt::format("Kosumi ({})", seat));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

std::int64_t time_property(const sgf::Record& record, std::string_view name) {
    const std::optional<std::int64_t> time = parse_integer(record.property(name));
    if (!time) throw InputError{"{} is not a time", name};
    return *time;
}

int count_property(const sgf::Record& record, std::string_view name) {
    const std::string text = record.property(name);
    return text.empty() ? 0 : integer_in_range(name, text, 0, 1'000'000'000);
}

} // namespace

// The two seconds allow for a clock that is being corrected.
PlayedEarlier::PlayedEarlier() : now_{unix_milliseconds() + 2000} {}

Outcome GameInfo::outcome() const {
    if (!is_finished() || is_forgotten || !engine_color || result == no_result)
        return Outcome::none;
    const std::optional<Color> winner = parse_color(result.substr(0, 1));
    if (!winner) return Outcome::draw;
    return winner == engine_color ? Outcome::loss : Outcome::win;
}

void GameInfo::note_level(const std::string& name, BoardSize size) {
    level = name;
    // Auto and custom have no rank, and so come before every other level.
    if (easiest_level.empty() ||
        play::rank_of_level(name, size) < play::rank_of_level(easiest_level, size)) {
        easiest_level = name;
    }
}

bool is_same_player(std::string_view left, std::string_view right) {
    return left == right || folded_case(left) == folded_case(right);
}

std::string_view to_string(Ending ending) {
    return ending_names.at(static_cast<std::size_t>(ending));
}

std::string describe_help(const GameInfo& info) {
    std::vector<std::string> parts;
    if (info.hints > 0) parts.push_back(count_of(info.hints, "hint"));
    if (info.take_backs > 0) parts.push_back(count_of(info.take_backs, "take-back"));
    return fmt::format("{}", fmt::join(parts, " and "));
}

sgf::Properties properties_of(const GameInfo& info) {
    const std::string help = describe_help(info);
    return {{"PB", shown_name(info, Color::black)},
            {"PW", shown_name(info, Color::white)},
            {"DT", format_local_time(info.started, "%Y-%m-%d")},
            {"RE", info.result},
            {"GC", help.empty() ? "" : fmt::format("Played with {}.", help)},
            {"KSV", std::to_string(record_format)},
            {"KSI", info.id},
            {"KSP", info.player},
            {"KSC", info.engine_color ? std::string{color_letter(*info.engine_color)} : ""},
            {"KSL", info.level},
            {"KSE", info.easiest_level == info.level ? "" : info.easiest_level},
            {"KSX", info.level_keys},
            {"KSA", info.strength ? std::to_string(*info.strength) : ""},
            {"KSR", info.rank ? play::rank_name(*info.rank) : ""},
            {"KSH", info.hints > 0 ? std::to_string(info.hints) : ""},
            {"KSU", info.take_backs > 0 ? std::to_string(info.take_backs) : ""},
            {"KSB", info.seats[Color::black]},
            {"KSW", info.seats[Color::white]},
            {"KSM", info.is_between_engines ? "1" : ""},
            {"KSO", info.clock},
            {"KSY", info.time_left[Color::black]},
            {"KSZ", info.time_left[Color::white]},
            {"KSS", std::to_string(info.started)},
            {"KST", std::to_string(info.changed)},
            {"KSK", std::string{to_string(info.ending)}},
            {"KSF", info.is_forgotten ? "1" : ""}};
}

GameInfo info_of(const sgf::Record& record) {
    const std::string format = record.property("KSV");
    if (format.empty()) throw InputError{"not a game that Kosumi saved"};
    if (parse_integer(format) != record_format) {
        throw InputError{"saved in format {}, which this Kosumi does not know", excerpt(format)};
    }
    GameInfo info{.player = record.property("KSP"),
                  .engine_color = parse_color(record.property("KSC")),
                  .level = record.property("KSL"),
                  .easiest_level = record.property("KSE"),
                  .started = time_property(record, "KSS"),
                  .changed = time_property(record, "KST"),
                  .is_forgotten = !record.property("KSF").empty(),
                  .id = record.property("KSI"),
                  .level_keys = record.property("KSX"),
                  .hints = count_property(record, "KSH"),
                  .take_backs = count_property(record, "KSU"),
                  .is_between_engines = !record.property("KSM").empty()};
    if (info.player.empty() || info.level.empty())
        throw InputError{"the player or level is missing"};
    if (info.easiest_level.empty()) info.easiest_level = info.level;
    if (const std::string strength = record.property("KSA"); !strength.empty()) {
        info.strength = integer_in_range("KSA", strength, play::easy_strength, play::hard_strength);
    }
    if (const std::string rank = record.property("KSR"); !rank.empty()) {
        info.rank = play::opponent_rank(rank);
        if (!info.rank) throw InputError{"KSR {} is not a rank from 25k to 5d", excerpt(rank)};
    }
    info.seats[Color::black] = record.property("KSB");
    info.seats[Color::white] = record.property("KSW");
    info.clock = record.property("KSO");
    info.time_left[Color::black] = record.property("KSY");
    info.time_left[Color::white] = record.property("KSZ");

    const auto* const ending =
        std::find(ending_names.begin(), ending_names.end(), record.property("KSK"));
    if (ending == ending_names.end()) throw InputError{"KSK is not a kind of result"};
    info.ending = static_cast<Ending>(ending - ending_names.begin());
    if (!info.is_finished()) return info;
    info.result = record.property("RE");
    if (!info.result.starts_with("B+") && !info.result.starts_with("W+") && info.result != "0" &&
        lower_case(info.result) != "draw" && info.result != no_result) {
        throw InputError{"RE {} is not a result", excerpt(info.result)};
    }
    return info;
}

} // namespace kosumi::records
