#include "bias.hpp"

#include "kosumi/board/random.hpp"

#include <mutex>

namespace kosumi::search {

BiasTable::Share BiasTable::share_for(const Position& position) {
    const Move last = position.recent_moves[0];
    if (last.is_pass()) return {};
    const Board& board = position.board;
    std::uint64_t hash = last.point().index();
    for (const int detail : {position.recent_moves[1].point().index(),
                             board.ko_point(position.to_move).value_or(Point{}).index(),
                             static_cast<int>(position.to_move)}) {
        hash = hash << 10 | static_cast<std::uint64_t>(detail);
    }
    hash = mix_bits(hash);
    constexpr int reach = 2;
    const int column = last.point().column();
    const int row = last.point().row();
    const int end = board.size() - 1;
    for (int y = std::max(0, row - reach); y <= std::min(end, row + reach); ++y) {
        for (int x = std::max(0, column - reach); x <= std::min(end, column + reach); ++x) {
            const Point point = Point::at(x, y);
            hash *= 5;
            if (!board.has_stone(point)) continue;
            hash += (board.has(Color::black, point) ? 1 : 3) +
                    (board.liberty_count(point) == 1 ? 1 : 0);
        }
    }
    return {.key = static_cast<std::uint32_t>(mix_bits(hash)) | 1U << 31};
}

Bias BiasTable::update(Share& share, Bias found, float weight) {
    if (share.key == 0) return {};
    Entry& entry = entries_[share.key % entries_.size()];
    const std::scoped_lock lock{entry.lock};
    if (entry.key != share.key) {
        if (weight == 0) return {};
        entry.key = share.key;
        ++entry.generation;
        entry.weight = entry.win_rates = entry.leads = 0;
    }
    const double old_weight = share.generation == entry.generation ? share.weight : 0;
    entry.weight += weight - old_weight;
    entry.win_rates += double{weight} * found.win_rate - old_weight * share.bias.win_rate;
    entry.leads += double{weight} * found.lead - old_weight * share.bias.lead;
    share = {share.key, entry.generation, weight, found};
    if (entry.weight < 1e-3) return {};
    return {static_cast<float>(entry.win_rates / entry.weight),
            static_cast<float>(entry.leads / entry.weight)};
}

void BiasTable::clear() {
    for (Entry& entry : entries_) entry.key = 0;
}

} // namespace kosumi::search
