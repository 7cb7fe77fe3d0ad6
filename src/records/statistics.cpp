#include "kosumi/records/statistics.hpp"

#include "kosumi/support/encoding.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::records {
namespace {

std::vector<Standing> tally(const std::vector<Entry>& entries, bool tells_handicaps_apart) {
    std::map<std::tuple<std::string, BoardSize, std::optional<double>, std::string, int>, Standing>
        table;
    std::map<std::string, std::string> spellings;
    for (const Entry* const entry : counted_games(entries)) {
        const GameInfo& info = entry->info;
        const std::string player = folded_case(info.player);
        spellings[player] = info.player;
        const std::string& level = info.easiest_level;
        const int handicap = tells_handicaps_apart ? stones_taken(*entry) : 0;
        const BoardSize size = entry->size;
        Standing& standing =
            table
                .try_emplace({player, size, play::rank_of_level(level, size), level, handicap},
                             Standing{.size = size, .level = level, .handicap = handicap})
                .first->second;
        const Outcome outcome = info.outcome();
        standing.outcomes.push_back(outcome);
        standing.wins += outcome == Outcome::win ? 1 : 0;
        standing.losses += outcome == Outcome::loss ? 1 : 0;
        standing.draws += outcome == Outcome::draw ? 1 : 0;
        standing.current_streak = outcome == Outcome::win ? standing.current_streak + 1 : 0;
        standing.best_streak = std::max(standing.best_streak, standing.current_streak);
    }
    std::vector<Standing> rows;
    rows.reserve(table.size());
    for (auto& [key, standing] : table) {
        standing.player = spellings[std::get<0>(key)];
        rows.push_back(std::move(standing));
    }
    return rows;
}

} // namespace

std::vector<const Entry*> counted_games(const std::vector<Entry>& entries) {
    std::vector<const Entry*> counted;
    for (const Entry& entry : entries) {
        if (entry.info.outcome() != Outcome::none) counted.push_back(&entry);
    }
    std::stable_sort(counted.begin(), counted.end(),
                     [earlier = PlayedEarlier{}](const Entry* left, const Entry* right) {
                         return earlier(left->info, right->info);
                     });
    return counted;
}

std::vector<Standing> standings(const std::vector<Entry>& entries) {
    return tally(entries, false);
}

std::vector<Standing> standings_by_handicap(const std::vector<Entry>& entries) {
    return tally(entries, true);
}

int stones_taken(const Entry& game) {
    return game.info.engine_color == Color::white ? game.handicap : -game.handicap;
}

std::string describe_handicap(int stones_taken) {
    if (stones_taken == 0) return "an even game";
    return fmt::format("{} {} stones", stones_taken > 0 ? "taking" : "giving",
                       std::abs(stones_taken));
}

std::string describe(const Standing& standing) {
    return fmt::format("{}, {} {}{}; streak {}, best {}", count_of(standing.wins, "win"),
                       standing.losses, standing.losses == 1 ? "loss" : "losses",
                       standing.draws > 0 ? ", " + count_of(standing.draws, "draw") : "",
                       standing.current_streak, standing.best_streak);
}

} // namespace kosumi::records
