#include "kosumi/review/review.hpp"

#include "candidates.hpp"
#include "kosumi/explain/stronger_player.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/search/counting.hpp"
#include "kosumi/search/shown_report.hpp"
#include "kosumi/support/parallel.hpp"
#include "unmarked.hpp"

#include <atomic>
#include <thread>

namespace kosumi::review {
namespace {

/// A closer look at the suspected mistakes, which only some of them pass.
struct Look {
    /// For each move that is tried, in units of the request's playouts.
    int effort = 0;

    /// The work for one suspect, where the first search of one position is 1. The progress bar
    /// needs it.
    int cost() const { return 7 * effort; }
};

constexpr std::int64_t usual_playouts = 100;
constexpr double least_suspected_loss = 2.5;
constexpr Look second_look{.effort = 1};
constexpr Look last_look{.effort = 4};

/// What the player to move can make of a position.
struct Prospect {
    Outlook outlook{};
    Move best_move{};
    std::vector<Candidate> candidates{};
    ByPoint<float> ownership{};
};

/// Turns `color`'s figures into Black's.
Outlook outlook_for(Color color, double win_rate, double lead) {
    return {color == Color::black ? win_rate : 1 - win_rate, sign(color) * lead};
}

class Reviewer {
public:
    Reviewer(const Game& game, const nn::Evaluator& evaluator, const ReviewRequest& request)
        : game_{game}, evaluator_{evaluator}, request_{request},
          prospects_(game.moves().size() + 1), most_suspects_{2 * request.top + 2},
          most_finalists_{request.top + 2}, work_{static_cast<double>(
                                                std::ssize(prospects_) +
                                                std::ssize(request.colors) *
                                                    (most_suspects_ * second_look.cost() +
                                                     most_finalists_ * last_look.cost()))} {}

    Review run() {
        in_parallel(game_.move_count() + 1, 1, [&](int moves, std::size_t memory_bytes) {
            prospects_[moves] = look_at(explain::game_after(game_, moves), memory_bytes);
        });
        const std::optional<Outlook> result = counted_result();
        judged_moves_ = game_.move_count() - (result && was_finished_before_passes() ? 2 : 0);
        Review review;
        for (const Color color : request_.colors) find_mistakes(color, review);
        take_over_longer_searches(review.mistakes);
        for (const Prospect& prospect : prospects_) {
            review.outlooks.push_back(prospect.outlook);
            review.candidates.push_back(prospect.candidates);
            review.ownerships.push_back(prospect.ownership);
        }
        if (result) {
            std::fill(review.outlooks.begin() + judged_moves_, review.outlooks.end(), *result);
            review.ownerships.back() = counted_ownership();
        }
        write_down_losses(review);
        review.unmarked_drops = unmarked_drops(game_, review, request_.colors, suspects_);
        return review;
    }

private:
    std::int64_t playouts_for(int effort) const {
        if (request_.playouts) return std::int64_t{*request_.playouts} * effort;
        const std::int64_t playouts = evaluator_.affordable(usual_playouts * effort, game_.size());
        // Beside so few playouts, the evaluation of the root counts too.
        return evaluator_.is_costly(game_.size()) ? std::max<std::int64_t>(1, playouts - 1)
                                                  : playouts;
    }

    /// Calls `job` with each number below `count`, and the memory that it may use.
    void in_parallel(int count, int cost, const std::function<void(int, std::size_t)>& job) {
        const int threads = std::clamp(count, 1, request_.threads);
        const std::thread::id caller = std::this_thread::get_id();
        for_each_in_parallel(count, threads, [&](std::size_t number) {
            job(static_cast<int>(number), request_.memory_bytes / threads);
            done_ += cost;
            if (request_.progress && std::this_thread::get_id() == caller)
                request_.progress(done_ / work_);
        });
    }

    Prospect look_at(const Game& game, std::size_t memory_bytes) const {
        const bool is_last = game.move_count() == game_.move_count();
        const Color color = is_last ? game.to_move() : game_.moves()[game.moves().size()].color;
        search::Search search{evaluator_, memory_bytes, request_.seed};
        const search::Report report =
            search::as_shown(search.run(game, color, {.playouts = playouts_for(1)}), game.board());
        // The pass is always a candidate, so there is a best move.
        const search::MoveReport& best = report.moves.front();
        Prospect prospect{outlook_for(color, best.win_rate, best.lead), best.move,
                          candidates_of(report)};
        for (const Point point : game.board().points())
            prospect.ownership[point] = static_cast<float>(sign(color)) * report.ownership[point];
        return prospect;
    }

    bool was_finished_before_passes() {
        return scorer_.is_finished(explain::game_after(game_, game_.move_count() - 2));
    }

    std::optional<Outlook> counted_result() {
        if (!game_.is_over()) return std::nullopt;
        const double margin = scorer_.count(game_).black_margin();
        return Outlook{margin == 0 ? 0.5 : static_cast<double>(margin > 0), margin};
    }

    ByPoint<float> counted_ownership() {
        const scoring::Count count = scorer_.count(game_);
        ByPoint<float> ownership{};
        for (const Color color : both_colors) {
            for (const Point point :
                 scoring::owned_points(game_.board(), scorer_.status(game_), count, color))
                ownership[point] = static_cast<float>(sign(color));
        }
        return ownership;
    }

    double drop_across(int index) const {
        const auto [color, move] = game_.moves()[index];
        // If the best move turns out badly, the search has learnt something, and nobody has erred.
        if (move == prospects_[index].best_move) return 0;
        return std::max(0.0, sign(color) * (prospects_[index].outlook.lead -
                                            prospects_[index + 1].outlook.lead));
    }

