// In real games a big group seldom dies, so a network trained on them takes size for life. Here one
// side keeps attacking a big group while the other mostly plays elsewhere, until the network is in
// doubt.

#include "kosumi/board/weighted_draw.hpp"
#include "kosumi/nn/features.hpp"
#include "kosumi/nn/group_features.hpp"
#include "move_codes.hpp"
#include "own_network.hpp"

namespace kosumi::training {
namespace {

constexpr double temperature = 0.6;
constexpr float least_policy = 1e-7F;
constexpr double answered_share = 0.25;

double mean_life(const Position& position, const Evaluation& evaluation, const PointSet& stones) {
    double life = 0;
    for (const Point stone : stones) {
        life += position.board.has(position.to_move, stone) ? evaluation.ownership[stone]
                                                            : -evaluation.ownership[stone];
    }
    return life / stones.size();
}

/// Stones of unsure fate, weighted by their group's size and lack of eyes. Where this is high, the
/// network misjudges a group about ten times as often as elsewhere.
double doubt(const Position& position, const Evaluation& evaluation) {
    const nn::GroupPlanes planes = nn::describe_groups(position, {});
    double sum = 0;
    for (const Point stone : position.board.stones()) {
        const int side = position.board.has(position.to_move, stone) ? 0 : nn::group_planes / 2;
        const double ownership = evaluation.ownership[stone];
        sum += std::sqrt(1 - std::min(1.0, ownership * ownership)) *
               planes[stone][side + nn::group_size_plane] *
               planes[stone][side + nn::lack_of_eyes_plane];
    }
    return sum / (nn::input_unit * nn::input_unit);
}

/// The stones of a living group of the mover's opponent; the bigger and more cramped, the likelier.
PointSet pick_victim(const Position& position, const Evaluation& evaluation, Random& random) {
    const Board& board = position.board;
    const PointSet& stones = board.stones(opponent(position.to_move));
    PointSet held;
    for (const Point point : board.points()) {
        if (evaluation.ownership[point] < 0) held.insert(point);
    }
    PointSet victim;
    WeightedDraw draw{random};
    held.for_each_component([&](const PointSet& group) {
        const double count = (group & stones).size();
        const double room = (group - stones).size();
        if (3 * count < board.size().mean_side() || room > 8 + count / 2) return;
        const double weight = count * count / (8 + room * room);
        if (draw.takes(weight)) victim = group & stones;
    });
    return victim;
}

} // namespace

/// The mover attacks, for at most `longest` moves of both sides. Returns the length of `line`,
/// which is 0 if the attack raised too little doubt.
extern "C" int kosumi_siege(BoardSize size, const std::int16_t* moves, int move_count,
                            int white_to_move, float komi, int seed, int longest,
                            std::int16_t* line) {
    Position position = decode_position(size, moves, move_count, white_to_move, komi);
    const Board& board = position.board;
    const Color attacker = position.to_move;
    Random random{static_cast<std::uint64_t>(seed)};
    Evaluation evaluation = own_evaluation(position, random);
    PointSet victim = pick_victim(position, evaluation, random);
    const double enough_doubt = (0.16 + 0.14 * random.uniform()) * std::pow(size.area(), 0.75);
    if (doubt(position, evaluation) < enough_doubt / 3) return 0;
    int length = 0;
    while (length < longest && !victim.empty() && mean_life(position, evaluation, victim) > -0.8) {
        const PointSet empty = board.empty_points();
        const PointSet scene = (victim.dilated() & empty).dilated() & empty;
        PointSet choices = scene;
        if (position.to_move != attacker && random.uniform() >= answered_share) {
            choices = empty - scene;
        }
        const Move move = sample_policy(evaluation, choices, temperature, least_policy, random);
        line[length++] = encode_move(position.to_move, move, size);
        position.play(move);
        victim &= board.stones(opponent(attacker));
        evaluation = own_evaluation(position, random);
        if (doubt(position, evaluation) >= enough_doubt) return length;
    }
    return 0;
}

} // namespace kosumi::training
