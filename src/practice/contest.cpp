#include "contest.hpp"

#include "kosumi/board/random.hpp"
#include "kosumi/solving/nearness.hpp"

#include <utility>

namespace kosumi::practice {
namespace {

/// A group that is shut in by the enemy alone, and has some room inside for eyes.
std::optional<reading::Enclosure> eye_fight_at(const Board& board, Point head) {
    constexpr int most_empty_points = 12;
    constexpr int fewest_stones = 5;
    // With more, the fight is a capturing race.
    constexpr int most_enemies_inside = 3;
    const Color owner = board.color_at(head);
    if (board.chain_size(head) < 4 || board.liberty_count(head) < 2) return std::nullopt;
    const PointSet& enemies = board.stones(opponent(owner));
    std::optional<reading::Enclosure> enclosure =
        reading::enclose(board, head, enemies, most_empty_points);
    if (!enclosure || !enclosure->walls.is_within(enemies)) return std::nullopt;
    // Reading would lose sight of an attacking chain that runs out of the zone.
    const PointSet runs = ((enclosure->zone & enemies).dilated() & board.empty_points()).dilated();
    if (runs.intersects(board.empty_points() - enclosure->zone)) return std::nullopt;
    const PointSet group = enclosure->zone & board.stones(owner);
    const PointSet inside = (group.dilated() & board.empty_points()) - enclosure->walls.dilated();
    if ((enclosure->zone & enemies).size() > most_enemies_inside || group.size() < fewest_stones ||
        inside.size() < 2 || board.head(board.stone_of_biggest_chain(group)) != head) {
        return std::nullopt;
    }
    return enclosure;
}

/// Two chains of one colour that nearly touch, with an enemy stone close to the gap.
bool is_cutting_shape(const Board& board, Point first, Point second) {
    const Color owner = board.color_at(first);
    if (!board.has(owner, second) || board.chain_size(first) < 2 || board.chain_size(second) < 2 ||
        board.liberty_count(first) < 2 || board.liberty_count(second) < 2) {
        return false;
    }
    const PointSet gap = board.liberties(first).dilated() & board.liberties(second);
    return (board.liberties(first) & board.liberties(second)).size() <= 1 &&
           gap.dilated().intersects(board.stones(opponent(owner)));
}

} // namespace

std::optional<Contest> Contest::for_life(const Board& board, Point stone) {
    const std::optional<reading::Enclosure> enclosure = eye_fight_at(board, board.head(stone));
    if (!enclosure) return std::nullopt;
    Contest contest{Kind::life, board, stone, stone};
    contest.enclosure_ = enclosure;
    return contest;
}

std::vector<Contest> Contest::all_on(const Board& board) {
    std::vector<Contest> contests;
    board.for_each_chain([&](Point head) {
        if (std::optional<Contest> contest = for_life(board, head))
            contests.push_back(std::move(*contest));
        if (board.liberty_count(head) <= 2) contests.push_back({Kind::capture, board, head, head});
        board.for_each_chain([&](Point other) {
            if (other.index() > head.index() && is_cutting_shape(board, head, other))
                contests.push_back({Kind::connection, board, head, other});
        });
    });
    return contests;
}

std::optional<Contest> Contest::after(PlayedMove extra) const {
    if (extra.move.is_pass() || !board_.is_legal(extra.color, extra.move.point()))
        return std::nullopt;
    Board board = board_;
    board.play(extra.color, extra.move);
    if (!stones().is_within(board.stones()) || board.ko_point(opponent(extra.color)))
        return std::nullopt;
    if (kind_ == Kind::life) return for_life(board, stone_);
    return Contest{kind_, board, stone_, partner_};
}

PointSet Contest::surroundings() const {
    return solving::within_steps(board_, stones(), 2) |
           (enclosure_ ? enclosure_->zone : PointSet{});
}

std::uint64_t Contest::key() const {
    std::uint64_t key = mix_bits(static_cast<std::uint64_t>(kind_));
    const PointSet near = surroundings();
    for (const PointSet& points :
         {stones(), near & board_.stones(Color::black), near & board_.stones(Color::white)}) {
        for (const Point point : points) key = mix_bits(key + point.index());
        key = mix_bits(key);
    }
    return key;
}

std::optional<reading::Decision> Contest::read_life(const Board& board, Color mover,
                                                    std::int64_t& budget) {
    using reading::Claim;
    constexpr auto threats = reading::KoThreats::opponent;
    constexpr std::size_t longest_line = 6;
    // A step of the proof-number search takes as long as this many of a pursuit.
    constexpr std::int64_t cost_of_step = 4;
    if (!fight_) {
        fight_.emplace(board_, enclosure_.value());
        budget -= 100 * cost_of_step;
    }
    for (const Claim claim : {Claim::lives, Claim::dies}) {
        std::int64_t steps = std::max<std::int64_t>(0, budget / cost_of_step);
        budget -= cost_of_step * steps;
        const std::optional<bool> holds =
            fight_->proves(claim, threats, board, mover, steps, steps);
        budget += cost_of_step * steps;
        if (holds != true) continue;
        std::vector<Move> line = fight_->main_line(claim, threats, board, mover);
        line.resize(std::min(line.size(), longest_line));
        return reading::Decision{claim == Claim::lives ? owner() : opponent(owner()), line};
    }
    return std::nullopt;
}

std::optional<reading::Decision> Contest::read_on(const Board& board, Color mover,
                                                  std::int64_t& budget) {
    std::optional<reading::Decision> decision =
        kind_ == Kind::life ? read_life(board, mover, budget)
        : kind_ == Kind::capture
            ? reading::read_capture(board, owner(), stone_, mover, budget)
            : reading::read_connection(board, owner(), stone_, partner_, mover, budget);
    if (decision) {
        std::vector<Move>& line = decision->line;
        line.erase(std::find(line.begin(), line.end(), Move::pass()), line.end());
    }
    return decision;
}

std::optional<reading::Decision> Contest::read(Color mover, std::int64_t& budget) {
    return read_on(board_, mover, budget);
}

std::optional<reading::Decision> Contest::read_after(Color mover, Move move, std::int64_t& budget) {
    Board next = board_;
    // To a fight for life, a move outside its zone is a pass.
    if (!enclosure_ || enclosure_->zone.contains(move.point())) next.play(mover, move);
    if (next.ko_point(opponent(mover)) && surroundings().contains(move.point()))
        return std::nullopt;
    std::optional<reading::Decision> decision = read_on(next, opponent(mover), budget);
    if (!decision) return std::nullopt;
    // A cut that leaves a way round is too close a call to be set as an answer.
    if (kind_ == Kind::connection && mover != owner() && decision->winner == mover &&
        !reading::are_far_apart(next, owner(), stone_, partner_)) {
        return std::nullopt;
    }
    decision->line.insert(decision->line.begin(), move);
    return decision;
}

/// A net's stone stands apart, in front of both ways out.
bool Contest::is_net_point(Point point) const {
    const PointSet liberties = board_.liberties(stone_);
    const bool is_off_the_edge = liberties.dilated().is_within(board_.points());
    return liberties.size() == 2 && !liberties.contains(point) && is_off_the_edge &&
           liberties.is_within(solving::within_square(board_, PointSet{point}, 1));
}

std::vector<Move> Contest::net(std::int64_t& budget) {
    const Color attacker = opponent(owner());
    for (const Point point : board_.liberties(stone_).dilated() & board_.empty_points()) {
        if (!is_net_point(point) || !board_.is_legal(attacker, point)) continue;
        const std::optional<reading::Decision> decision = read_after(attacker, point, budget);
        if (decision && decision->winner == attacker) return decision->line;
    }
    return {};
}

Theme Contest::capturing_theme(std::span<const Move> line) const {
    constexpr std::size_t shortest_ladder = 7;
    if (line.size() == 3 && line[2] == line[0]) return Theme::snapback;
    if (is_net_point(line[0].point())) return Theme::net;
    Board board = board_;
    Color color = opponent(owner());
    for (const Move move : line.first(line.size() - 1)) {
        if (color == owner() && board.liberties(stone_) != PointSet{move.point()})
            return Theme::capture;
        board.play(std::exchange(color, opponent(color)), move);
    }
    return line.size() >= shortest_ladder ? Theme::ladder : Theme::capture;
}

std::vector<Theme> Contest::possible_themes() const {
    if (kind_ == Kind::life) return {Theme::live, Theme::kill};
    if (kind_ == Kind::connection) return {Theme::connect, Theme::cut};
    if (board_.liberty_count(stone_) == 1) return {Theme::escape, Theme::capture};
    return {Theme::escape, Theme::capture, Theme::ladder, Theme::net, Theme::snapback};
}

Theme Contest::theme(Color pupil, std::span<const Move> line) const {
    const bool is_owner = pupil == owner();
    if (kind_ == Kind::life) return is_owner ? Theme::live : Theme::kill;
    if (kind_ == Kind::connection) return is_owner ? Theme::connect : Theme::cut;
    return is_owner ? Theme::escape : capturing_theme(line);
}

} // namespace kosumi::practice
