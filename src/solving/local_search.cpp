#include "local_search.hpp"

#include "intuition.hpp"
#include "kosumi/support/math.hpp"
#include "kosumi/support/parallel.hpp"

#include <cmath>

namespace kosumi::solving {
namespace {

constexpr std::size_t memory_per_search = 8 << 20;
constexpr std::int64_t glance_playouts = 100;

/// The local win rate is a score in disguise, so the methods that take a win rate near 0 or 1 for
/// certainty are turned off.
constexpr search::SearchParams local_params{.exploration = 0.9,
                                            .variance_share = 0,
                                            .policy_temperature = 1,
                                            .first_play_penalty = 0.2,
                                            .root_first_play_penalty = 0.1,
                                            .certainty_weighting = 0};

/// A problem's answer often looks bad until it has been followed for some moves, and an ordinary
/// search gives up on it before then. So every likely move gets a search of its own, and the better
/// half go on to a longer one (sequential halving).
struct Round {
    std::size_t moves;
    std::int64_t playouts;
    /// A move that scores this much less than the best has no chance of catching up.
    double hopeless_gap;
};
/// Further rounds solve no more: what is still wrong then is the network's judgement.
constexpr std::array rounds{Round{14, 50, 10}, Round{8, 150, 6}, Round{5, 400, 0}};

/// With a komi that makes the game even: a network that thinks the game decided grows careless.
Game balanced_game(const Setup& setup, const nn::Evaluator& network) {
    Game game{setup, {}, 0};
    // The first estimate is rough if it is far from even.
    for (int attempt = 0; attempt < 2; ++attempt) {
        double black_lead = 0;
        for (const Color mover : both_colors) {
            black_lead += sign(mover) * double{network.evaluate(game.position(mover), {}).lead} / 2;
        }
        game.set_komi(std::round(game.komi() + black_lead));
    }
    return game;
}

} // namespace

struct LocalSearch::Contender {
    Point move;
    float prior;
    /// The chance that the problem model gives it. 1 for every move if the fight is no problem.
    float guess;
    std::unique_ptr<search::Search> search{};
    /// For the opponent, after the move.
    search::Report report{};

    /// On the scale of LocalEvaluator. Between moves that achieve the same, the natural one wins.
    double score() const {
        constexpr double weight_of_prior = 0.3;
        constexpr double weight_of_guess = 0.9;
        const auto win_rate = static_cast<float>(std::clamp(1 - report.win_rate, 1e-6, 1 - 1e-6));
        return LocalEvaluator::score_scale * portable::log(win_rate / (1 - win_rate)) +
               weight_of_prior * portable::log(prior) + weight_of_guess * portable::log(guess);
    }
};

LocalSearch::LocalSearch(const Board& board, const Focus& focus, const nn::Evaluator& network)
    : board_{board}, framed_{board, focus.stones, focus.area}, area_{focus.area},
      is_problem_{focus.is_problem}, game_{balanced_game(framed_.setup(), network)},
      evaluator_{network, game_, framed_.to_framed(focus.stones), framed_.to_framed(area_)} {}

/// On the framed board, which knows nothing of a ko that was just taken on the real one.
PointSet LocalSearch::legal_moves(Color mover) const {
    PointSet legal;
    for (const Point point : area_) {
        if (board_.is_legal(mover, point)) legal.insert(point);
    }
    return framed_.to_framed(legal);
}

search::Report LocalSearch::search_root(Color mover, std::int64_t playouts) const {
    const PointSet moves = legal_moves(mover) | PointSet{Move::pass().point()};
    return search::Search{evaluator_, memory_per_search, 0, local_params}.run(
        game_, mover, {.playouts = playouts, .bans = {search::Ban::of_all_but(mover, moves)}});
}

Prospect LocalSearch::prospect_of(std::vector<Move> line, const search::Report& report,
                                  Color mover) const {
    if (!report.moves.empty()) {
        line.insert(line.end(), report.moves.front().line.begin(), report.moves.front().line.end());
    }
    Prospect prospect;
    for (const Move move : line) prospect.line.push_back(framed_.to_real(move));
    for (const Point point : game_.board().points()) {
        prospect.ownership[framed_.to_real(point).point()] =
            report.color == mover ? report.ownership[point] : -report.ownership[point];
    }
    return prospect;
}

Prospect LocalSearch::glance(Color mover) const {
    return prospect_of({}, search_root(mover, glance_playouts), mover);
}

std::vector<LocalSearch::Contender> LocalSearch::contenders_for(Color mover) const {
    constexpr int symmetries = 4;
    const Evaluation own = evaluator_.average(game_.position(mover), symmetries);
    const Evaluation other = evaluator_.average(game_.position(opponent(mover)), symmetries);
    const PointSet choices = game_.legal_among(mover, legal_moves(mover));
    const ByPoint<float> guesses =
        is_problem_ ? guess_answer(game_.position(mover), choices) : ByPoint<float>{};
    std::vector<Contender> contenders;
    for (const Point point : choices)
        contenders.push_back({point, own.policy[point], is_problem_ ? guesses[point] : 1});
    // The opponent's vital point is often one's own.
    const auto interest = [&](const Contender& contender) {
        return contender.prior + other.policy[contender.move] / 2 + 4 * guesses[contender.move];
    };
    std::stable_sort(
        contenders.begin(), contenders.end(),
        [&](const Contender& a, const Contender& b) { return interest(a) > interest(b); });
    if (contenders.size() > rounds.front().moves) contenders.resize(rounds.front().moves);
    return contenders;
}

void LocalSearch::search_on(Contender& contender, Color mover, std::int64_t playouts) const {
    if (!contender.search) {
        contender.search =
            std::make_unique<search::Search>(evaluator_, memory_per_search, 0, local_params);
    }
    Game next = game_;
    if (next.play(mover, contender.move) == MoveResult::ok)
        contender.report = contender.search->run(next, opponent(mover), {.playouts = playouts});
}

std::vector<Prospect> LocalSearch::rank_moves(Color mover, int threads) const {
    std::vector<Contender> contenders = contenders_for(mover);
    std::span<Contender> left{contenders};
    for (const Round& round : rounds) {
        left = left.first(std::min(left.size(), round.moves));
        for_each_in_parallel(left.size(), threads,
                             [&](std::size_t i) { search_on(left[i], mover, round.playouts); });
        std::stable_sort(left.begin(), left.end(), [](const Contender& a, const Contender& b) {
            return a.score() > b.score();
        });
        while (left.size() > 1 && left.back().score() < left.front().score() - round.hopeless_gap) {
            left = left.first(left.size() - 1);
        }
        if (left.size() <= 1) break;
    }
    std::vector<Prospect> ranking;
    ranking.reserve(contenders.size());
    for (const Contender& contender : contenders) {
        ranking.push_back(prospect_of({contender.move}, contender.report, mover));
    }
    return ranking;
}

} // namespace kosumi::solving
