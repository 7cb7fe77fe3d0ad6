#include "analysis_format.hpp"

#include "arguments.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::gtp {
namespace {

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

/// Null if the key is none of the switches of the kata- commands.
bool* switch_named(std::string_view key, AnalysisArguments& arguments) {
    engine::AnalysisRequest& request = arguments.request;
    if (key == "ownership") return &request.wants_ownership;
    if (key == "ownershipStdev") return &request.wants_ownership_deviation;
    if (key == "movesOwnership") return &request.wants_move_ownership;
    if (key == "movesOwnershipStdev") return &request.wants_move_ownership_deviation;
    if (key == "noResultValue") return &request.wants_no_result;
    if (key == "rootInfo") return &arguments.format.shows_root;
    if (key == "pvVisits") return &arguments.format.shows_line_visits;
    if (key == "pvEdgeVisits") return &arguments.format.shows_edge_visits;
    return nullptr;
}

/// An empty list was not asked for, and is left out.
std::string list_field(std::string_view name, const std::vector<float>& numbers) {
    return numbers.empty() ? "" : fmt::format(" {} {:.3f}", name, fmt::join(numbers, " "));
}

std::string value_fields(const engine::Figures& figures) {
    return fmt::format("utility {0:.4f} winrate {1:.4f} scoreMean {2:.2f} scoreStdev {3:.2f} "
                       "scoreLead {2:.2f} scoreSelfplay {2:.2f}",
                       figures.utility, figures.win_rate, figures.lead, figures.score_deviation);
}

std::string move_block(const engine::AnalysedMove& move, std::size_t order,
                       const LineFormat& format) {
    const double bound = std::clamp(move.win_rate_bound, 0.0, 1.0);
    std::string block = fmt::format("info move {} visits {} ", to_string(move.move), move.visits);
    if (format.dialect == Dialect::leela) {
        block += fmt::format("winrate {} prior {} lcb {}", std::lround(move.win_rate * 10000),
                             std::lround(move.prior * 10000), std::lround(bound * 10000));
    } else {
        block += fmt::format("edgeVisits {} {}", move.visits, value_fields(move));
        if (move.no_result) block += fmt::format(" noResultValue {:.4f}", *move.no_result);
        block += fmt::format(" prior {:.4f} lcb {:.4f} utilityLcb {:.4f} weight {}", move.prior,
                             bound, move.utility_bound, move.visits);
    }
    if (move.symmetry_of) block += " isSymmetryOf " + to_string(*move.symmetry_of);
    block += fmt::format(" order {} pv {}", order, to_string(move.line));
    if (format.shows_line_visits)
        block += fmt::format(" pvVisits {}", fmt::join(move.line_visits, " "));
    if (format.shows_edge_visits)
        block += fmt::format(" pvEdgeVisits {}", fmt::join(move.line_visits, " "));
    return block + list_field("movesOwnership", move.ownership) +
           list_field("movesOwnershipStdev", move.ownership_deviation);
}

} // namespace

AnalysisArguments parse_analysis_arguments(const Args& args, Dialect dialect, const Game& game,
                                           const engine::Preferences& preferences) {
    AnalysisArguments arguments{
        .color = game.to_move(),
        .request = {.preferences = preferences, .hides_flukes = true, .report_interval = 1},
        .format = {.dialect = dialect}};
    engine::AnalysisRequest& request = arguments.request;
    std::span<const std::string> rest = args;
    const auto take = [&](std::size_t count) {
        if (rest.size() < count) throw InputError{"syntax error: a value is missing"};
        const std::span<const std::string> taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    };
    if (!rest.empty() && parse_color(rest[0])) arguments.color = color_argument(take(1)[0]);
    if (!rest.empty() && parse_number(rest[0]))
        request.report_interval = interval_argument(take(1)[0]);
    const bool is_kata = dialect == Dialect::kata;
    while (!rest.empty()) {
        const std::string& key = take(1)[0];
        if (key == "interval") {
            request.report_interval = interval_argument(take(1)[0]);
        } else if (key == "minmoves") {
            request.min_moves = count_argument(take(1)[0]);
        } else if (key == "maxmoves") {
            request.max_moves = count_argument(take(1)[0]);
        } else if (key == "avoid" || key == "allow") {
            add_ban(request.bans, key == "allow", take(3), game.size());
        } else if (bool* const is_on = is_kata ? switch_named(key, arguments) : nullptr) {
            *is_on = switch_value(key, take(1)[0]);
        } else {
            throw InputError{"syntax error: unknown key {}", excerpt(key)};
        }
    }
    request.wants_line_visits =
        arguments.format.shows_line_visits || arguments.format.shows_edge_visits;
    // Leela Zero's lines cannot mark a move as the copy of another.
    if (!is_kata) request.preferences.merges_symmetric_moves = false;
    return arguments;
}

std::string analysis_line(const engine::AnalysisResult& result, const LineFormat& format) {
    if (result.moves.empty()) return "";
    std::vector<std::string> blocks;
    blocks.reserve(result.moves.size());
    for (const engine::AnalysedMove& move : result.moves)
        blocks.push_back(move_block(move, blocks.size(), format));
    std::string line = fmt::format("{}", fmt::join(blocks, " "));
    if (format.shows_root) {
        line += fmt::format(" rootInfo visits {0} {1} weight {0}", result.root.visits,
                            value_fields(result.root));
    }
    return line + list_field("ownership", result.root.ownership) +
           list_field("ownershipStdev", result.root.ownership_deviation) + '\n';
}

} // namespace kosumi::gtp
