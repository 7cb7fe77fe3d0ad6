#include "kosumi/match/tournament.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kosumi::match {
namespace {

/// One program's games against one or all of the others.
struct Tally {
    int wins = 0;
    int losses = 0;
    int draws = 0;
    int losses_on_time = 0;

    void add(const Tournament& tournament, std::size_t program, std::size_t rival) {
        const auto found =
            tournament.standings.find({std::min(program, rival), std::max(program, rival)});
        if (found == tournament.standings.end()) return;
        const Standing& standing = found->second;
        const bool is_first = program < rival;
        wins += is_first ? standing.wins : standing.losses;
        losses += is_first ? standing.losses : standing.wins;
        draws += standing.draws;
        losses_on_time += standing.losses_on_time[is_first ? 0 : 1];
    }
    int games() const { return wins + losses + draws; }
    std::string text() const {
        if (games() == 0) return ".";
        return fmt::format("{}-{}", wins, losses) + (draws > 0 ? fmt::format("-{}", draws) : "");
    }
};

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            text += fmt::format("{:>{}}", row[i], widths[i] + (i > 0 ? 2 : 0));
        text += '\n';
    }
    return text;
}

std::string cross_table(const Tournament& tournament) {
    const std::vector<Rating> ratings = rate(tournament);
    std::vector<std::size_t> order(ratings.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
        return std::lround(ratings[one].elo) > std::lround(ratings[other].elo);
    });
    std::vector<std::vector<std::string>> rows{{"", "Elo", "95% interval", "Games", "Score"}};
    std::vector<std::string> late;
    for (const std::size_t program : order) {
        rows.front().push_back(label(program));
        Tally all;
        for (const std::size_t rival : order) all.add(tournament, program, rival);
        const auto [elo, margin] = ratings[program];
        auto& row = rows.emplace_back(std::vector<std::string>{
            label(program), fmt::format("{:+d}", std::lround(elo)),
            fmt::format("{:+d} to {:+d}", std::lround(elo - margin), std::lround(elo + margin)),
            std::to_string(all.games()),
            fmt::format("{:.1f}%", 100 * (all.wins + all.draws / 2.0) / all.games())});
        for (const std::size_t rival : order) {
            Tally pair;
            pair.add(tournament, program, rival);
            row.push_back(pair.text());
        }
        if (all.losses_on_time > 0)
            late.push_back(fmt::format("{} {}", label(program), all.losses_on_time));
    }
    std::string text = aligned(rows) + "\nA cell has the row's wins, losses and any draws against "
                                       "the column. The average Elo is 0.\n";
    if (!late.empty()) text += fmt::format("Lost on time: {}\n", fmt::join(late, ", "));
    return text;
}

} // namespace

std::vector<Pairing> all_pairings(std::size_t programs) {
    std::vector<Pairing> pairings;
    for (std::size_t first = 0; first < programs; ++first) {
        for (std::size_t second = first + 1; second < programs; ++second)
            pairings.push_back({first, second});
    }
    return pairings;
}

std::string label(std::size_t program) {
    return {static_cast<char>('A' + program)};
}

std::string label(const Pairing& pairing) {
    return label(pairing[0]) + '-' + label(pairing[1]);
}

std::string tournament_report(const Tournament& tournament,
                              const std::optional<SequentialTest>& test) {
    const std::vector<std::string>& programs = tournament.programs;
    if (programs.size() == 2)
        return final_report({programs[0], programs[1]}, tournament.standings.at({0, 1}), test);
    if (test) throw InputError{"--sprt is for a match of two, not for a tournament"};
    std::string text;
    for (std::size_t program = 0; program < programs.size(); ++program)
        text += fmt::format("{}: {}\n", label(program), printable(programs[program]));
    text += '\n' + cross_table(tournament);
    for (const auto& [pairing, standing] : tournament.standings) {
        if (!standing.left_out.empty())
            text += fmt::format("Left out of {}: {}\n", label(pairing), left_out_text(standing));
    }
    return text;
}

} // namespace kosumi::match
