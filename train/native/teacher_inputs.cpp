// The input planes that KataGo's g170 networks expect, under area scoring and simple ko.

#include "kosumi/board/ladder.hpp"
#include "kosumi/board/regions.hpp"
#include "move_codes.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace kosumi::training {
namespace {

enum Plane : int {
    on_board = 0,
    own_stones = 1,
    enemy_stones = 2,
    one_liberty = 3, // then two and three
    ko_ban = 6,
    last_move = 9,      // then the four before it
    doomed_stones = 14, // then the same one and two moves ago
    ladder_attacks = 17,
    own_area = 18,
    enemy_area = 19,
    plane_count = 22,
};
constexpr int remembered_moves = 5;
constexpr int remembered_boards = 3;

/// The latest moves, newest first, as far back as the colours alternate without a pass. Passes are
/// hidden because the teacher would plan for a count in which dead stones stay on the board.
std::vector<Point> recent_stones(std::span<const std::int16_t> codes, int size, Color mover) {
    std::vector<Point> stones;
    Color expected = opponent(mover);
    for (auto code = codes.rbegin(); code != codes.rend(); ++code) {
        const auto [color, move] = decode_move(*code, size);
        if (color != expected || move.is_pass() || stones.size() == remembered_moves) break;
        stones.push_back(move.point());
        expected = opponent(expected);
    }
    return stones;
}

} // namespace

/// Fills zeroed `planes` (size x size x 22) and `legal` (size x size).
extern "C" void kosumi_teacher_inputs(int size, const std::int16_t* moves, int move_count,
                                      int white_to_move, std::uint8_t* planes,
                                      std::uint8_t* legal) {
    const std::span codes{moves, static_cast<std::size_t>(move_count)};
    const Color mover = white_to_move != 0 ? Color::white : Color::black;
    const auto mark = [&](int plane, const PointSet& points) {
        for (const Point point : points) planes[flat_index(point, size) * plane_count + plane] = 1;
    };

    const std::vector<Point> recent = recent_stones(codes, size, mover);
    for (std::size_t age = 0; age < recent.size(); ++age) {
        mark(last_move + static_cast<int>(age), PointSet{recent[age]});
    }

    Board board{size};
    int played = 0;
    for (int age = remembered_boards - 1; age >= 0; --age) {
        for (; played < move_count - std::min(age, static_cast<int>(recent.size())); ++played) {
            const auto [color, move] = decode_move(moves[played], size);
            board.play(color, move);
        }
        const Ladders ladders = read_ladders(board);
        mark(doomed_stones + age, ladders.doomed_stones);
        if (age == 0) mark(ladder_attacks, ladders.attacks[mover]);
    }

    mark(on_board, board.points());
    mark(own_stones, board.stones(mover));
    mark(enemy_stones, board.stones(opponent(mover)));
    board.for_each_chain([&](Point head) {
        const int liberties = board.liberty_count(head);
        if (liberties <= 3) mark(one_liberty + liberties - 1, board.chain(head));
    });
    if (const auto ko = board.ko_point(mover)) mark(ko_ban, PointSet{*ko});

    const ByColor<PointSet> area = literal_area(board);
    const PointSet own_safe = pass_alive_area(board, mover);
    const PointSet enemy_safe = pass_alive_area(board, opponent(mover));
    mark(own_area, (area[mover] - enemy_safe) | own_safe);
    mark(enemy_area, (area[opponent(mover)] - own_safe) | enemy_safe);

    for (const Point point : board.points()) {
        legal[flat_index(point, size)] = board.is_legal(mover, point) ? 1 : 0;
    }
}

} // namespace kosumi::training
