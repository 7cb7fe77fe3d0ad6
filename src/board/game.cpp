#include "kosumi/board/game.hpp"

#include "kosumi/support/error.hpp"

namespace kosumi {
namespace {

constexpr std::size_t checkpoint_interval = 32;

Board starting_board(const Setup& setup) {
    Board board{setup.size};
    for (const Color color : both_colors) {
        for (const Point stone : setup.stones[color]) board.play(color, stone);
    }
    for (const Color color : both_colors) {
        if (board.stones(color) != setup.stones[color]) {
            throw InputError{"some setup stones have no liberties"};
        }
    }
    board.set_prisoners(setup.prisoners);
    return board;
}

} // namespace

int opening_black_stones(std::span<const PlayedMove> moves) {
    int stones = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto [color, move] = moves[i];
        if (color == Color::black) {
            stones += move.is_pass() ? 0 : 1;
        } else if (i + 1 < moves.size() && moves[i + 1].color == Color::white) {
            return 0;
        } else if (!move.is_pass()) {
            // Some servers have White pass between the handicap stones, so only a stone ends them.
            break;
        }
    }
    return stones;
}

Game::Game(const Setup& setup, const Rules& rules, double komi)
    : setup_{setup}, rules_{rules}, komi_{komi}, board_{starting_board(setup)} {
    checkpoints_.push_back(board_);
    ++occurrences_[board_.hash()][setup.first_player];
}

Color Game::to_move() const {
    return moves_.empty() ? setup_.first_player : opponent(moves_.back().color);
}

int Game::handicap() const {
    if (setup_.handicap > 0 || setup_.stones != ByColor<PointSet>{}) return setup_.handicap;
    const int stones = opening_black_stones(moves_);
    return stones >= 2 ? stones : 0;
}

bool Game::has_just_passed(Color color) const {
    return !moves_.empty() && moves_.back() == PlayedMove{color, Move::pass()};
}

bool Game::is_over() const {
    return moves_.size() >= 2 && moves_.back().move.is_pass() &&
           moves_[moves_.size() - 2] == PlayedMove{to_move(), Move::pass()};
}

Position Game::position(Color to_move) const {
    Position position{
        .board = board_, .to_move = to_move, .komi = komi_ + compensation(), .rules = rules_};
    Color expected = opponent(to_move);
    for (std::size_t age = 0; age < std::min(position.recent_moves.size(), moves_.size()); ++age) {
        const PlayedMove& played = moves_[moves_.size() - 1 - age];
        if (played.color != expected) break;
        position.recent_moves[position.known_moves++] = played.move;
        expected = opponent(expected);
        if (age >= position.earlier_stones.size()) continue;
        const Board earlier = board_after(moves_.size() - 1 - age);
        for (const Color color : both_colors)
            position.earlier_stones[age][color] = earlier.stones(color);
    }
    if (rules_.repetition == Repetition::simple_ko) return position;
    for (const Point point : board_.empty_points()) {
        if (check(to_move, point) == MoveResult::superko) position.repeating_points.insert(point);
    }
    return position;
}

Board Game::board_after(std::size_t move_count) const {
    Board board = checkpoints_[move_count / checkpoint_interval];
    for (std::size_t i = move_count - move_count % checkpoint_interval; i < move_count; ++i)
        board.play(moves_[i].color, moves_[i].move);
    return board;
}

Setup Game::flattened() const {
    Setup setup = setup_;
    setup.first_player = to_move();
    setup.handicap = handicap();
    for (const Color color : both_colors) {
        setup.stones[color] = board_.stones(color);
        setup.prisoners[color] = board_.prisoners(color);
    }
    return setup;
}

MoveResult Game::check(Color color, Move move) const {
    if (move_count() >= max_game_moves) return MoveResult::game_too_long;
    if (move.is_pass()) return MoveResult::ok;
    const MoveResult result = board_.check(color, move.point());
    if (result != MoveResult::ok && (result != MoveResult::suicide || !rules_.allows_suicide)) {
        return result;
    }
    const std::uint64_t hash = board_.hash_after(color, move.point());
    // The suicide of a lone stone changes nothing, and no rule set allows it.
    if (hash == board_.hash()) return MoveResult::suicide;
    const auto earlier = occurrences_.find(hash);
    if (earlier == occurrences_.end() || rules_.repetition == Repetition::simple_ko) {
        return MoveResult::ok;
    }
    const bool repeats =
        rules_.repetition == Repetition::positional_superko || earlier->second[opponent(color)] > 0;
    return repeats ? MoveResult::superko : MoveResult::ok;
}

PointSet Game::legal_among(Color color, const PointSet& points) const {
    PointSet legal;
    for (const Point point : points) {
        if (check(color, point) == MoveResult::ok) legal.insert(point);
    }
    return legal;
}

bool Game::is_legal_under_all_rules(Color color, Point point) const {
    return board_.is_legal(color, point) && !has_occurred(board_.hash_after(color, point));
}

int Game::occurrences_in_run(std::uint64_t board_hash, Color to_move) const {
    if (!rules_.voids_cycles() || !has_occurred(board_hash)) return 0;
    int count = 0;
    Color expected = opponent(this->to_move());
    for (std::size_t i = moves_.size(); i-- > 0; expected = opponent(expected)) {
        if (moves_[i].color != expected || moves_[i].move.is_pass()) break;
        if (expected == to_move && earlier_boards_[i] == board_hash) ++count;
    }
    return count;
}

bool Game::closes_cycle(Color color, Point point) const {
    return color == to_move() && board_.is_legal(color, point) &&
           occurrences_in_run(board_.hash_after(color, point), opponent(color)) > 0;
}

MoveResult Game::play(Color color, Move move) {
    const MoveResult result = check(color, move);
    if (result == MoveResult::ok) apply(color, move);
    return result;
}

MoveResult Game::replay(Color color, Move move) {
    if (move_count() >= max_game_moves) return MoveResult::game_too_long;
    if (!move.is_pass() && !board_.is_empty(move.point())) return MoveResult::occupied;
    apply(color, move);
    return MoveResult::ok;
}

void Game::apply(Color color, Move move) {
    earlier_boards_.push_back(board_.hash());
    board_.play(color, move);
    moves_.push_back({color, move});
    ++occurrences_[board_.hash()][opponent(color)];
    if (moves_.size() % checkpoint_interval == 0) checkpoints_.push_back(board_);
}

bool Game::undo() {
    if (moves_.empty()) return false;
    ByColor<int>& counts = occurrences_[board_.hash()];
    --counts[to_move()];
    if (counts == ByColor<int>{}) occurrences_.erase(board_.hash());
    if (moves_.size() % checkpoint_interval == 0) checkpoints_.pop_back();
    moves_.pop_back();
    earlier_boards_.pop_back();
    board_ = board_after(moves_.size());
    return true;
}

} // namespace kosumi
