#pragma once

#include "kosumi/board/random.hpp"
#include "kosumi/engine/player.hpp"
#include "kosumi/engine/resignation.hpp"
#include "kosumi/engine/scorer.hpp"

namespace kosumi::engine {

/// A search within the level's budget, then the decision to pass or resign, with its reason.
class SearchPlayer final : public Player {
public:
    SearchPlayer(const search::Evaluator& evaluator, Scorer& scorer, std::size_t memory_bytes,
                 std::uint64_t seed);

    Decision choose(const Game& game, const MoveRequest& request) override;
    void ponder(const Game& game, const MoveRequest& request) override;

private:
    std::unique_ptr<Player> player_;
};

} // namespace kosumi::engine
