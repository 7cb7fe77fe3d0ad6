#pragma once

#include "ambition.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/play/player.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/support/deadline.hpp"
#include "resignation.hpp"

namespace kosumi::play {

/// A search within the level's budget, then the decision to pass or resign.
class SearchPlayer final : public Player {
public:
    /// A weak opponent must still end its games properly, so a probe may exceed its budget.
    static constexpr int fewest_probe_playouts = 30;

    SearchPlayer(const nn::Evaluator& evaluator, scoring::Scorer& scorer, std::size_t memory_bytes,
                 std::uint64_t seed, const search::SearchParams& params = {});

    Decision choose(const Game& game, const MoveRequest& request) override;
    void ponder(const Game& game, const MoveRequest& request) override;

private:
    /// None unless the opponent plays mirror Go.
    std::optional<Decision> break_mirror(const Game& game, const MoveRequest& request,
                                         const Deadline& deadline);
    /// None unless a move would complete a cycle that leaves the game without a result.
    std::optional<Move> keep_or_leave_cycle(const Game& game, const MoveRequest& request,
                                            const search::Report& report, const Deadline& deadline);
    /// None unless the chosen move overlooks a threat.
    std::optional<Move> answer_threat(const Game& game, const MoveRequest& request,
                                      const search::Report& report, Move choice,
                                      const Deadline& deadline);
    Decision choose_in_endgame(const Game& game, const MoveRequest& request,
                               const search::Request& main, const search::Report& report,
                               const Deadline& deadline);
    /// The embedded network has made `decision`, since the game will be counted by it. The expert
    /// chooses the move if play goes on, and goes on if it sees something urgent.
    Decision with_experts_move(const Game& game, const MoveRequest& request, Decision decision,
                               const search::Report& report) const;
    bool sees_more_to_do(const Game& game, Color color) const;
    /// A short search beside the main one, from an empty tree and with the embedded network.
    search::Report probe(const Game& game, Color color, std::vector<search::Ban> bans,
                         std::int64_t playouts, const MoveRequest& request,
                         const Deadline& deadline);

    const nn::Evaluator& evaluator_;
    scoring::Scorer& scorer_;
    search::Search search_;
    /// For side questions, which would otherwise cost the main search its tree.
    search::Search probe_;
    Random random_;
    ResignationPolicy resignation_;
    Ambition ambition_;
    /// That of the last move. Pondering with another would grow a tree that is of no use.
    float white_advantage_ = 0;
};

} // namespace kosumi::play
