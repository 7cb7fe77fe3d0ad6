#include "kosumi/board/board.hpp"

#include "kosumi/board/eyes.hpp"
#include "kosumi/board/random.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace kosumi {
namespace {

constexpr auto stone_keys = [] {
    ByColor<ByPoint<std::uint64_t>> keys;
    Random random{1};
    for (const Color color : both_colors) {
        for (int index = 0; index < Point::grid_size; ++index) {
            keys[color][Point::from_index(index)] = random.next();
        }
    }
    return keys;
}();

} // namespace

/// The distinct chains next to one point.
class Board::Chains {
public:
    void add(Point head) {
        if (head != heads_[0] && head != heads_[1] && head != heads_[2]) heads_[count_++] = head;
    }
    const Point* begin() const { return heads_.data(); }
    const Point* end() const { return heads_.data() + count_; }

private:
    std::array<Point, 4> heads_{};
    std::size_t count_ = 0;
};

Board::Board(BoardSize size) : size_{size} {
    assert(size.is_supported());
    cells_.fill(Cell::border);
    for (const Point point : points()) cells_[point] = Cell::empty;
}

int Board::line(Point point) const {
    return std::min({point.column() + 1, point.row() + 1, size_.columns() - point.column(),
                     size_.rows() - point.row()});
}

PointSet Board::chain(Point stone) const {
    PointSet members;
    for_each_stone(stone, [&](Point member) { members.insert(member); });
    return members;
}

PointSet Board::liberties(Point stone) const {
    return chain(stone).dilated() & empty_points();
}

Board::Chains Board::chains_around(Point point) const {
    Chains chains;
    for (const Point neighbor : point.neighbors()) {
        if (has_stone(neighbor)) chains.add(heads_[neighbor]);
    }
    return chains;
}

bool Board::touches_chain(Point point, Point head) const {
    const auto [south, west, east, north] = point.neighbors();
    return heads_[south] == head || heads_[west] == head || heads_[east] == head ||
           heads_[north] == head;
}

bool Board::is_suicide(Color color, Point point) const {
    for (const Point neighbor : point.neighbors()) {
        if (is_empty(neighbor)) return false;
        if (has(color, neighbor) && liberty_count(neighbor) > 1) return false;
        if (has(opponent(color), neighbor) && liberty_count(neighbor) == 1) return false;
    }
    return true;
}

MoveResult Board::check(Color color, Point point) const {
    if (!is_empty(point)) return MoveResult::occupied;
    if (ko_ == PlayedMove{color, point}) return MoveResult::ko;
    return is_suicide(color, point) ? MoveResult::suicide : MoveResult::ok;
}

std::uint64_t Board::hash_after(Color color, Point point) const {
    const bool suicide = is_suicide(color, point);
    const Color loser = suicide ? color : opponent(color);
    std::uint64_t hash = suicide ? hash_ : hash_ ^ stone_keys[color][point];
    for (const Point head : chains_around(point)) {
        if (has(loser, head) && liberty_counts_[head] == 1) {
            for_each_stone(head, [&](Point stone) { hash ^= stone_keys[loser][stone]; });
        }
    }
    return hash;
}

int Board::liberties_after(Color color, Point point) const {
    constexpr int plenty = 3;
    int direct = 0;
    bool is_isolated = true;
    for (const Point neighbor : point.neighbors()) {
        if (is_empty(neighbor)) {
            ++direct;
        } else if (has(color, neighbor)) {
            if (liberty_count(neighbor) > plenty) return plenty;
            is_isolated = false;
        } else if (has_stone(neighbor) && liberty_count(neighbor) == 1) {
            is_isolated = false;
        }
    }
    if (is_isolated || direct >= plenty) return std::min(direct, plenty);

    PointSet joined{point};
    PointSet vacant = empty_points();
    vacant.erase(point);
    for (const Point head : chains_around(point)) {
        if (has(color, head)) {
            joined |= chain(head);
        } else if (liberty_counts_[head] == 1) {
            vacant |= chain(head);
        }
    }
    return std::min((joined.dilated() & vacant).size(), plenty);
}

Point Board::stone_of_biggest_chain(const PointSet& stones) const {
    Point biggest = stones.first();
    for (const Point stone : stones) {
        if (chain_size(stone) > chain_size(biggest)) biggest = stone;
    }
    return biggest;
}

bool Board::is_eye(Color color, Point point) const {
    if (!is_empty(point)) return false;
    for (const Point neighbor : point.neighbors()) {
        if (contains(neighbor) && !has(color, neighbor)) return false;
    }
    return !is_false_eye(point, stones(opponent(color)), points());
}

void Board::play(Color color, Move move) {
    ko_ = {};
    if (move.is_pass()) return;
    const Point point = move.point();
    assert(is_empty(point));

    const Chains around = chains_around(point);
    cells_[point] = cell_of(color);
    stones_[color].insert(point);
    hash_ ^= stone_keys[color][point];
    heads_[point] = next_[point] = point;
    chain_sizes_[point] = 1;
    liberty_counts_[point] = 0;
    for (const Point neighbor : point.neighbors()) {
        if (is_empty(neighbor)) ++liberty_counts_[point];
    }

    int captured = 0;
    Point captured_head;
    for (const Point head : around) {
        --liberty_counts_[head];
        if (has(color, head)) {
            merge(head, heads_[point]);
        } else if (liberty_counts_[head] == 0) {
            captured += remove_chain(head);
            captured_head = head;
        }
    }
    prisoners_[color] += captured;

    if (liberty_count(point) == 0) {
        prisoners_[opponent(color)] += remove_chain(point);
    } else if (captured == 1 && chain_size(point) == 1 && liberty_count(point) == 1) {
        ko_ = {opponent(color), captured_head};
    }
}

void Board::merge(Point first, Point second) {
    const bool keep_first = chain_sizes_[first] >= chain_sizes_[second];
    const Point kept = keep_first ? first : second;
    const Point absorbed = keep_first ? second : first;
    // Stones change chain one at a time, so a liberty that two of them share is counted once.
    for_each_stone(absorbed, [&](Point stone) {
        for (const Point neighbor : stone.neighbors()) {
            if (is_empty(neighbor) && !touches_chain(neighbor, kept)) ++liberty_counts_[kept];
        }
        heads_[stone] = kept;
        ++chain_sizes_[kept];
    });
    std::swap(next_[kept], next_[absorbed]);
}

int Board::remove_chain(Point stone) {
    const Color color = color_at(stone);
    const int count = chain_size(stone);
    for_each_stone(stone, [&](Point member) {
        cells_[member] = Cell::empty;
        heads_[member] = Point{};
        stones_[color].erase(member);
        hash_ ^= stone_keys[color][member];
        for (const Point head : chains_around(member)) ++liberty_counts_[head];
    });
    return count;
}

} // namespace kosumi
