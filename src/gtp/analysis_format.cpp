#include "analysis_format.hpp"

#include "arguments.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::gtp {
namespace {

/// KataGo's switches for figures that Kosumi does not have. Its clients cope without them.
constexpr std::array<std::string_view, 6> ignored_analysis_keys{
    "pvVisits",       "pvEdgeVisits",        "ownershipStdev",
    "movesOwnership", "movesOwnershipStdev", "noResultValue"};

double interval_argument(std::string_view centiseconds) {
    return std::max(1, count_argument(centiseconds)) / 100.0;
}

void add_ban(std::vector<search::Ban>& bans, bool allows, std::span<const std::string> words,
             BoardSize size) {
    const Color color = color_argument(words[0]);
    PointSet moves;
    for (const std::string_view vertex : split(words[1], ',')) {
        if (!vertex.empty() && lower_case(vertex) != "resign")
            moves.insert(move_argument(vertex, size).point());
    }
    constexpr std::size_t most_bans = 1000;
    if (bans.size() == most_bans) throw InputError{"syntax error: too many avoid and allow lists"};
    const int depth = count_argument(words[2]);
    bans.push_back(allows ? search::Ban::of_all_but(color, moves, depth)
                          : search::Ban{color, moves, depth});
}

std::string move_block(const search::MoveReport& move, std::size_t order, Dialect dialect) {
    const double lower_bound = std::max(0.0, move.win_rate - move.uncertainty);
    std::string block = fmt::format("info move {} visits {} ", to_string(move.move), move.visits);
    if (dialect == Dialect::leela) {
        block += fmt::format("winrate {} prior {} lcb {}", std::lround(move.win_rate * 10000),
                             std::lround(move.prior * 10000), std::lround(lower_bound * 10000));
    } else {
        block += fmt::format("utility {:.4f} winrate {:.4f} scoreMean {:.2f} scoreStdev {:.2f} "
                             "scoreLead {:.2f} prior {:.4f} lcb {:.4f}",
                             move.utility, move.win_rate, move.lead, move.lead_deviation, move.lead,
                             move.prior, lower_bound);
    }
    return block + fmt::format(" order {} pv {}", order, to_string(move.line));
}

} // namespace

AnalysisOptions parse_analysis_options(const Args& args, Dialect dialect, const Game& game) {
    AnalysisOptions options{.dialect = dialect, .color = game.to_move()};
    std::span<const std::string> rest = args;
    const auto take = [&](std::size_t count) {
        if (rest.size() < count) throw InputError{"syntax error: a value is missing"};
        const std::span<const std::string> taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    };
    if (!rest.empty() && parse_color(rest[0])) options.color = color_argument(take(1)[0]);
    if (!rest.empty() && parse_number(rest[0])) options.interval = interval_argument(take(1)[0]);
    const bool is_kata = dialect == Dialect::kata;
    while (!rest.empty()) {
        const std::string& key = take(1)[0];
        if (key == "interval") {
            options.interval = interval_argument(take(1)[0]);
        } else if (key == "minmoves") {
            options.min_moves = count_argument(take(1)[0]);
        } else if (key == "maxmoves") {
            options.max_moves = count_argument(take(1)[0]);
        } else if (key == "avoid" || key == "allow") {
            add_ban(options.bans, key == "allow", take(3), game.size());
        } else if (is_kata && key == "ownership") {
            options.shows_ownership = switch_value(key, take(1)[0]);
        } else if (is_kata && key == "rootInfo") {
            options.shows_root = switch_value(key, take(1)[0]);
        } else if (is_kata && std::count(ignored_analysis_keys.begin(), ignored_analysis_keys.end(),
                                         key) > 0) {
            switch_value(key, take(1)[0]);
        } else {
            throw InputError{"syntax error: unknown key {}", excerpt(key)};
        }
    }
    return options;
}

std::size_t well_visited_moves(const search::Report& report) {
    // Sabaki graphs the highest win rate of any move shown, which must not be a fluke.
    constexpr int most_visits_ratio = 30;
    std::size_t count = 0;
    while (count < report.moves.size() &&
           report.moves[count].visits * most_visits_ratio > report.moves.front().visits) {
        ++count;
    }
    return count;
}

std::string analysis_line(const search::Report& report, const AnalysisOptions& options,
                          BoardSize size) {
    const std::size_t wanted = std::max<std::size_t>(well_visited_moves(report), options.min_moves);
    const auto count = std::min<std::size_t>(
        {wanted, report.moves.size(), static_cast<std::size_t>(options.max_moves)});
    if (count == 0) return "";
    std::vector<std::string> parts;
    for (std::size_t order = 0; order < count; ++order) {
        parts.push_back(move_block(report.moves[order], order, options.dialect));
    }
    if (options.shows_root) {
        parts.push_back(
            fmt::format("rootInfo visits {0} winrate {1:.4f} scoreMean {2:.2f} scoreLead {2:.2f}",
                        report.visits, report.win_rate, report.lead));
    }
    if (options.shows_ownership) {
        parts.emplace_back("ownership");
        for (const Move move : points_in_reading_order(size))
            parts.push_back(fmt::format("{:.3f}", report.ownership[move.point()]));
    }
    return fmt::format("{}\n", fmt::join(parts, " "));
}

} // namespace kosumi::gtp
