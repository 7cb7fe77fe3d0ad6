#pragma once

#include "kosumi/play/rank_estimate.hpp"
#include "kosumi/review/review.hpp"

/// One game's part in a report on many: what kinds of mistake the player made, and what they cost.
namespace kosumi::review {

/// Stored reviews and the table of peers list these by number, so a new one goes at the end.
enum class Weakness { atari, ladder, life, cut, settled, small_move, following, early_pass };
inline constexpr std::array all_weaknesses{
    Weakness::atari,   Weakness::ladder,     Weakness::life,      Weakness::cut,
    Weakness::settled, Weakness::small_move, Weakness::following, Weakness::early_pass};

/// The ways in which the weaknesses show.
enum class Fault {
    left_in_atari,
    self_atari,
    missed_capture,
    ran_in_ladder,
    chased_in_vain,
    missed_ladder,
    allowed_ladder,
    let_die,
    let_live,
    allowed_cut,
    missed_cut,
    added_to_safe,
    added_to_dead,
    small_move,
    followed,
    passed,
};

Weakness weakness_of(Fault fault);

struct Diagnosis {
    Fault fault{};
    /// The stones concerned, if the fault is about any.
    PointSet stones{};
};

/// A move that shows a weakness.
struct Lapse {
    Weakness kind{};
    /// Its place in the game's moves, from 0.
    int index = 0;
    /// What it adds to the weakness's cost. That is less than the move lost if it shows two
    /// weaknesses, or only loses again what the opponent had given back.
    double points = 0;
};

struct GameStudy {
    /// For each move of the game, and 0 for the opponent's.
    std::vector<double> points_lost{};
    std::vector<Lapse> lapses{};
    play::RankEvidence rank{};

    double cost_of(Weakness kind) const;
};

/// A lapse that a longer search has borne out.
struct Lesson {
    Diagnosis diagnosis{};
    Mistake mistake{};
};

/// Reviews far more quickly than `review_game`: the network alone looks at every move, and only the
/// suspects are searched. Thread-safe.
class Tutor {
public:
    /// `playouts` are for each move that is tried.
    Tutor(const nn::Evaluator& evaluator, std::optional<int> playouts, std::uint64_t seed)
        : evaluator_{evaluator}, playouts_{playouts}, seed_{seed} {}

    GameStudy study(const Game& game, Color color, const play::RankEstimator& estimator) const;
    /// None unless a longer search finds a clear loss of the same kind.
    std::optional<Lesson> confirm(const Game& game, const Lapse& lapse) const;

    /// Differs between tutors whose answers on such a board may differ.
    std::string signature(BoardSize size) const;

private:
    std::int64_t playouts_for(int effort, BoardSize size) const;

    const nn::Evaluator& evaluator_;
    std::optional<int> playouts_;
    std::uint64_t seed_;
};

} // namespace kosumi::review
