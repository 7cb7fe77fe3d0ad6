#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

namespace kosumi::match {

/// The order of the games. Each pairing plays two games first, so that a program that cannot play
/// shows early. Later rounds are longer, since a change of pairing starts a program afresh.
class Schedule {
public:
    struct Slot {
        std::size_t pairing = 0;
        int number = 0;
    };

    Schedule(std::size_t pairings, int games, int tables)
        : pairings_{pairings}, games_{games}, round_length_{10 * tables}, round_end_{
                                                                              std::min(2, games)} {}

    std::optional<Slot> next() {
        if (slot_.number == round_end_) {
            if (++slot_.pairing == pairings_) {
                slot_.pairing = 0;
                round_start_ = round_end_;
                round_end_ = std::min(games_, round_end_ + round_length_);
            }
            slot_.number = round_start_;
        }
        if (round_start_ == games_) return std::nullopt;
        return Slot{slot_.pairing, slot_.number++};
    }

private:
    std::size_t pairings_;
    int games_;
    int round_length_;
    int round_start_ = 0;
    int round_end_;
    Slot slot_;
};

} // namespace kosumi::match
