#pragma once

#include "kosumi/board/random.hpp"
#include "kosumi/engine/player.hpp"
#include "kosumi/engine/resignation.hpp"
#include "kosumi/engine/scorer.hpp"

namespace kosumi::engine {

/// The real player: a search within the level's budget, then the decision to pass or resign.
class SearchPlayer final : public Player {
public:
    SearchPlayer(const search::Evaluator& evaluator, Scorer& scorer, std::size_t memory_bytes,
                 std::uint64_t seed);

    Decision choose(const Game& game, const MoveRequest& request) override;
    void ponder(const Game& game, const MoveRequest& request) override;

private:
    Decision choose_in_endgame(const Game& game, const MoveRequest& request,
                               const search::Request& main, const search::Report& report);

    Scorer& scorer_;
    search::Search search_;
    /// For the endgame's side questions, which would otherwise cost the main search its tree.
    search::Search probe_;
    Random random_;
    ResignationPolicy resignation_;
};

} // namespace kosumi::engine
