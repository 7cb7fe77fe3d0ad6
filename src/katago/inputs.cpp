#include "inputs.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/board/regions.hpp"

#include <cmath>

namespace kosumi::katago {
namespace {

// The numbers that are left out serve KataGo's own clean-up phases, group tax and button.
enum Plane : int {
    on_board = 0,
    own_stones = 1,
    enemy_stones = 2,
    one_liberty = 3, // then two and three
    forbidden_by_ko = 6,
    last_move = 9,      // then the four before it
    doomed_stones = 14, // then the same one and two moves ago
    ladder_attacks = 17,
    own_area = 18,
    enemy_area = 19,
};
enum Global : int {
    last_move_passed = 0, // then the four before it
    own_komi = 5,
    has_superko = 6,
    kind_of_superko = 7,
    allows_suicide = 8,
    counts_territory = 9,
    seki_has_no_territory = 10,
    pass_ends_play = 14,
    has_advantage = 15,
    own_advantage = 16,
    komi_parity = 18,
};

/// Under area rules where dead stones are taken off by agreement, the opponent's pass is hidden,
/// as KataGo hides it. The network would otherwise expect a count of the board as it stands.
bool hides_pass(const Position& position) {
    return position.rules.counting == Counting::area && position.rules.removes_dead_stones;
}

int passes_in_a_row(const Position& position) {
    int passes = 0;
    while (passes < position.known_moves && position.recent_moves[passes].is_pass()) ++passes;
    return passes;
}

void describe_stones(const Position& position, Inputs& inputs) {
    const Board& board = position.board;
    inputs.planes[on_board] = board.points();
    inputs.planes[own_stones] = board.stones(position.to_move);
    inputs.planes[enemy_stones] = board.stones(opponent(position.to_move));
    for (const Point stone : board.stones()) {
        const int liberties = board.liberty_count(stone);
        if (liberties <= 3) inputs.planes[one_liberty + liberties - 1].insert(stone);
    }
    inputs.planes[forbidden_by_ko] = position.repeating_points;
    if (const auto ko = board.ko_point(position.to_move))
        inputs.planes[forbidden_by_ko].insert(*ko);
}

Board board_with(BoardSize size, const ByColor<PointSet>& stones) {
    Board board{size};
    for (const Color color : both_colors) {
        for (const Point stone : stones[color]) board.play(color, stone);
    }
    return board;
}

void describe_history(const Position& position, Inputs& inputs) {
    const int passes = passes_in_a_row(position);
    int moves = position.known_moves;
    // After two passes the game is as good as resumed, and only the last one is shown.
    if (passes >= 2) moves = 1;
    if (passes >= 1 && hides_pass(position)) moves = 0;
    inputs.globals[pass_ends_play] = passes >= 1 && moves > 0 ? 1 : 0;
    for (int age = 0; age < moves; ++age) {
        const Move move = position.recent_moves[age];
        if (move.is_pass()) {
            inputs.globals[last_move_passed + age] = 1;
        } else {
            inputs.planes[last_move + age].insert(move.point());
        }
    }

    const Ladders ladders = read_ladders(position.board);
    inputs.planes[doomed_stones] = ladders.doomed_stones;
    inputs.planes[ladder_attacks] = ladders.attacks[position.to_move];
    for (int age = 1; age <= 2; ++age) {
        inputs.planes[doomed_stones + age] =
            age > moves ? inputs.planes[doomed_stones + age - 1]
                        : read_ladders(board_with(inputs.size, position.earlier_stones[age - 1]))
                              .doomed_stones;
    }
}

/// The Tromp-Taylor count, except that stones inside an area that is alive for certain are dead.
void describe_areas(const Position& position, bool with_suicide, Inputs& inputs) {
    const Board& board = position.board;
    const ByColor<PointSet> literal = literal_area(board);
    ByColor<PointSet> safe;
    for (const Color color : both_colors)
        safe[color] = pass_alive_area(board, color, enclosed_regions(board, color), with_suicide);
    for (const Color color : both_colors) {
        inputs.planes[color == position.to_move ? own_area : enemy_area] =
            (literal[color] - safe[opponent(color)]) | safe[color];
    }
}

/// A wave of period 2, which rises through zero at each komi that allows a draw.
float parity_wave(float komi, int area) {
    const float above_draw = komi - static_cast<float>(area % 2);
    const float phase = above_draw - 2 * std::floor(above_draw / 2);
    if (phase < 0.5F) return phase;
    return phase < 1.5F ? 1 - phase : phase - 2;
}

void describe_rules(const Position& position, Inputs& inputs) {
    const Rules& rules = position.rules;
    auto& globals = inputs.globals;
    const auto for_mover = static_cast<float>(-sign(position.to_move));
    const double limit = position.board.area() + 20;
    const float komi =
        for_mover * static_cast<float>(std::clamp(position.area_komi(), -limit, limit));
    globals[own_komi] = komi / 20;
    if (rules.repetition != Repetition::simple_ko) {
        globals[has_superko] = 1;
        globals[kind_of_superko] =
            rules.repetition == Repetition::positional_superko ? 0.5F : -0.5F;
    }
    globals[allows_suicide] = rules.allows_suicide ? 1 : 0;
    if (rules.counting == Counting::territory) {
        globals[counts_territory] = globals[seki_has_no_territory] = 1;
    } else {
        globals[komi_parity] = parity_wave(komi, position.board.area());
    }
    if (position.white_advantage != 0) {
        globals[has_advantage] = 1;
        globals[own_advantage] = for_mover * position.white_advantage / 2;
    }
}

} // namespace

Inputs inputs_of(const Position& position, bool assumes_suicide) {
    Inputs inputs{.size = position.board.size()};
    describe_stones(position, inputs);
    describe_history(position, inputs);
    if (position.rules.counting == Counting::area)
        describe_areas(position, assumes_suicide || position.rules.allows_suicide, inputs);
    describe_rules(position, inputs);
    return inputs;
}

} // namespace kosumi::katago
