#pragma once

#include "kosumi/board/regions.hpp"
#include "kosumi/reading/fight.hpp"

#include <numeric>
#include <unordered_map>

namespace kosumi::test {

/// The reference for exact reading, with nothing clever in it. It lists every position that play in
/// the zone can reach on the real board, and works backwards from those in which a goal is met.
class NaiveReader {
public:
    NaiveReader(const std::vector<Board>& starts, Point target, const PointSet& zone)
        : target_{target}, defender_{starts.front().color_at(target)} {
        for (const Board& board : starts) {
            for (const Color mover : both_colors) index_of(board, mover);
            while (!unexplored_.empty()) explore_one(zone);
        }
        for (const bool pursuer_has_threats : {false, true}) {
            captures_[pursuer_has_threats] = solve(opponent(defender_), pursuer_has_threats);
            lives_[pursuer_has_threats] = solve(defender_, pursuer_has_threats);
        }
    }

    bool is_captured(const Board& board, Color mover, reading::KoThreats threats) const {
        return captures_[threats == reading::KoThreats::claimant]
                        [threats == reading::KoThreats::nobody ? 0 : most_threats]
                        [indices_.at(key_of(board, mover))];
    }

    reading::Outcome outcome(const Board& board, Color mover) const {
        const std::size_t index = indices_.at(key_of(board, mover));
        if (captures_[false][most_threats][index]) return reading::Outcome::dead;
        if (lives_[false][most_threats][index]) return reading::Outcome::alive;
        return captures_[true][most_threats][index] ? reading::Outcome::ko : reading::Outcome::seki;
    }

private:
    static constexpr int most_threats = 2;
    /// For each number of ko threats left, and each position: whether the pursuer wins.
    using Wins = std::array<std::vector<bool>, most_threats + 1>;
    struct State {
        Color mover;
        bool is_captured;
        bool is_alive;
        std::vector<std::size_t> successors{};
        std::optional<std::size_t> after_retaking_ko{};
        std::vector<std::size_t> predecessors{};
    };

    static std::uint64_t key_of(const Board& board, Color mover) {
        const std::uint64_t ko = board.ko_point(mover).value_or(Point{}).index();
        return board.hash() ^ mix_bits(2 * ko + (mover == Color::black ? 1 : 2));
    }

    std::size_t index_of(const Board& board, Color mover) {
        const auto [entry, is_new] = indices_.try_emplace(key_of(board, mover), states_.size());
        if (!is_new) return entry->second;
        const bool is_captured = !board.has(defender_, target_);
        const bool is_alive = !is_captured && pass_alive_area(board, defender_).contains(target_);
        states_.push_back({mover, is_captured, is_alive});
        if (!is_captured && !is_alive) unexplored_.emplace_back(entry->second, board);
        return entry->second;
    }

    void explore_one(const PointSet& zone) {
        const auto [index, board] = unexplored_.back();
        unexplored_.pop_back();
        const Color mover = states_[index].mover;
        for (const Point point : (zone & board.empty_points()) | PointSet{Move::pass().point()}) {
            const Move move{point};
            const MoveResult result = move.is_pass() ? MoveResult::ok : board.check(mover, point);
            if (result == MoveResult::suicide) continue;
            Board next = board;
            next.play(mover, move);
            const std::size_t successor = index_of(next, opponent(mover));
            states_[successor].predecessors.push_back(index);
            if (result == MoveResult::ko) {
                states_[index].after_retaking_ko = successor;
            } else {
                states_[index].successors.push_back(successor);
            }
        }
    }

    /// Whether the pursuer wins here, given the wins that are known so far.
    bool is_won(const State& state, int threats, const Wins& wins, Color pursuer,
                bool pursuer_has_threats) const {
        if (pursuer == defender_ ? state.is_alive : state.is_captured) return true;
        if (state.is_captured || state.is_alive) return false;
        // The pursuer needs one move that wins, and the other side one that does not.
        const bool wanted = state.mover == pursuer;
        for (const std::size_t next : state.successors) {
            if (wins[threats][next] == wanted) return wanted;
        }
        const bool may_retake = threats > 0 && wanted == pursuer_has_threats;
        if (!may_retake || !state.after_retaking_ko) return !wanted;
        return static_cast<bool>(wins[threats - 1][*state.after_retaking_ko]);
    }

    Wins solve(Color pursuer, bool pursuer_has_threats) const {
        Wins wins;
        for (int threats = 0; threats <= most_threats; ++threats) {
            wins[threats].resize(states_.size());
            std::vector<std::size_t> to_check(states_.size());
            std::iota(to_check.begin(), to_check.end(), 0);
            while (!to_check.empty()) {
                const std::size_t i = to_check.back();
                to_check.pop_back();
                const State& state = states_[i];
                if (wins[threats][i] || !is_won(state, threats, wins, pursuer, pursuer_has_threats))
                    continue;
                wins[threats][i] = true;
                to_check.insert(to_check.end(), state.predecessors.begin(),
                                state.predecessors.end());
            }
        }
        return wins;
    }

    Point target_;
    Color defender_;
    std::unordered_map<std::uint64_t, std::size_t> indices_;
    std::vector<State> states_;
    std::vector<std::pair<std::size_t, Board>> unexplored_;
    /// Indexed by whether the ko threats are the pursuer's.
    std::array<Wins, 2> captures_;
    std::array<Wins, 2> lives_;
};

} // namespace kosumi::test
