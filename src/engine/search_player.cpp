#include "kosumi/engine/search_player.hpp"

#include "companion/pass_text.hpp"
#include "play/search_player.hpp"

namespace kosumi::engine {

SearchPlayer::SearchPlayer(const search::Evaluator& evaluator, Scorer& scorer,
                           std::size_t memory_bytes, std::uint64_t seed)
    : player_{std::make_unique<play::SearchPlayer>(evaluator, scorer, memory_bytes, seed)} {}

Decision SearchPlayer::choose(const Game& game, const MoveRequest& request) {
    Decision decision = player_->choose(game, request);
    decision.reason = companion::describe(decision.unfinished);
    return decision;
}

void SearchPlayer::ponder(const Game& game, const MoveRequest& request) {
    player_->ponder(game, request);
}

} // namespace kosumi::engine
