#pragma once

#include "kosumi/records/archive.hpp"

/// How strong a player is, judged from results alone. Ranks are numbered as in play/ranks.hpp.
namespace kosumi::records {

/// What a game starts from.
struct Terms {
    BoardSize size{};
    int handicap = 0;
    double komi = default_komi;
    Color person = Color::black;
};

/// The rank at which Kosumi would win half its games on these terms, judged from one player's
/// games. Those on other board sizes are left out.
int matching_rank(const std::vector<Entry>& games, const Terms& terms);

/// The rank that level auto played at, also in a game that was saved with a strength alone.
std::optional<int> auto_rank(const GameInfo& info, BoardSize size);

/// Such as "12k (likely 15k to 9k)".
std::string describe(const play::RankRange& rank);

struct Rating {
    const Entry* after = nullptr;
    play::RankRange rank;
};

/// The player's rank in even games after each of `games`, which are one player's counted games on
/// one board size, oldest first. Games at a custom level say nothing, and are left out.
std::vector<Rating> ratings(const std::vector<const Entry*>& games);

} // namespace kosumi::records
