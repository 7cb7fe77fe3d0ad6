#pragma once

#include "kosumi/board/board_size.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Kyu and dan ranks. A rank is a number of steps above 30 kyu, so 1 kyu is 29 and 1 dan is 30.
/// Saved games and statistics use this header, and link nothing else of `play`.
namespace kosumi::play {

constexpr int kyu(int number) {
    return 30 - number;
}
constexpr int dan(int number) {
    return 29 + number;
}

/// The ranks that can be named.
inline constexpr int lowest_rank = kyu(30);
inline constexpr int highest_rank = dan(9);
/// The ranks that Kosumi plays at.
inline constexpr int weakest_opponent = kyu(25);
inline constexpr int strongest_opponent = dan(5);

/// From 30 kyu to 9 dan, as "12k", "12K", "12 kyu", "12-kyu", "3d" or "3 Dan".
constexpr std::optional<int> parse_rank(std::string_view text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits > 2) return std::nullopt;
    int number = 0;
    for (const char digit : text.substr(0, digits)) number = 10 * number + (digit - '0');
    text.remove_prefix(std::min(text.find_first_not_of(" -", digits), text.size()));
    const auto says = [&](std::string_view word) {
        return (text.size() == 1 || text.size() == word.size()) &&
               std::equal(text.begin(), text.end(), word.begin(), [](char given, char lower) {
                   return given == lower || given == lower - 'a' + 'A';
               });
    };
    if (number >= 1 && says("kyu") && kyu(number) >= lowest_rank) return kyu(number);
    if (number >= 1 && says("dan") && dan(number) <= highest_rank) return dan(number);
    return std::nullopt;
}

/// "12k" or "3d".
inline std::string rank_name(int rank) {
    return rank < dan(1) ? std::to_string(kyu(0) - rank) + 'k'
                         : std::to_string(rank - dan(0)) + 'd';
}

inline std::string nearest_rank_name(double rank) {
    return rank_name(std::clamp(static_cast<int>(std::lround(rank)), lowest_rank, highest_rank));
}

/// An estimated rank. The true one should lie from `low` to `high` eight times in ten.
struct RankRange {
    double low = 0;
    double middle = 0;
    double high = 0;

    /// From weights for the ranks `first`, `first + step` and so on.
    static RankRange of(std::span<const double> weights, double first, double step) {
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        const auto quantile = [&](double share) {
            std::size_t i = 0;
            for (double below = weights[0]; below < share * total;) below += weights[++i];
            return first + step * static_cast<double>(i);
        };
        return {quantile(0.1), quantile(0.5), quantile(0.9)};
    }
};

/// A rank that depends on the board size, as a player's usually does.
struct RankBySize {
    double on_9x9 = 0;
    double on_13x13 = 0;
    double on_19x19 = 0;

    static constexpr RankBySize always(double rank) { return {rank, rank, rank}; }

    /// Sizes in between get a rank in between, and smaller ones that of 9x9.
    constexpr double on(BoardSize size) const {
        const int side = size.mean_side();
        return side <= 13 ? on_9x9 + (on_13x13 - on_9x9) * std::max(side - 9, 0) / 4
                          : on_13x13 + (on_19x19 - on_13x13) * (side - 13) / 6;
    }
    bool operator==(const RankBySize&) const = default;
};

} // namespace kosumi::play
