#include "planted_players.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/board/weighted_draw.hpp"
#include "kosumi/solving/nearness.hpp"

#include <cmath>

namespace kosumi::test {
namespace {

using review::Weakness;

class Turn {
public:
    Turn(const Game& game, const nn::Evaluator& network, const play::RankPolicy* person,
         Random& random)
        : game_{game}, board_{game.board()}, own_{game.to_move()}, network_{network},
          random_{random}, view_{network.evaluate(game.position(own_),
                                                  Symmetry{random.below(Symmetry::count)})},
          chances_{person != nullptr ? (*person)(game.position(own_), 1) : view_.policy} {
        for (const Point point : board_.empty_points()) {
            if (game.is_legal_under_all_rules(own_, point)) legal_.insert(point);
        }
    }

    float lead() const { return view_.lead; }

    Move sound_move() { return draw(legal_); }

    Move weak_move(Weakness weakness, double frequency) {
        switch (weakness) {
        case Weakness::atari: return sometimes(0.6, legal_ - last_liberties());
        case Weakness::ladder:
            return hopeless_runs().empty() ? any_of(1, hopeless_chases() | steps_into_ladders())
                                           : draw(hopeless_runs());
        case Weakness::life: return draw(legal_ - (around_unsettled_groups() - last_liberties()));
        case Weakness::cut: return draw(legal_ - (around_urgent_cuts() - last_liberties()));
        case Weakness::settled: return any_of(frequency, beside_settled_stones());
        case Weakness::small_move: return any_of(frequency, solving::low_points(board_) & legal_);
        case Weakness::following: return sometimes(0.9, around_last_move());
        case Weakness::early_pass: break;
        }
        const bool is_late = 3 * game_.move_count() >= board_.area();
        return is_late && random_.uniform() < frequency ? Move::pass() : sound_move();
    }

private:
    bool is_decided_everywhere() const {
        for (const Point point : board_.stones()) {
            if (std::abs(view_.ownership[point]) < 0.8F) return false;
        }
        int open = 0;
        for (const Point point : board_.empty_points())
            open += std::abs(view_.ownership[point]) < 0.8F ? 1 : 0;
        return open <= 2;
    }

    Move draw(const PointSet& points) {
        if (is_decided_everywhere() || view_.policy[Move::pass().point()] > 0.3F)
            return Move::pass();
        Move move = Move::pass();
        WeightedDraw lottery{random_};
        for (const Point point : points) {
            const double chance = chances_[point] + 1e-9;
            if (lottery.takes(chance * chance)) move = point;
        }
        return move;
    }

    Move sometimes(double chance, const PointSet& points) {
        return draw(!points.empty() && random_.uniform() < chance ? points : legal_);
    }

    /// With that chance, any of the points, however bad it looks.
    Move any_of(double chance, const PointSet& points) {
        if (points.empty() || random_.uniform() >= chance) return sound_move();
        Move move;
        WeightedDraw lottery{random_};
        for (const Point point : points) {
            if (lottery.takes(1)) move = point;
        }
        return move;
    }

    PointSet legal_where(const std::function<bool(Point)>& test) const {
        PointSet points;
        for (const Point point : legal_) {
            if (test(point)) points.insert(point);
        }
        return points;
    }

    bool touches(Point point, const std::function<bool(Point)>& test) const {
        const auto neighbors = point.neighbors();
        return std::any_of(neighbors.begin(), neighbors.end(),
                           [&](Point stone) { return board_.has_stone(stone) && test(stone); });
    }

    PointSet last_liberties() const {
        return legal_where([&](Point point) {
            return touches(point, [&](Point stone) { return board_.liberty_count(stone) == 1; });
        });
    }

    PointSet hopeless_runs() const {
        const PointSet doomed = read_ladders(board_).doomed_stones & board_.stones(own_);
        return legal_where([&](Point point) {
            return board_.line(point) > 1 && board_.liberties_after(own_, point) == 2 &&
                   touches(point, [&](Point stone) {
                       return doomed.contains(stone) && board_.liberty_count(stone) == 1;
                   });
        });
    }

