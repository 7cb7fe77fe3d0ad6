#include "leaf.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/support/math.hpp"

namespace kosumi::search {
namespace {

/// The network's win rate is most often wrong when it is near a half. About 1 at 22% and 78%.
float certainty_weight(const Evaluation& evaluation, const SearchParams& params) {
    const float openness = 4 * evaluation.win_rate * (1 - evaluation.win_rate);
    const float weight =
        portable::power(0.7F / (openness + 0.03F), static_cast<float>(params.certainty_weighting));
    if (params.error_weighting == 0 || !evaluation.win_rate_error) return weight;
    return weight * portable::power(0.125F / (*evaluation.win_rate_error + 0.03F),
                                    static_cast<float>(params.error_weighting));
}

} // namespace

PointSet points_worth_searching(const Position& position) {
    const Board& board = position.board;
    const auto is_needless_fill = [&](Point point) {
        if (!board.is_eye(position.to_move, point)) return false;
        const std::array<Point, 4> neighbors = point.neighbors();
        return std::none_of(neighbors.begin(), neighbors.end(), [&](Point neighbor) {
            return board.has_stone(neighbor) && board.liberty_count(neighbor) == 1;
        });
    };
    PointSet points;
    for (const Point point : board.empty_points()) {
        if (board.is_legal(position.to_move, point) && !is_needless_fill(point))
            points.insert(point);
    }
    return points;
}

void discourage_dead_ladders(Evaluation& evaluation, const Position& position,
                             const SearchParams& params) {
    if (params.dead_ladder_share == 1) return;
    for (const Point run : runs_in_dead_ladders(position.board, position.to_move))
        evaluation.policy[run] *= static_cast<float>(params.dead_ladder_share);
}

std::vector<Candidate> candidates_of(const Evaluation& evaluation, const PointSet& points,
                                     bool may_pass, std::size_t limit, double temperature) {
    // A total order, so that every standard library sorts alike.
    const auto is_likelier = [](const Candidate& left, const Candidate& right) {
        if (left.policy != right.policy) return left.policy > right.policy;
        return left.move.point().index() < right.move.point().index();
    };
    std::array<Candidate, max_board_area + 1> all;
    auto* end = all.data();
    for (const Point point : points) *end++ = {point, evaluation.policy[point]};
    if (end > all.data() + limit) {
        std::nth_element(all.data(), all.data() + limit, end, is_likelier);
        end = all.data() + limit;
    }
    if (may_pass) *end++ = {Move::pass(), evaluation.policy[Move::pass().point()]};
    std::sort(all.data(), end, is_likelier);

    std::vector<Candidate> candidates(all.data(), end);
    constexpr float least_policy = 1e-9F;
    float policies = 0;
    float priors = 0;
    for (Candidate& candidate : candidates) {
        candidate.policy += least_policy;
        candidate.prior = portable::power(candidate.policy, static_cast<float>(1 / temperature));
        policies += candidate.policy;
        priors += candidate.prior;
    }
    for (Candidate& candidate : candidates) {
        candidate.policy /= policies;
        candidate.prior /= priors;
    }
    return candidates;
}

std::shared_ptr<const Leaf> make_leaf(const Position& position, const Evaluation& evaluation,
                                      const SearchParams& params,
                                      std::vector<Candidate> candidates) {
    auto leaf = std::make_shared<Leaf>();
    leaf->win_rate = evaluation.win_rate;
    leaf->lead = evaluation.lead;
    leaf->weight = certainty_weight(evaluation, params);
    leaf->score_deviation = evaluation.score_deviation;
    leaf->no_result = evaluation.no_result;
    leaf->candidates = std::move(candidates);
    leaf->ownership.reserve(position.board.area());
    for (const Point point : position.board.points()) {
        leaf->ownership.push_back(
            static_cast<std::int8_t>(evaluation.ownership[point] * Leaf::ownership_unit));
    }
    return leaf;
}

void allow_for_ending(Evaluation& evaluation, const Evaluation& ending) {
    if (ending.win_rate < evaluation.win_rate && ending.lead < evaluation.lead) return;
    evaluation.win_rate = std::max(evaluation.win_rate, ending.win_rate);
    evaluation.lead = std::max(evaluation.lead, ending.lead);
    // The policy sums to 1 so far, and the candidates' shares are normalised later.
    evaluation.policy[Move::pass().point()] += 1;
}

std::uint64_t position_key(const Position& position) {
    std::uint64_t details = 0;
    for (const int detail : {position.board.ko_point(position.to_move).value_or(Point{}).index(),
                             position.board.size().code(), static_cast<int>(position.to_move),
                             static_cast<int>(position.rules.counting)}) {
        details = details << 10 | static_cast<std::uint64_t>(detail);
    }
    const auto komi = std::bit_cast<std::uint64_t>(position.area_komi());
    return position.board.hash() ^ mix_bits(mix_bits(details) + komi);
}

std::uint64_t LeafCache::key_of(const Position& position) {
    // Older moves are left out: they hardly change an evaluation, and they would hide
    // transpositions.
    const std::uint64_t advantage = std::bit_cast<std::uint32_t>(position.white_advantage);
    return position_key(position) +
           mix_bits(position.recent_moves[0].point().index() + (advantage << 16));
}

std::shared_ptr<const Leaf> LeafCache::find(std::uint64_t key) {
    const std::size_t slot = key % entries_.size();
    const std::scoped_lock lock{lock_for(slot)};
    return entries_[slot].key == key ? entries_[slot].leaf : nullptr;
}

void LeafCache::store(std::uint64_t key, std::shared_ptr<const Leaf> leaf) {
    const std::size_t slot = key % entries_.size();
    const std::scoped_lock lock{lock_for(slot)};
    entries_[slot] = {key, std::move(leaf)};
}

} // namespace kosumi::search
