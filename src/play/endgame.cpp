#include "kosumi/play/endgame.hpp"

#include "kosumi/scoring/estimate.hpp"
#include "kosumi/scoring/forced_connections.hpp"
#include "kosumi/scoring/unproven.hpp"

#include <cmath>

namespace kosumi::play {
namespace {

using search::Ban;
using search::Report;

/// Leads from different searches disagree by about this much.
constexpr double lead_noise = 1.5;
/// How much worse than a pass a move may look, if there is another reason to play it.
constexpr double affordable_loss = 4 * lead_noise;
/// Ownership runs from -1 to 1, so this is a point changing hands more often than not.
constexpr float change_of_hands = 1.0F;

class Endgame {
    using Kind = Unfinished::Kind;

public:
    Endgame(const Game& game, const MoveRequest& request, const Report& report,
            const scoring::Status& status, const Probe& probe, double proved_shift)
        : game_{game}, board_{game.board()}, me_{request.color}, enemy_{opponent(me_)},
          cleans_up_{request.cleans_up}, answers_pass_{game.has_just_passed(enemy_)},
          report_{report}, best_{report.moves.front()}, status_{status},
          count_{scoring::count_game(game, status)}, probe_{probe}, proved_shift_{proved_shift} {
        if (game.rules().counting == Counting::territory)
            forcing_points_ = scoring::forcing_neutral_points(board_, status, me_);
    }

    Decision decide() const {
        const PointSet neutral = useful_neutral_points();
        if (neutral.contains(best_.move.point())) {
            const Move move = forcing_move_before(best_.move).value_or(best_.move);
            return play(move, neutral_reason(move));
        }

        // What the opponent could do with a free move, and what we can do with ours.
        const Report threat = probe_(enemy_, {Ban::of_pass(enemy_)});
        const PointSet at_stake = points_at_stake(threat);
        const PointSet near_stake = at_stake.dilated().dilated() & board_.empty_points();
        if (near_stake.contains(best_.move.point()) && best_.lead > -threat.lead - lead_noise) {
            return play(best_.move, stake_reason(at_stake));
        }
        if (const auto move = best_among(neutral | near_stake, -threat.lead - lead_noise)) {
            if (best_.lead > move->lead + lead_noise) return play(best_.move, {Kind::bigger_move});
            return play(move->move, neutral.contains(move->move.point())
                                        ? neutral_reason(move->move)
                                        : stake_reason(at_stake));
        }
        // Reading has shown this gain, which is smaller than the noise between two searches.
        if (const auto move = best_among(forcing_points_, -threat.lead - affordable_loss)) {
            return play(move->move, neutral_reason(move->move));
        }
        if (const auto move = cleanup_move(-threat.lead)) {
            return play(*move, {Kind::dead_stones});
        }
        if (const auto move = fighting_move(-threat.lead)) {
            return play(*move, {Kind::unproven_death});
        }
        if (would_throw_away_win()) return play(best_.move, {Kind::false_count});
        return play(Move::pass(), {});
    }

private:
    Decision play(Move move, Unfinished unfinished) const {
        return {.move = move, .report = report_, .unfinished = unfinished};
    }

    bool touches(Color color, Point point) const {
        return PointSet{point}.dilated().intersects(board_.stones(color) - status_.dead);
    }

    /// Neutral regions in which a stone would fence off territory.
    PointSet open_borders() const {
        PointSet inner;
        for (const Point point : count_.neutral) {
            if (!touches(me_, point) || !touches(enemy_, point)) inner.insert(point);
        }
        return count_.neutral.reachable_from(inner);
    }

    PointSet useful_neutral_points() const {
        // Under territory rules plain neutral points are filled by custom, but are no reason to
        // refuse a pass. Those that force a connection are worth a point.
        const bool is_worthless = answers_pass_ && game_.rules().counting == Counting::territory;
        const PointSet candidates =
            is_worthless ? open_borders() | forcing_points_ : count_.neutral;
        PointSet useful;
        for (const Point point : candidates& board_.empty_points()) {
            if (board_.liberties_after(me_, point) >= 2) useful.insert(point);
        }
        return useful;
    }

    /// A plain neutral point can wait, whereas the opponent may take one that forces a connection.
    std::optional<Move> forcing_move_before(Move neutral) const {
        if ((forcing_points_ | open_borders()).contains(neutral.point())) return std::nullopt;
        const auto move = best_among(forcing_points_, best_.lead - lead_noise);
        return move ? std::optional{move->move} : std::nullopt;
    }

    PointSet points_at_stake(const Report& threat) const {
        PointSet at_stake;
        for (const Point point : scoring::owned_points(board_, status_, count_, me_)) {
            if (1 + threat.ownership[point] > change_of_hands) at_stake.insert(point);
        }
        for (const Point point : scoring::owned_points(board_, status_, count_, enemy_)) {
            if (1 + report_.ownership[point] > change_of_hands) at_stake.insert(point);
        }
        return at_stake;
    }

