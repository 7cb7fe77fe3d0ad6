#include "kosumi/board/board.hpp"
#include "kosumi/board/diagram.hpp"
#include "kosumi/board/evaluation.hpp"
#include "kosumi/board/game.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/ladder.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/board/point_set.hpp"
#include "kosumi/board/position.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/board/regions.hpp"
#include "kosumi/board/rules.hpp"
#include "kosumi/board/symmetry.hpp"
#include "kosumi/board/types.hpp"
#include "kosumi/board/weighted_draw.hpp"
#include "usage.hpp"

namespace kosumi {

void use_board_header() {
    gives<const Board&>(Board{any<int>()});
    gives<int>(any<const Board&>().size());
    gives<int>(any<const Board&>().area());
    gives<const PointSet&>(any<const Board&>().points());
    gives<const PointSet&>(any<const Board&>().stones(any<Color>()));
    gives<PointSet>(any<const Board&>().stones());
    gives<PointSet>(any<const Board&>().empty_points());
    gives<bool>(any<const Board&>().contains(any<Point>()));
    gives<bool>(any<const Board&>().is_empty(any<Point>()));
    gives<bool>(any<const Board&>().has(any<Color>(), any<Point>()));
    gives<bool>(any<const Board&>().has_stone(any<Point>()));
    gives<int>(any<const Board&>().line(any<Point>()));
    gives<Color>(any<const Board&>().color_at(any<Point>()));
    gives<Point>(any<const Board&>().head(any<Point>()));
    gives<int>(any<const Board&>().liberty_count(any<Point>()));
    gives<int>(any<const Board&>().chain_size(any<Point>()));
    gives<PointSet>(any<const Board&>().chain(any<Point>()));
    gives<PointSet>(any<const Board&>().liberties(any<Point>()));
    gives<int>(any<const Board&>().prisoners(any<Color>()));
    any<Board&>().set_prisoners(any<const ByColor<int>&>());
    gives<std::optional<Point>>(any<const Board&>().ko_point(any<Color>()));
    gives<std::uint64_t>(any<const Board&>().hash());
    gives<MoveResult>(any<const Board&>().check(any<Color>(), any<Point>()));
    gives<bool>(any<const Board&>().is_legal(any<Color>(), any<Point>()));
    gives<std::uint64_t>(any<const Board&>().hash_after(any<Color>(), any<Point>()));
    gives<int>(any<const Board&>().liberties_after(any<Color>(), any<Point>()));
    gives<bool>(any<const Board&>().is_eye(any<Color>(), any<Point>()));
    any<Board&>().play(any<Color>(), any<Move>());
    any<const Board&>().for_each_stone(Point{}, [](Point) {});
    any<const Board&>().for_each_chain([](Point) {});
}

void use_diagram_header() {
    gives<char>(plain_symbol(any<const Board&>(), any<Point>()));
    gives<std::vector<std::string>>(
        draw_board(any<const Game&>(), any<const std::function<std::string(Point)>&>(),
                   any<const std::function<std::string(const std::string&)>&>()));
    gives<std::vector<std::string>>(
        draw_board(any<const Game&>(), any<const std::function<std::string(Point)>&>()));
}

void use_evaluation_header() {
    gives<Evaluation>({.policy = any<ByPoint<float>>(),
                       .ownership = any<ByPoint<float>>(),
                       .win_rate = any<float>(),
                       .lead = any<float>()});
}

void use_game_header() {
    gives<double>(default_komi);
    gives<int>(max_game_moves);
    gives<Setup>({.size = any<int>(),
                  .stones = any<ByColor<PointSet>>(),
                  .first_player = any<Color>(),
                  .handicap = any<int>(),
                  .prisoners = any<ByColor<int>>()});
    gives<bool>(any<const Setup&>() == any<Setup>());
    gives<const Game&>(Game{any<const Setup&>(), any<const Rules&>(), any<double>()});
    gives<const Game&>(Game{any<const Setup&>()});
    gives<const Setup&>(any<const Game&>().setup());
    gives<const Board&>(any<const Game&>().board());
    gives<int>(any<const Game&>().size());
    gives<const std::vector<PlayedMove>&>(any<const Game&>().moves());
    gives<int>(any<const Game&>().move_count());
    gives<const Rules&>(any<const Game&>().rules());
    gives<double>(any<const Game&>().komi());
    any<Game&>().set_rules(any<const Rules&>());
    any<Game&>().set_komi(any<double>());
    gives<Color>(any<const Game&>().to_move());
    gives<int>(any<const Game&>().compensation());
    gives<bool>(any<const Game&>().has_just_passed(any<Color>()));
    gives<bool>(any<const Game&>().is_over());
    gives<Position>(any<const Game&>().position(any<Color>()));
    gives<Setup>(any<const Game&>().flattened());
    gives<MoveResult>(any<const Game&>().check(any<Color>(), any<Move>()));
    gives<bool>(any<const Game&>().is_unobjectionable(any<Color>(), any<Point>()));
    gives<bool>(any<const Game&>().has_occurred(any<std::uint64_t>()));
    gives<MoveResult>(any<Game&>().play(any<Color>(), any<Move>()));
    gives<MoveResult>(any<Game&>().replay(any<Color>(), any<Move>()));
    gives<bool>(any<Game&>().undo());
}

void use_handicap_header() {
    gives<int>(max_fixed_handicap(any<int>()));
    gives<PointSet>(fixed_handicap(any<int>(), any<int>()));
    gives<PointSet>(spread_handicap(any<int>(), any<int>()));
    gives<PointSet>(star_points(any<int>()));
    gives<Setup>(handicap_setup(any<int>(), any<const PointSet&>()));
    gives<int>(effective_handicap(any<const Game&>()));
}

void use_ladder_header() {
    gives<Ladders>({.doomed_stones = any<PointSet>(), .attacks = any<ByColor<PointSet>>()});
    gives<Ladders>(read_ladders(any<const Board&>()));
}

void use_notation_header() {
    gives<std::optional<Color>>(parse_color(any<std::string_view>()));
    gives<std::optional<Move>>(parse_move(any<std::string_view>(), any<int>()));
    gives<std::string_view>(color_name(any<Color>()));
    gives<char>(color_letter(any<Color>()));
    gives<char>(column_letter(any<int>()));
    gives<std::string>(to_string(any<Move>()));
    gives<std::string>(to_string(any<std::span<const Move>>()));
    gives<std::string>(to_string(any<const PointSet&>(), any<std::string_view>()));
    gives<std::string>(to_string(any<const PointSet&>()));
    gives<std::string>(result_text(any<double>()));
    gives<std::string_view>(explain(any<MoveResult>()));
}

void use_point_set_header() {
    gives<Point>(any<PointSet::Iterator::value_type>());
    gives<std::ptrdiff_t>(any<PointSet::Iterator::difference_type>());
    gives<const PointSet::Iterator&>(PointSet::Iterator{});
    gives<Point>(any<const PointSet::Iterator&>().operator*());
    gives<PointSet::Iterator&>(any<PointSet::Iterator&>().operator++());
    any<PointSet::Iterator&>().operator++(any<int>());
    gives<bool>(any<const PointSet::Iterator&>() == any<std::default_sentinel_t>());
    gives<const PointSet&>(PointSet{});
    gives<const PointSet&>(PointSet{any<Point>()});
    gives<const PointSet&>(PointSet::whole_board(any<int>()));
    gives<bool>(any<const PointSet&>().contains(any<Point>()));
    any<PointSet&>().insert(any<Point>());
    any<PointSet&>().erase(any<Point>());
    gives<bool>(any<const PointSet&>().empty());
    gives<int>(any<const PointSet&>().size());
    gives<Point>(any<const PointSet&>().first());
    gives<bool>(any<const PointSet&>().intersects(any<const PointSet&>()));
    gives<bool>(any<const PointSet&>().is_within(any<const PointSet&>()));
    gives<PointSet>(any<const PointSet&>().dilated());
    gives<PointSet>(any<const PointSet&>().reachable_from(any<const PointSet&>()));
    gives<bool>(any<const PointSet&>().connects(any<const PointSet&>()));
    gives<PointSet&>(any<PointSet&>().operator|=(any<const PointSet&>()));
    gives<PointSet&>(any<PointSet&>().operator&=(any<const PointSet&>()));
    gives<PointSet&>(any<PointSet&>().operator-=(any<const PointSet&>()));
    gives<bool>(any<const PointSet&>() == any<PointSet>());
    gives<PointSet::Iterator>(any<const PointSet&>().begin());
    gives<std::default_sentinel_t>(PointSet::end());
    any<const PointSet&>().for_each_component([](const PointSet&) {});
    gives<PointSet>((any<PointSet>() | any<PointSet>()) - (any<PointSet>() & any<PointSet>()));
}

void use_position_header() {
    gives<Position>({.board = any<Board>(),
                     .to_move = any<Color>(),
                     .komi = any<double>(),
                     .counting = any<Counting>(),
                     .recent_moves = any<std::array<Move, 3>>()});
    any<Position&>().play(any<Move>());
    any<Position&>().give_move_to(any<Color>());
    gives<double>(any<const Position&>().area_komi());
}

void use_random_header() {
    gives<std::uint64_t>(mix_bits(any<std::uint64_t>()));
    gives<const Random&>(Random{any<std::uint64_t>()});
    gives<std::uint64_t>(any<Random&>().next());
    gives<int>(any<Random&>().below(any<int>()));
    gives<double>(any<Random&>().uniform());
}

void use_regions_header() {
    gives<std::vector<PointSet>>(enclosed_regions(any<const Board&>(), any<Color>()));
    gives<PointSet>(pass_alive_area(any<const Board&>(), any<Color>()));
    gives<PointSet>(
        pass_alive_area(any<const Board&>(), any<Color>(), any<std::span<const PointSet>>()));
    gives<ByColor<PointSet>>(
        surrounded_points(any<const PointSet&>(), any<const ByColor<PointSet>&>()));
    gives<ByColor<PointSet>>(literal_area(any<const Board&>()));
}

void use_rules_header() {
    has_values({Counting::area, Counting::territory});
    has_values(
        {Repetition::simple_ko, Repetition::positional_superko, Repetition::situational_superko});
    has_values(
        {HandicapBonus::none, HandicapBonus::per_stone, HandicapBonus::per_stone_after_first});
    gives<Rules>({.name = any<std::string_view>(),
                  .counting = any<Counting>(),
                  .repetition = any<Repetition>(),
                  .handicap_bonus = any<HandicapBonus>(),
                  .allows_suicide = any<bool>(),
                  .removes_dead_stones = any<bool>()});
    gives<int>(any<const Rules&>().compensation(any<int>()));
    gives<bool>(any<const Rules&>() == any<Rules>());
    gives<std::span<const Rules>>(all_rules());
    gives<std::optional<Rules>>(find_rules(any<std::string_view>()));
}

void use_symmetry_header() {
    gives<int>(Symmetry::count);
    gives<const Symmetry&>(Symmetry{});
    gives<const Symmetry&>(Symmetry{any<int>()});
    gives<Point>(any<const Symmetry&>().apply(any<Point>(), any<int>()));
}

void use_types_header() {
    gives<int>(min_board_size);
    gives<int>(max_board_size);
    gives<int>(max_board_area);
    has_values({Color::black, Color::white});
    gives<Color>(both_colors[1]);
    gives<Color>(opponent(any<Color>()));
    gives<int>(sign(any<Color>()));
    gives<int>(Point::stride);
    gives<int>(Point::grid_size);
    gives<const Point&>(Point{});
    gives<Point>(Point::at(any<int>(), any<int>()));
    gives<Point>(Point::from_index(any<int>()));
    gives<int>(any<const Point&>().index());
    gives<int>(any<const Point&>().column());
    gives<int>(any<const Point&>().row());
    gives<std::array<Point, 4>>(any<const Point&>().neighbors());
    gives<std::array<Point, 4>>(any<const Point&>().diagonals());
    gives<bool>(any<const Point&>() == any<Point>());
    gives<const Move&>(Move{});
    gives<const Move&>(Move{any<Point>()});
    gives<Move>(Move::pass());
    gives<bool>(any<const Move&>().is_pass());
    gives<Point>(any<const Move&>().point());
    gives<bool>(any<const Move&>() == any<Move>());
    gives<PlayedMove>({.color = any<Color>(), .move = any<Move>()});
    gives<bool>(any<const PlayedMove&>() == any<PlayedMove>());
    has_values({MoveResult::ok, MoveResult::occupied, MoveResult::suicide, MoveResult::ko,
                MoveResult::superko, MoveResult::game_too_long});
    gives<int&>(any<ByColor<int>&>()[Color::black]);
    gives<int&>(any<ByPoint<int>&>()[Point{}]);
    gives<std::span<int>>(any<ByPoint<int>&>().first(Point{}));
    any<ByPoint<int>&>().fill(0);
}

void use_weighted_draw_header() {
    gives<const WeightedDraw&>(WeightedDraw{any<Random&>()});
    gives<bool>(any<WeightedDraw&>().takes(any<double>()));
}

} // namespace kosumi