    /// The ataris that would leave their prey two liberties, and yet do not catch it.
    PointSet hopeless_chases() const {
        const PointSet good = read_ladders(board_).attacks[own_];
        return legal_where([&](Point point) {
            return !good.contains(point) && board_.liberties_after(own_, point) > 1 &&
                   touches(point, [&](Point stone) {
                       if (board_.has(own_, stone) || board_.liberty_count(stone) != 2)
                           return false;
                       const Point other = (board_.liberties(stone) - PointSet{point}).first();
                       Board next = board_;
                       next.play(own_, point);
                       return next.line(other) > 1 &&
                              next.liberties_after(opponent(own_), other) == 2;
                   });
        });
    }

    /// The moves after which the opponent has a ladder against the new stone.
    PointSet steps_into_ladders() const {
        return legal_where([&](Point point) {
            if (board_.line(point) <= 2 || board_.liberties_after(own_, point) != 2) return false;
            Board next = board_;
            next.play(own_, point);
            return read_ladders(next).doomed_stones.contains(point);
        });
    }

    /// Near three stones or more that the network gives to whoever moves first.
    PointSet around_unsettled_groups() const {
        const Evaluation other = network_.evaluate(game_.position(opponent(own_)), Symmetry{});
        PointSet stones;
        for (const Point stone : board_.stones()) {
            if (view_.ownership[stone] > 0.2F && other.ownership[stone] > 0.2F)
                stones.insert(stone);
        }
        return stones.size() < 3 ? PointSet{} : solving::within_steps(board_, stones, 2);
    }

    /// The points between two chains of one colour that the network wants to take, with their
    /// neighbours, from which a cut can be guarded too.
    PointSet around_urgent_cuts() const {
        const PointSet cuts = legal_where([&](Point point) {
            return view_.policy[point] > 0.2F && board_.line(point) > 1 &&
                   touches(point, [&](Point one) {
                       return touches(point, [&](Point other) {
                           return board_.color_at(one) == board_.color_at(other) &&
                                  board_.head(one) != board_.head(other);
                       });
                   });
        });
        return solving::within_steps(board_, cuts, 1);
    }

    PointSet beside_settled_stones() const {
        return legal_where([&](Point point) {
            return !board_.is_eye(own_, point) && touches(point, [&](Point stone) {
                return board_.has(own_, stone) &&
                       view_.ownership[stone] * view_.ownership[point] > 0.7F;
            });
        });
    }

    PointSet around_last_move() const {
        if (game_.moves().empty() || game_.moves().back().move.is_pass()) return {};
        return solving::within_steps(board_, PointSet{game_.moves().back().move.point()}, 2) &
               legal_;
    }

    const Game& game_;
    const Board& board_;
    Color own_;
    const nn::Evaluator& network_;
    Random& random_;
    Evaluation view_;
    ByPoint<float> chances_;
    PointSet legal_;
};

} // namespace

Game planted_game(const PlantedPlayer& player, Color color, BoardSize size,
                  const nn::Evaluator& network, std::uint64_t seed) {
    Random random{seed};
    Game game{Setup{.size = size}, find_rules("japanese").value()};
    const int area = size.area();
    while (!game.is_over() && game.move_count() < area) {
        Turn turn{game, network, player.person, random};
        const bool resigns =
            3 * game.move_count() > area && turn.lead() < -0.35F * static_cast<float>(area);
        if (resigns) break;
        const Color mover = game.to_move();
        const Move move = player.weakness && mover == color
                              ? turn.weak_move(*player.weakness, player.frequency)
                              : turn.sound_move();
        if (game.play(mover, move) != MoveResult::ok) throw std::logic_error{"an illegal move"};
    }
    return game;
}

} // namespace kosumi::test
