#pragma once

#include "kosumi/board/random.hpp"
#include "kosumi/play/player.hpp"
#include "kosumi/play/resignation.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "support/deadline.hpp"

namespace kosumi::play {

/// A search within the level's budget, then the decision to pass or resign.
class SearchPlayer final : public Player {
public:
    SearchPlayer(const search::Evaluator& evaluator, scoring::Scorer& scorer,
                 std::size_t memory_bytes, std::uint64_t seed,
                 const search::SearchParams& params = {});

    Decision choose(const Game& game, const MoveRequest& request) override;
    void ponder(const Game& game, const MoveRequest& request) override;

private:
    /// None unless the opponent plays mirror Go.
    std::optional<Decision> break_mirror(const Game& game, const MoveRequest& request,
                                         const Deadline& deadline);
    /// None unless the chosen move overlooks a threat.
    std::optional<Move> answer_threat(const Game& game, const MoveRequest& request,
                                      const search::Report& report, Move choice,
                                      const Deadline& deadline);
    Decision choose_in_endgame(const Game& game, const MoveRequest& request,
                               const search::Request& main, const search::Report& report,
                               const Deadline& deadline);

    const search::Evaluator& evaluator_;
    scoring::Scorer& scorer_;
    search::Search search_;
    /// For side questions, which would otherwise cost the main search its tree.
    search::Search probe_;
    Random random_;
    ResignationPolicy resignation_;
};

} // namespace kosumi::play
