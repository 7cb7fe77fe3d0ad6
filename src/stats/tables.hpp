#pragma once

#include "kosumi/records/statistics.hpp"

namespace kosumi::stats {

struct NumberedGame {
    /// Its place among all the saved games, whatever the filters.
    int number = 0;
    records::Entry entry;
};

std::string standings_table(const std::vector<records::Standing>& standings);
std::string standings_csv(const std::vector<records::Standing>& standings);
std::string games_table(const std::vector<NumberedGame>& games);

/// Such as "won B+3.5", "lost W+20.5 (estimated)" or "unfinished".
std::string describe_result(const records::GameInfo& info);

} // namespace kosumi::stats
