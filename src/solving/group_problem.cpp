#include "group_problem.hpp"

#include "kosumi/solving/groups.hpp"

namespace kosumi::solving {
namespace {

using reading::Outcome;

/// About a third of a second for the position, and some more for the network's favourites.
constexpr std::int64_t steps_for_position = 300'000;
constexpr std::int64_t steps_per_favourite = 50'000;
constexpr std::size_t most_favourites = 5;

/// Stones are killed if they had some eye space, and otherwise just captured.
bool has_eye_space(const Board& board, const PointSet& group) {
    const PointSet& enemies = board.stones(opponent(board.color_at(group.first())));
    const PointSet liberties = group.dilated() & board.empty_points();
    return group.size() >= 4 &&
           (liberties.size() >= 5 || (liberties - enemies.dilated()).size() >= 2);
}

/// Who first takes a ko in this line.
std::optional<Color> first_to_take_ko(Board board, Color mover, std::span<const Move> line) {
    for (const Move move : line) {
        if (!move.is_pass() && !board.is_legal(mover, move.point())) break;
        board.play(mover, move);
        if (board.ko_point(opponent(mover))) return mover;
        mover = opponent(mover);
    }
    return std::nullopt;
}

} // namespace

float mean_over(const PointSet& points, const ByPoint<float>& values) {
    float sum = 0;
    for (const Point point : points) sum += values[point];
    return sum / static_cast<float>(points.size());
}

Solution GroupProblem::judge() const {
    constexpr float clear = 0.4F;
    const Prospect& best = ranking_.front();
    const float ownership = mean_over(board_.chain(target_), best.ownership);
    Achievement achievement = ownership > 0 ? success() : Achievement::fails;
    const std::optional<Color> taker = first_to_take_ko(board_, mover_, best.line);
    if (std::abs(ownership) < clear && taker) achievement = Achievement::ko;
    return {.achievement = achievement,
            .target = target_,
            .takes_ko_first = taker == mover_,
            .line = best.line};
}

std::optional<Solution> GroupProblem::prove() const {
    const std::optional<reading::Enclosure> enclosure = enclose_group(board_, group_, target_);
    if (!enclosure || !will_stand(enclosure->walls)) return std::nullopt;
    reading::Fight fight{board_, *enclosure};
    std::int64_t budget = steps_for_position;
    const reading::Reading best = fight.read(board_, mover_, budget);
    if (best.outcome == Outcome::unknown) return std::nullopt;
    Solution solution{.achievement = achievement_of(best.outcome),
                      .target = target_,
                      .is_proved = true,
                      .takes_ko_first = best.mover_wins_ko,
                      .line = best.line};
    if (solution.achievement == Achievement::fails) {
        solution.line = ranking_.front().line;
        return solution;
    }
    budget = steps_per_favourite;
    solution.is_settled = fight.read(board_, opponent(mover_), budget).outcome == best.outcome;
    for (const Prospect& favourite : ranking_.first(std::min(most_favourites, ranking_.size()))) {
        const Move move = favourite.line.front();
        if (move == solution.move()) break;
        // To the fight, a move outside its zone is a pass.
        Board next = board_;
        next.play(mover_, enclosure->zone.contains(move.point()) ? move : Move::pass());
        budget = steps_per_favourite;
        const reading::Reading after = fight.read(next, opponent(mover_), budget);
        if (after.outcome == Outcome::unknown && &favourite == &ranking_.front() &&
            judge().achievement == solution.achievement) {
            // It may do the same in a better way, and nothing speaks against it.
            return std::nullopt;
        }
        if (after.outcome != best.outcome || (best.mover_wins_ko && after.mover_wins_ko)) continue;
        solution.line = after.line;
        solution.line.insert(solution.line.begin(), move);
        break;
    }
    return solution;
}

/// Reading takes the walls to be safe, so it is of no use if the network expects one to fall.
bool GroupProblem::will_stand(const PointSet& walls) const {
    constexpr float lost = -0.3F;
    bool stands = true;
    board_.for_each_chain([&](Point head) {
        if (!walls.contains(head)) return;
        const float for_mover = mean_over(board_.chain(head), ranking_.front().ownership);
        stands = stands && (board_.has(mover_, head) ? for_mover : -for_mover) > lost;
    });
    return stands;
}

Achievement GroupProblem::success() const {
    if (defends_) return Achievement::lives;
    return has_eye_space(board_, group_) ? Achievement::kills : Achievement::captures;
}

Achievement GroupProblem::achievement_of(Outcome outcome) const {
    if (outcome == Outcome::ko) return Achievement::ko;
    if (outcome == Outcome::seki) return Achievement::seki;
    return (outcome == Outcome::alive) == defends_ ? success() : Achievement::fails;
}

} // namespace kosumi::solving
