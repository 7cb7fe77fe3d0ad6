#include "kosumi/reading/move_order.hpp"

#include "kosumi/support/math.hpp"

namespace kosumi::reading {
namespace {

constexpr int pattern_bits = 15;
constexpr float weight_of_promise = 0.3F;
constexpr float learning_rate = 0.12F;

/// A hash. Patterns that differ may share a number, which only blurs a guess.
std::uint16_t pattern(std::uint64_t kind, Cells first = 0, Cells second = 0) {
    const std::uint64_t mixed = (first ^ first >> 29) * 0x9e3779b97f4a7c15 +
                                (second ^ second >> 31) * 0xbf58476d1ce4e5b9 +
                                kind * 0x94d049bb133111eb;
    return static_cast<std::uint16_t>(((mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15) >>
                                      (64 - pattern_bits));
}

} // namespace

MoveOrder::MoveOrder(const Arena& arena) : arena_{arena}, weights_(1 << pattern_bits) {
    for (Cells rest = arena.all(); rest != 0; rest = without_first(rest)) {
        const Cell cell = first_cell(rest);
        // A diagonal cell is next to two of the neighbours.
        Cells once = 0;
        Cells twice = 0;
        for (Cells near = arena.neighbors(cell) & ~target_cell; near != 0;
             near = without_first(near)) {
            twice |= once & arena.neighbors(first_cell(near));
            once |= arena.neighbors(first_cell(near));
        }
        surroundings_[cell] = arena.neighbors(cell) | twice;
    }
}

std::span<const MoveOrder::Guess> MoveOrder::guess(const Situation& situation, const Survey& survey,
                                                   const Candidates& candidates) {
    guesses_.clear();
    const auto add = [&](Cell move, const std::array<std::uint16_t, 3>& patterns) {
        float score = weight_of_promise * static_cast<float>(candidates.promise(move));
        for (const std::uint16_t number : patterns) score += weights_[number];
        guesses_.push_back({move, patterns, score});
    };
    const auto kind_of = [&](Cell move, std::uint64_t size) {
        return (4 * std::uint64_t{move} + size) * 2 + static_cast<std::uint64_t>(situation.mover);
    };
    const auto& [defenders, attackers] = situation.stones;
    const Cells open = survey.eye_space & ~defenders;
    add(no_cell, {pattern(kind_of(no_cell, 0)), pattern(kind_of(no_cell, 1)),
                  pattern(kind_of(no_cell, 2), open & ~arena_.next_to(survey.border & survey.empty),
                          open & attackers)});
    for (Cells rest = candidates.moves(); rest != 0; rest = without_first(rest)) {
        const Cell move = first_cell(rest);
        const Cells near = arena_.neighbors(move);
        const Cells wide = surroundings_[move];
        const std::uint64_t tactics = std::uint64_t{candidates.tactics(move)} << 10;
        add(move, {pattern(kind_of(move, 0) + tactics),
                   pattern(kind_of(move, 1) + tactics, near & (defenders | open),
                           near & (attackers | (open & survey.empty))),
                   pattern(kind_of(move, 2), wide & defenders, wide & attackers)});
    }
    return guesses_;
}

void MoveOrder::learn(Cell winning_move) {
    float total = 0;
    for (const Guess& guess : guesses_) total += portable::exp(guess.score);
    for (const Guess& guess : guesses_) {
        const float error =
            (guess.move == winning_move ? 1.0F : 0.0F) - portable::exp(guess.score) / total;
        for (const std::uint16_t number : guess.patterns) weights_[number] += learning_rate * error;
    }
}

} // namespace kosumi::reading
