#include "kosumi/companion/review.hpp"

#include "kosumi/scoring/scorer.hpp"

#include <atomic>
#include <future>
#include <numeric>

namespace kosumi::companion {
namespace {

constexpr std::size_t mistakes_shown = 3;
constexpr std::size_t suspects_checked = 8;
constexpr int second_look_factor = 4;
/// A smaller loss is within what two searches of one position disagree by.
constexpr double least_points_lost = 1;
constexpr std::size_t longest_better_line = 6;

/// What the player to move can make of a position.
struct Prospect {
    Outlook outlook{};
    std::vector<Move> best_line{};
};

class Reviewer {
public:
    Reviewer(const Game& game, const search::Evaluator& evaluator, const ReviewRequest& request)
        : game_{game}, evaluator_{evaluator}, request_{request},
          prospects_(game.moves().size() + 1), work_{static_cast<double>(prospects_.size() +
                                                                         request.colors.size() *
                                                                             suspects_checked * 2 *
                                                                             second_look_factor)} {}

    Review run() {
        std::vector<int> positions(prospects_.size());
        std::iota(positions.begin(), positions.end(), 0);
        examine(positions, 1);

        std::vector<std::vector<Mistake>> suspects;
        positions.clear();
        for (const Color color : request_.colors) {
            suspects.push_back(costliest(moves_by(color), suspects_checked));
            for (const Mistake& suspect : suspects.back()) {
                positions.insert(positions.end(), {suspect.index, suspect.index + 1});
            }
        }
        std::sort(positions.begin(), positions.end());
        positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
        examine(positions, second_look_factor);

        Review review;
        for (const Prospect& prospect : prospects_) review.outlooks.push_back(prospect.outlook);
        if (const std::optional<Outlook> result = counted_result())
            review.outlooks.back() = *result;
        for (std::vector<Mistake>& own : suspects) {
            for (Mistake& suspect : own) suspect = judge(suspect.index);
            for (Mistake& mistake : costliest(own, mistakes_shown)) {
                review.mistakes.push_back(std::move(mistake));
            }
        }
        return review;
    }

private:
    /// `positions` are numbers of moves played, in ascending order.
    void examine(const std::vector<int>& positions, int effort) {
        const int threads = std::clamp(static_cast<int>(positions.size()), 1, request_.threads);
        std::atomic<std::size_t> next = 0;
        const auto work = [&](bool reports) {
            Game game{game_.setup(), game_.rules(), game_.komi()};
            for (std::size_t i = next++; i < positions.size(); i = next++) {
                while (game.move_count() < positions[i]) {
                    const auto [color, move] = game_.moves()[game.moves().size()];
                    if (game.replay(color, move) != MoveResult::ok)
                        throw std::logic_error{"replay"};
                }
                prospects_[positions[i]] = look_at(game, effort, request_.memory_bytes / threads);
                done_ += effort;
                if (reports && request_.progress) request_.progress(done_ / work_);
            }
        };
        std::vector<std::future<void>> helpers;
        for (int i = 1; i < threads; ++i) helpers.push_back(std::async(work, false));
        work(true);
        for (std::future<void>& helper : helpers) helper.get();
    }

    Prospect look_at(const Game& game, int effort, std::size_t memory_bytes) const {
        const bool is_last = game.move_count() == game_.move_count();
        const Color color = is_last ? game.to_move() : game_.moves()[game.moves().size()].color;
        const search::Report report = search::Search{evaluator_, memory_bytes, request_.seed}.run(
            game, color, {.playouts = std::int64_t{request_.playouts} * effort});
        // The pass is always a candidate, so there is a best move.
        const search::MoveReport& best = report.moves.front();
        const double win_rate = color == Color::black ? best.win_rate : 1 - best.win_rate;
        return {{win_rate, sign(color) * best.lead}, best.line};
    }

    std::optional<Outlook> counted_result() const {
        if (!game_.is_over()) return std::nullopt;
        const scoring::Verdict verdict = scoring::Scorer{evaluator_}.verdict(game_);
        if (!verdict.is_finished) return std::nullopt;
        const double margin = verdict.black_margin;
        return Outlook{margin == 0 ? 0.5 : static_cast<double>(margin > 0), margin};
    }

    Mistake judge(int index) const {
        const PlayedMove played = game_.moves()[index];
        const Prospect& before = prospects_[index];
        Mistake mistake{.index = index, .played = played, .better_line = before.best_line};
        mistake.better_line.resize(std::min(before.best_line.size(), longest_better_line));
        // If the best move turns out badly, the search has learnt something, and nobody has erred.
        if (played.move != before.best_line.front()) {
            mistake.points_lost =
                sign(played.color) * (before.outlook.lead - prospects_[index + 1].outlook.lead);
        }
        return mistake;
    }

    std::vector<Mistake> moves_by(Color color) const {
        std::vector<Mistake> moves;
        for (int index = 0; index < game_.move_count(); ++index) {
            if (game_.moves()[index].color == color) moves.push_back(judge(index));
        }
        return moves;
    }

    static std::vector<Mistake> costliest(std::vector<Mistake> moves, std::size_t most) {
        std::stable_sort(moves.begin(), moves.end(), [](const Mistake& left, const Mistake& right) {
            return left.points_lost > right.points_lost;
        });
        std::vector<Mistake> chosen;
        for (Mistake& move : moves) {
            if (chosen.size() == most || move.points_lost < least_points_lost) break;
            // A big point that both players overlook for a while is one lesson, not three.
            const auto is_same_lesson = [&](const Mistake& other) {
                return other.better_line.front() == move.better_line.front();
            };
            if (std::none_of(chosen.begin(), chosen.end(), is_same_lesson)) {
                chosen.push_back(std::move(move));
            }
        }
        return chosen;
    }

    const Game& game_;
    const search::Evaluator& evaluator_;
    const ReviewRequest& request_;
    std::vector<Prospect> prospects_;
    double work_;
    std::atomic<int> done_ = 0;
};

} // namespace

Review review_game(const Game& game, const search::Evaluator& evaluator,
                   const ReviewRequest& request) {
    return Reviewer{game, evaluator, request}.run();
}

} // namespace kosumi::companion