    std::optional<search::MoveReport> best_among(const PointSet& points, double least_lead) const {
        if (points.empty()) return std::nullopt;
        const Report report = probe_(me_, {Ban::of_all_but(me_, points)});
        if (report.moves.empty() || report.moves.front().lead < least_lead) return std::nullopt;
        return report.moves.front();
    }

    std::optional<Move> cleanup_move(double lead_after_pass) const {
        PointSet dead = status_.dead & board_.stones(enemy_);
        if (!game_.rules().removes_dead_stones) {
            for (const Point stone : board_.stones(enemy_)) {
                if (report_.ownership[stone] > 0) dead.insert(stone);
            }
        } else if (!cleans_up_) {
            return std::nullopt;
        }
        // Liberties first. Only if none can be filled yet, an approach move nearby.
        const double least_lead = lead_after_pass - affordable_loss;
        const PointSet liberties = dead.dilated() & board_.empty_points();
        auto move = best_among(liberties, least_lead);
        if (!move)
            move = best_among(liberties.dilated().dilated() & board_.empty_points(), least_lead);
        if (!move && !dead.empty()) return best_.move;
        return move ? std::optional{move->move} : std::nullopt;
    }

    /// The network gives up on a group long before a beginner would, and is sometimes wrong. Once
    /// the opponent has passed, it is too late to insist.
    std::optional<Move> fighting_move(double lead_after_pass) const {
        const bool could_cost_the_game =
            game_.rules().counting == Counting::territory && std::abs(count_.black_margin()) <= 1;
        if (answers_pass_ || could_cost_the_game) return std::nullopt;
        const PointSet groups = scoring::unproven_groups(board_, status_.dead);
        const auto move = best_among(groups.dilated().dilated() & board_.empty_points(),
                                     lead_after_pass - affordable_loss);
        return move ? std::optional{move->move} : std::nullopt;
    }

    bool would_throw_away_win() const {
        const double margin = sign(me_) * count_.black_margin();
        return margin <= 0 && best_.win_rate > 0.8 &&
               best_.lead + proved_shift_ > std::max(0.0, margin + lead_noise);
    }

    Unfinished neutral_reason(Move move) const {
        const Point point = move.point();
        if (open_borders().contains(point)) return {Kind::open_border, point};
        return {forcing_points_.contains(point) ? Kind::forced_connection : Kind::neutral_point,
                point};
    }

    static Unfinished stake_reason(const PointSet& at_stake) {
        return {Kind::unsettled, at_stake.first()};
    }

    const Game& game_;
    const Board& board_;
    Color me_;
    Color enemy_;
    bool cleans_up_;
    bool answers_pass_;
    const Report& report_;
    const search::MoveReport& best_;
    scoring::Status status_;
    scoring::Count count_;
    const Probe& probe_;
    /// What reading adds to the lead that the search sees.
    double proved_shift_;
    /// The neutral points that cost the opponent a point of territory.
    PointSet forcing_points_;
};

} // namespace

Decision decide_endgame(const Game& game, const MoveRequest& request, const Report& report,
                        const scoring::Status& status, const Probe& probe) {
    // The searches below know what reading has proved, and never throw a seki away.
    const PointSet& losing_moves = status.seki_losing_moves[request.color];
    const Probe informed = [&](Color color, std::vector<Ban> bans) {
        if (!status.seki_losing_moves[color].empty())
            bans.push_back({color, status.seki_losing_moves[color]});
        Report result = probe(color, std::move(bans));
        result.ownership = scoring::corrected(result, status).ownership;
        return result;
    };
    Report own = scoring::corrected(report, status);
    std::erase_if(own.moves, [&](const search::MoveReport& move) {
        return losing_moves.contains(move.move.point());
    });
    if (own.moves.empty()) return {.move = Move::pass(), .report = report};
    return Endgame{game, request, own, status, informed, own.lead - report.lead}.decide();
}

Decision decide_endgame(const Game& game, const MoveRequest& request, const Report& report,
                        scoring::Scorer& scorer, const Probe& probe, const Deadline& deadline) {
    // Half of the time is kept for the probes that follow.
    const auto thorough_status = [&] {
        return scorer.status_within(game, deadline.seconds_left() / 2);
    };
    // Reading is too slow for every move of a fast game. It is needed before a pass, and before a
    // move that leaves its stones so few liberties that it could lose a seki.
    if (!request.cleans_up && !game.has_just_passed(opponent(request.color))) {
        const scoring::Status guess =
            scoring::judge_stones(game.board(), game.rules(), scorer.evaluator(),
                                  scoring::Care::quick, deadline.seconds_left() / 2);
        Decision decision = decide_endgame(game, request, report, guess, probe);
        const Move move = decision.move;
        if (!move.is_pass() && game.board().liberties_after(request.color, move.point()) > 1)
            return decision;
        const scoring::Status status = thorough_status();
        if (status.dead == guess.dead &&
            !status.seki_losing_moves[request.color].contains(move.point())) {
            return decision;
        }
    }
    return decide_endgame(game, request, report, thorough_status(), probe);
}

} // namespace kosumi::play
