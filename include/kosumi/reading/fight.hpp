#pragma once

#include "kosumi/reading/proof_search.hpp"

#include <map>
#include <memory>

namespace kosumi::reading {

/// What becomes of a chain, from worst to best for its owner.
enum class Outcome {
    /// It is captured, even if its owner has ko threats.
    dead,
    /// It lives or dies by a ko.
    ko,
    /// It cannot be captured, even by ko, but cannot be sure of two eyes.
    seki,
    /// It gets two eyes or joins safe stones, even if the attacker has ko threats.
    alive,
    unknown,
};

/// A statement about the target that reading may prove.
enum class Claim {
    dies,
    /// The same as `dies`, but the main line goes on until the chain leaves the board.
    is_captured,
    /// It is never captured: it lives, if only in seki.
    survives,
    lives,
    /// It gets neither two eyes nor a connection: it dies, or is in seki.
    fails_to_live,
};

/// Who has ko threats, seen from the side that a claim favours.
enum class KoThreats { opponent, nobody, claimant };

struct Reading {
    Outcome outcome = Outcome::unknown;
    /// Both sides' moves in turn. A pass stands for a move elsewhere.
    std::vector<Move> line{};
    /// Whether the outcome is a ko that the mover wins if neither side has a threat.
    bool mover_wins_ko = false;
};

/// Exact reading of the fight for one chain. Budgets count steps of the search and not time, so an
/// answer is the same on every machine.
class Fight {
public:
    Fight(const Board& board, const Enclosure& enclosure);

    /// `board` is the one that the fight began with, or follows from it by moves inside the zone.
    /// False if the claim is wrong or depends on what lies beyond an open border, and none if
    /// `most_steps` were too few.
    std::optional<bool> proves(Claim claim, KoThreats threats, const Board& board, Color mover,
                               std::int64_t most_steps);
    /// The same for one of several questions that share `budget`, which loses the steps taken.
    std::optional<bool> proves(Claim claim, KoThreats threats, const Board& board, Color mover,
                               std::int64_t most_steps, std::int64_t& budget);
    /// Best play, for a claim on which `proves` has given an answer.
    std::vector<Move> main_line(Claim claim, KoThreats threats, const Board& board, Color mover);

    Reading read(const Board& board, Color mover, std::int64_t& budget);

private:
    struct Question {
        const Arena& arena;
        ProofSearch& search;
        Situation situation;
    };
    Question question_for(Claim claim, KoThreats threats, const Board& board, Color mover);

    /// Whatever is left open is settled against the claim: a kill is read with every way out open
    /// to the defender, and life with all of them closed. Without open borders one arena serves.
    std::unique_ptr<Arena> closed_;
    std::unique_ptr<Arena> open_;
    std::map<std::pair<Goal, bool>, ProofSearch> searches_;
};

/// Whether the chain at `stone` is proved to be captured, by a net or a shortage of liberties.
bool cannot_escape(const Board& board, Point stone, Color mover, KoThreats threats,
                   std::int64_t most_steps);

} // namespace kosumi::reading
