#include "kosumi/reading/fight.hpp"

namespace kosumi::reading {
namespace {

/// Enough for a two-step ko. The number must be finite, or a group with one eye could live by
/// retaking a ko for ever.
constexpr std::uint8_t ko_threat_count = 2;

Side claimant_of(Claim claim) {
    return claim == Claim::survives || claim == Claim::lives ? Side::defender : Side::attacker;
}

Goal goal_of(Claim claim) {
    if (claim == Claim::is_captured) return Goal::capture;
    return claim == Claim::dies || claim == Claim::survives ? Goal::kill : Goal::live;
}

} // namespace

Fight::Fight(const Board& board, const Enclosure& enclosure)
    : closed_{std::make_unique<Arena>(board, enclosure, Side::attacker)} {
    const bool has_way_out =
        enclosure.zone.dilated().intersects(board.empty_points() - enclosure.zone);
    const bool has_doubts = enclosure.wall_liberties || !enclosure.doubted_friends.empty();
    if (has_way_out || has_doubts || closed_->big_chains() != 0) {
        open_ = std::make_unique<Arena>(board, enclosure, Side::defender);
    }
}

Fight::Question Fight::question_for(Claim claim, KoThreats threats, const Board& board,
                                    Color mover) {
    const Side claimant = claimant_of(claim);
    const bool is_open = open_ && claimant == Side::attacker;
    const Arena& arena = is_open ? *open_ : *closed_;
    Situation situation = arena.situation_on(board, mover);
    if (threats != KoThreats::nobody) {
        situation.ko_threats[threats == KoThreats::claimant ? claimant : other(claimant)] =
            ko_threat_count;
    }
    const Goal goal = goal_of(claim);
    return {arena, searches_.try_emplace({goal, is_open}, arena, goal).first->second, situation};
}

std::optional<bool> Fight::proves(Claim claim, KoThreats threats, const Board& board, Color mover,
                                  std::int64_t most_steps) {
    std::int64_t budget = most_steps;
    return proves(claim, threats, board, mover, most_steps, budget);
}

std::optional<bool> Fight::proves(Claim claim, KoThreats threats, const Board& board, Color mover,
                                  std::int64_t most_steps, std::int64_t& budget) {
    const Question question = question_for(claim, threats, board, mover);
    std::int64_t steps = std::min(most_steps, budget);
    budget -= steps;
    const std::optional<Side> winner = question.search.winner(question.situation, steps);
    budget += steps;
    return winner ? std::optional{winner == claimant_of(claim)} : std::nullopt;
}

std::vector<Move> Fight::main_line(Claim claim, KoThreats threats, const Board& board,
                                   Color mover) {
    const Question question = question_for(claim, threats, board, mover);
    std::vector<Move> line;
    for (const Cell cell : question.search.main_line(question.situation)) {
        line.push_back(question.arena.move_at(cell));
    }
    while (!line.empty() && line.back().is_pass()) line.pop_back();
    return line;
}

Reading Fight::read(const Board& board, Color mover, std::int64_t& budget) {
    // Once the budget has run out nothing more is proved, so the outcome is unknown.
    const auto holds = [&](Claim claim, KoThreats threats) {
        return proves(claim, threats, board, mover, budget) == true;
    };
    const auto reading = [&](Outcome outcome, Claim claim, KoThreats threats) {
        return Reading{outcome, main_line(claim, threats, board, mover)};
    };
    const bool attacks = mover == closed_->color_of(Side::attacker);
    if (holds(Claim::dies, KoThreats::opponent)) {
        return reading(Outcome::dead, Claim::dies, KoThreats::opponent);
    }
    if (holds(Claim::lives, KoThreats::opponent)) {
        return reading(Outcome::alive, Claim::lives, KoThreats::opponent);
    }
    if (holds(Claim::survives, KoThreats::opponent)) {
        if (!holds(Claim::fails_to_live, KoThreats::claimant)) return {};
        return attacks ? reading(Outcome::seki, Claim::fails_to_live, KoThreats::claimant)
                       : reading(Outcome::seki, Claim::survives, KoThreats::opponent);
    }
    if (holds(Claim::dies, KoThreats::claimant) && holds(Claim::survives, KoThreats::claimant)) {
        // A line without threats can be played out as it stands, so it is the better one to show.
        const Claim aim = attacks ? Claim::dies : Claim::survives;
        const bool wins = holds(aim, KoThreats::nobody);
        return {Outcome::ko,
                main_line(aim, wins ? KoThreats::nobody : KoThreats::claimant, board, mover), wins};
    }
    return {};
}

bool cannot_escape(const Board& board, Point stone, Color mover, KoThreats threats,
                   std::int64_t most_steps) {
    const std::optional<Enclosure> enclosure = enclose_for_capture(board, stone);
    return enclosure &&
           Fight{board, *enclosure}.proves(Claim::dies, threats, board, mover, most_steps) == true;
}

} // namespace kosumi::reading
