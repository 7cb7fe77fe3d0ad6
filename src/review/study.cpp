#include "kosumi/review/study.hpp"

#include "findings.hpp"
#include "kosumi/support/parallel.hpp"
#include "study_store.hpp"

#include <atomic>
#include <mutex>

namespace kosumi::review {
namespace {

/// Of the progress bar. The examples take the rest.
constexpr double share_of_reviews = 0.9;
constexpr int tries_for_an_example = 4;

struct Sighting {
    std::size_t game = 0;
    Lapse lapse{};
    double merit = 0;

    static bool has_less_merit(const Sighting& left, const Sighting& right) {
        return left.merit < right.merit;
    }
};

/// The lapses that may serve as examples, the best last. One that shows nothing but this weakness
/// teaches it best, and the examples should come from different games, recent ones if possible.
std::vector<Sighting> sightings_of(Weakness kind, std::span<const StudiedGame> games, int most) {
    // The very costliest moves are mostly in wild fights, which are no clearer for it.
    constexpr double loss_enough = 15;
    std::vector<Sighting> all;
    for (std::size_t game = 0; game < games.size(); ++game) {
        const std::vector<Lapse>& lapses = games[game].study.lapses;
        const auto first = std::ssize(all);
        for (const Lapse& lapse : lapses) {
            if (lapse.kind != kind) continue;
            const bool is_pure =
                std::count_if(lapses.begin(), lapses.end(),
                              [&](const Lapse& other) { return other.index == lapse.index; }) == 1;
            all.push_back({game, lapse, std::min(lapse.points, loss_enough) / (is_pure ? 1 : 3)});
        }
        const auto best =
            std::max_element(all.begin() + first, all.end(), Sighting::has_less_merit);
        if (best != all.end()) best->merit *= 2;
    }
    std::stable_sort(all.begin(), all.end(), Sighting::has_less_merit);
    all.erase(all.begin(), all.end() - std::min<std::ptrdiff_t>(std::ssize(all), most));
    return all;
}

class StudyRun {
public:
    StudyRun(Selection selection, const StudyRequest& request)
        : request_{request}, store_{request.data_folder}, study_{std::move(selection)} {
        for (const StudiedGame& game : study_.selection.games) {
            const BoardSize size = game.subject.game.size();
            if (tutors_.contains(size)) continue;
            const Tutor tutor{request.evaluator_for(size), request.playouts, request.seed};
            tutors_.emplace(size, std::pair{tutor, tutor.signature(size)});
        }
    }

    Study run() {
        review_games();
        std::vector<play::RankEvidence> evidence;
        for (const StudiedGame& game : study_.selection.games) evidence.push_back(game.study.rank);
        study_.rank = rank_from(evidence);
        study_.findings = findings_in(study_.selection.games, study_.rank);
        find_examples();
        study_.storage_failure = store_.failure();
        return std::move(study_);
    }

private:
    /// Calls `job` with each number below `count`. Together they fill that share of the progress.
    void share_out(std::size_t count, double share, const std::function<void(std::size_t)>& job) {
        std::mutex lock;
        for_each_in_parallel(count, request_.threads, [&](std::size_t number) {
            job(number);
            const std::scoped_lock guard{lock};
            progress_ += share / static_cast<double>(count);
            if (request_.progress) request_.progress(progress_);
        });
    }

    void review_games() {
        if (request_.progress) request_.progress(0);
        const play::RankEstimator estimator{request_.kernel};
        std::atomic<int> reviewed = 0;
        share_out(study_.selection.games.size(), share_of_reviews, [&](std::size_t number) {
            StudiedGame& game = study_.selection.games[number];
            const auto& tutor = tutors_.at(game.subject.game.size());
            game.study = store_.study(game, tutor.second, [&] {
                ++reviewed;
                return tutor.first.study(game.subject.game, game.color, estimator);
            });
        });
        study_.newly_reviewed = reviewed;
    }

    std::optional<Lesson> lesson_of(const Sighting& sighting) {
        const StudiedGame& game = study_.selection.games[sighting.game];
        const auto& tutor = tutors_.at(game.subject.game.size());
        return store_.lesson(game, tutor.second, sighting.lapse, [&] {
            return tutor.first.confirm(game.subject.game, sighting.lapse);
        });
    }

    /// Each round tries as many lapses as there are examples missing.
    void find_examples() {
        const int wanted = std::max(request_.examples, fewest_games_of_a_weakness);
        std::vector<std::pair<Finding*, std::vector<Sighting>>> untried;
        for (Finding& finding : study_.findings) {
            if (finding.standing == Standing::unnamed) continue;
            untried.emplace_back(&finding, sightings_of(finding.kind, study_.selection.games,
                                                        tries_for_an_example * wanted));
        }
        std::vector<std::pair<Finding*, Sighting>> round;
        do {
            round.clear();
            for (auto& [finding, sightings] : untried) {
                for (auto count = std::ssize(finding->examples);
                     count < wanted && !sightings.empty(); ++count) {
                    round.emplace_back(finding, sightings.back());
                    sightings.pop_back();
                }
            }
            std::vector<std::optional<Lesson>> lessons(round.size());
            share_out(round.size(), 0.7 * (1 - progress_), [&](std::size_t number) {
                lessons[number] = lesson_of(round[number].second);
            });
            for (std::size_t number = 0; number < round.size(); ++number) {
                const auto& [finding, sighting] = round[number];
                if (const auto& lesson = lessons[number])
                    finding->examples.push_back({sighting.game, *lesson});
            }
        } while (!round.empty());

        for (Finding& finding : study_.findings) {
            if (std::ssize(finding.examples) < fewest_games_of_a_weakness)
                finding.standing = Standing::unnamed;
            finding.examples.resize(
                finding.standing == Standing::unnamed
                    ? 0
                    : std::min<std::size_t>(finding.examples.size(), request_.examples));
        }
        put_in_order(study_.findings);
    }

    const StudyRequest& request_;
    StudyStore store_;
    Study study_;
    /// Each with its signature.
    std::map<BoardSize, std::pair<Tutor, std::string>> tutors_;
    double progress_ = 0;
};

} // namespace

Study study_games(Selection selection, const StudyRequest& request) {
    return StudyRun{std::move(selection), request}.run();
}

} // namespace kosumi::review