    std::vector<Suspect> suspects_of(Color color, const play::RankPolicy& stronger) {
        std::vector<Suspect> suspects;
        for (int index = 0; index < judged_moves_; ++index) {
            const PlayedMove played = game_.moves()[index];
            const double drop = drop_across(index);
            if (played.color != color || drop < least_suspected_loss) continue;
            const float chance =
                stronger(explain::game_after(game_, index).position(color), 1)[played.move.point()];
            suspects.push_back(
                {{.index = index, .played = played, .better_line = {prospects_[index].best_move}},
                 drop * (1 - chance)});
            suspects_[index] = suspects.back();
        }
        return most_avoidable(std::move(suspects), most_suspects_, 2);
    }

    /// `planned` is how many suspects the progress bar allowed for.
    void look_closer(std::vector<Suspect>& suspects, int planned, const Look& look,
                     const play::RankPolicy& stronger) {
        const auto count = static_cast<int>(suspects.size());
        // An expert gets so few playouts that more of them still make a difference.
        const std::int64_t playouts = playouts_for(look.effort * (evaluator_.is_expert() ? 2 : 1));
        // With another seed the network sees the boards turned differently, and errs differently.
        const std::uint64_t seed = request_.seed + look.effort;
        done_ += (planned - count) * look.cost();
        in_parallel(count, look.cost(), [&](int number, std::size_t memory_bytes) {
            suspects[number] = examine_move(game_, suspects[number], evaluator_, stronger,
                                            {playouts, memory_bytes, seed});
        });
        for (const Suspect& suspect : suspects) suspects_[suspect.mistake.index] = suspect;
        std::erase_if(suspects, [&](const Suspect& suspect) {
            return suspect.loss() < least_loss_of_mistake ||
                   suspect.avoidable_loss < least_avoidable_loss;
        });
    }

    void find_mistakes(Color color, Review& review) {
        const play::RankPolicy stronger = explain::stronger_player(game_, color);
        std::vector<Suspect> suspects = suspects_of(color, stronger);
        look_closer(suspects, most_suspects_, second_look, stronger);
        suspects = most_avoidable(std::move(suspects), most_finalists_, 1);
        look_closer(suspects, most_finalists_, last_look, stronger);
        std::erase_if(suspects, [](const Suspect& suspect) { return !suspect.is_convincing; });
        suspects = most_avoidable(std::move(suspects), request_.top, 1);
        std::ranges::stable_sort(suspects, std::greater{}, &Suspect::loss);
        for (Suspect& suspect : suspects) {
            suspect.mistake.reason =
                explain::reason_against(explain::game_after(game_, suspect.mistake.index).board(),
                                        color, suspect.played, suspect.better);
            review.mistakes.push_back(std::move(suspect.mistake));
        }
    }

    /// Puts what the closer looks found into the graph, so that a step in it is the move's loss.
    /// Where two neighbouring moves were examined, a named mistake has the last word.
    void take_over_longer_searches(const std::vector<Mistake>& mistakes) {
        const auto take_over = [&](const Suspect& suspect) {
            const Color color = suspect.mistake.played.color;
            Prospect& before = prospects_[suspect.mistake.index];
            before.outlook = outlook_for(color, suspect.better.win_rate, suspect.better.lead);
            before.candidates = suspect.candidates;
            prospects_[suspect.mistake.index + 1].outlook =
                outlook_for(color, suspect.played.win_rate, suspect.played.lead);
        };
        for (const auto& [index, suspect] : suspects_) {
            if (suspect.is_examined()) take_over(suspect);
        }
        for (const Mistake& mistake : mistakes) take_over(suspects_.at(mistake.index));
    }

    double loss_of(int index) const {
        const auto suspect = suspects_.find(index);
        if (suspect != suspects_.end() && suspect->second.is_examined())
            return suspect->second.loss();
        // With nothing left to play, a drop across the two passes is the search's noise.
        return game_.is_over() && index >= game_.move_count() - 2 ? 0 : drop_across(index);
    }

    void write_down_losses(Review& review) const {
        for (int index = 0; index < game_.move_count(); ++index) {
            const auto mistake = std::ranges::find(review.mistakes, index, &Mistake::index);
            const double loss =
                mistake != review.mistakes.end() ? mistake->points_lost : loss_of(index);
            review.points_lost.push_back(loss);
            std::vector<Candidate>& candidates = review.candidates[index];
            for (Candidate& candidate : candidates) {
                if (candidate.line.front() == game_.moves()[index].move)
                    candidate.points_lost = loss;
            }
            std::ranges::stable_sort(candidates, {}, &Candidate::points_lost);
        }
    }

    const Game& game_;
    const nn::Evaluator& evaluator_;
    const ReviewRequest& request_;
    scoring::Scorer scorer_{evaluator_.stand_in()};
    std::vector<Prospect> prospects_;
    /// The latest look at each move that seemed to lose points, by its index.
    std::map<int, Suspect> suspects_;
    /// All but the two passes that end a finished game, which cannot be mistakes.
    int judged_moves_ = 0;
    int most_suspects_;
    int most_finalists_;
    double work_;
    std::atomic<int> done_ = 0;
};

} // namespace

Review review_game(const Game& game, const nn::Evaluator& evaluator, const ReviewRequest& request) {
    return Reviewer{game, evaluator, request}.run();
}

} // namespace kosumi::review
