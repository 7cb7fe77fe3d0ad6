#pragma once

#include "kosumi/explain/line_diagram.hpp"
#include "kosumi/review/reviewed_game.hpp"

/// A review's findings in words and diagrams, the same for the terminal, the page and the SGF file.
namespace kosumi::review {

/// Such as "Ann (12k)". Empty if the record has no name.
std::string player_text(const ReviewedGame& subject, Color color);
/// "9x9, 60 moves, komi 6.5".
std::string terms_text(const ReviewedGame& subject);
/// A line with the players and the result, as far as the record has them. It may be empty.
std::string players_line(const ReviewedGame& subject);

std::vector<Mistake> mistakes_of(const Review& review, Color color);
/// Introduces that colour's mistakes, or says that there are none.
std::string mistakes_heading(const Review& review, Color color);
/// "D4 lost about 12 points. Better was E5."
std::string loss_text(const Mistake& mistake);
/// A sentence on why the step has no mark.
std::string unmarked_text(const ReviewedGame& subject, const UnmarkedDrop& drop);
/// Names the largest drop at a move of that colour that has no mark, and says why. Empty unless it
/// is larger than one of the colour's mistakes.
std::string largest_unmarked_text(const ReviewedGame& subject, const Review& review, Color color);
/// Names that colour's worst move, for the message that follows a game.
std::string costliest_move_text(const ReviewedGame& subject, const Review& review, Color color);

struct MistakeDiagrams {
    explain::LineDiagram played;
    explain::LineDiagram better;
};
MistakeDiagrams diagrams_of(const ReviewedGame& subject, const Mistake& mistake);
std::string diagrams_caption(const Mistake& mistake);

struct PhaseLoss {
    std::string name{};
    int moves = 0;
    double points = 0;

    double per_move() const { return points / moves; }
};
/// The opening, the middle game and the endgame, as far as that colour moved in them, and last the
/// whole game. Empty if it never moved.
std::vector<PhaseLoss> phase_losses(const ReviewedGame& subject, const Review& review, Color color);
/// The same as a table.
std::string phase_table(const ReviewedGame& subject, const Review& review, Color color);

/// The game's own file, with the review added as comments, marks and variations. It has a blank
/// seal.
std::string annotated_game(const ReviewedGame& subject, const Review& review);

} // namespace kosumi::review
