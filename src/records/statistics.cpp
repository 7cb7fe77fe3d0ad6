#include "kosumi/records/statistics.hpp"

#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::records {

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
    std::map<std::tuple<std::string, int, int, std::string>, Standing> table;
    for (const Entry* const entry : counted_games(entries)) {
        const GameInfo& info = entry->info;
        const std::string& level = info.easiest_level;
        Standing& standing =
            table
                .try_emplace({info.player, entry->size, level_rank(level), level},
                             Standing{.player = info.player, .size = entry->size, .level = level})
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
    for (auto& [key, standing] : table) rows.push_back(std::move(standing));
    return rows;
}

std::string describe(const Standing& standing) {
    return fmt::format("{}, {} {}{}; streak {}, best {}", count_of(standing.wins, "win"),
                       standing.losses, standing.losses == 1 ? "loss" : "losses",
                       standing.draws > 0 ? ", " + count_of(standing.draws, "draw") : "",
                       standing.current_streak, standing.best_streak);
}

} // namespace kosumi::records
