#pragma once

#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/support/deadline.hpp"
#include "manner.hpp"
#include "search_player.hpp"

namespace kosumi::play {

/// Plays like a person of the level's rank. It draws moves from the model of what people play,
/// reads a few of them out if the rank is strong, and leaves the end of the game to a small search.
/// Nothing here uses the main network, so a rank stays as it is when that is replaced.
class RankPlayer final : public Player {
public:
    /// An empty name means the fastest kernel.
    RankPlayer(std::string_view kernel, std::uint64_t seed);

    /// The request's level must have a rank.
    Decision choose(const Game& game, const MoveRequest& request) override;
    Decision choose(const Game& game, const MoveRequest& request, const Manner& manner);

private:
    struct Candidate {
        search::MoveReport report;
        /// The candidate with the most is played.
        double appeal = 0;

        static bool is_more_appealing(const Candidate& left, const Candidate& right) {
            return left.appeal > right.appeal;
        }
    };

    bool is_lost_after_reading(const Game& game, Color color, const Deadline& deadline) const;
    Decision ask_finisher(const Game& game, MoveRequest request, const Deadline& deadline);
    std::vector<Candidate> draw_candidates(const Game& game, const MoveRequest& request,
                                           const Manner& manner, bool considers_pass);
    void read_out(std::vector<Candidate>& candidates, const Position& position,
                  const Manner& manner, const Deadline& deadline);
    double form_in(const Game& game) const;
    Symmetry any_symmetry() { return Symmetry{random_.below(Symmetry::count)}; }

    NetworkEvaluator judge_;
    scoring::Scorer scorer_;
    /// Knows when a game is over, and what is left to do if it is not.
    SearchPlayer finisher_;
    std::uint64_t seed_;
    Random random_;
    ResignationPolicy resignation_;
};

} // namespace kosumi::play
