#include "tables.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/strength.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/spreadsheet.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::stats {
namespace {

using records::Outcome;
using Row = std::vector<std::string>;

/// `alignments` has an l or an r for each column.
std::string lay_out(const std::vector<Row>& rows, std::string_view alignments) {
    std::vector<int> widths(alignments.size());
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], display_width(row[i]));
    }
    std::string text;
    for (const Row& row : rows) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i) {
            const std::string padding(widths[i] - display_width(row[i]), ' ');
            text += alignments[i] == 'r' ? padding + row[i] : row[i] + padding;
            text += "  ";
        }
        (text += row.back()) += '\n';
    }
    return text;
}

std::string latest_strip(const std::vector<Outcome>& outcomes) {
    constexpr std::size_t longest = 12;
    constexpr std::string_view letters = "?WLD";
    std::string strip;
    for (std::size_t i = outcomes.size() - std::min(outcomes.size(), longest); i < outcomes.size();
         ++i) {
        strip += letters[static_cast<std::size_t>(outcomes[i])];
    }
    return strip;
}

std::string level_text(const records::Entry& game) {
    const std::string name = printable(game.info.easiest_level);
    const std::optional<int> rank = records::auto_rank(game.info, game.size);
    return rank && name == play::auto_level ? name + " " + play::rank_name(*rank) : name;
}

/// What follows the level in a table: ", taking 4", ", giving 2" or nothing.
std::string handicap_text(int stones_taken) {
    if (stones_taken == 0) return "";
    return fmt::format(", {} {}", stones_taken > 0 ? "taking" : "giving", std::abs(stones_taken));
}

std::string csv_text(std::string_view text) {
    const std::string field = printable(text);
    return quoted_field(looks_like_formula(field) ? "'" + field : field, ',');
}

} // namespace

std::string standings_table(const std::vector<records::Standing>& standings) {
    std::vector<Row> rows{{"Player", "Size", "Level", "Wins", "Losses", "Win rate", "Streak",
                           "Best", "Latest (newest last)"}};
    for (const records::Standing& standing : standings) {
        rows.push_back({printable(standing.player), to_string(standing.size),
                        printable(standing.level) + handicap_text(standing.handicap),
                        std::to_string(standing.wins), std::to_string(standing.losses),
                        fmt::format("{:.0f}%", 100 * standing.win_rate()),
                        std::to_string(standing.current_streak),
                        std::to_string(standing.best_streak), latest_strip(standing.outcomes)});
    }
    return lay_out(rows, "lllrrrrrl");
}

std::string standings_csv(const std::vector<records::Standing>& standings) {
    std::string text = "player,size,level,wins,losses,win_rate,current_streak,best_streak\n";
    for (const records::Standing& row : standings) {
        text += fmt::format("{},{},{},{},{},{:.3f},{},{}\n", csv_text(row.player),
                            short_text(row.size), csv_text(row.level), row.wins, row.losses,
                            row.win_rate(), row.current_streak, row.best_streak);
    }
    return text;
}

std::string describe_result(const records::GameInfo& info) {
    constexpr std::array<std::string_view, 4> verbs{"", "won ", "lost ", "drew "};
    std::string text = info.is_finished()
                           ? fmt::format("{}{}", verbs.at(static_cast<std::size_t>(info.outcome())),
                                         printable(info.result))
                           : "unfinished";
    if (info.ending == records::Ending::estimate) text += " (estimated)";
    if (info.ending == records::Ending::provisional) text += " (provisional)";
    if (info.ending == records::Ending::settled) text += " (settled)";
    if (info.is_forgotten) return text + " (forgotten)";
    if (info.is_between_engines) return text + " (two engines, not counted)";
    return info.engine_color ? text : text + " (not counted)";
}

std::string games_table(const std::vector<NumberedGame>& games) {
    std::vector<Row> rows{{"Game", "Date", "Player", "Size", "Level", "Moves", "Result", "File"}};
    for (const auto& [number, entry] : games) {
        rows.push_back(
            {std::to_string(number), format_local_time(entry.info.changed, "%Y-%m-%d %H:%M"),
             printable(entry.info.player), to_string(entry.size),
             level_text(entry) +
                 handicap_text(entry.info.engine_color ? records::stones_taken(entry) : 0),
             std::to_string(entry.move_count), describe_result(entry.info),
             printable(entry.path.string())});
    }
    return lay_out(rows, "rllllrll");
}

} // namespace kosumi::stats
