#include "kosumi/review/review_text.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/move_judge.hpp"
#include "kosumi/sgf/annotation.hpp"
#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace kosumi::review {

std::string player_text(const ReviewedGame& subject, Color color) {
    const auto property = [&](std::string_view black, std::string_view white) {
        return printable(trim(subject.record.property(color == Color::black ? black : white)));
    };
    std::string name = property("PB", "PW");
    const std::string rank = property("BR", "WR");
    if (name.empty() || rank.empty()) return name + rank;
    return fmt::format("{} ({})", name, rank);
}

std::string terms_text(const ReviewedGame& subject) {
    return fmt::format("{0}, {1}, komi {2}", to_string(subject.game.size()),
                       count_of(std::ssize(subject.record.moves), "move"),
                       format_number(subject.game.komi()));
}

std::string players_line(const ReviewedGame& subject) {
    std::vector<std::string> parts;
    for (const Color color : both_colors) {
        if (const std::string player = player_text(subject, color); !player.empty())
            parts.push_back(fmt::format("{}: {}.", color_name(color), player));
    }
    if (const std::string result = printable(trim(subject.record.property("RE"))); !result.empty())
        parts.push_back(fmt::format("Result: {}.", result));
    return fmt::format("{}", fmt::join(parts, " "));
}

std::vector<Mistake> mistakes_of(const Review& review, Color color) {
    std::vector<Mistake> own = review.mistakes;
    std::erase_if(own, [&](const Mistake& mistake) { return mistake.played.color != color; });
    return own;
}

std::string mistakes_heading(const Review& review, Color color) {
    return mistakes_of(review, color).empty()
               ? fmt::format("Kosumi finds no clear mistake by {}.", color_name(color))
               : fmt::format("{}'s costliest moves:", color_name(color));
}

std::string loss_text(const Mistake& mistake) {
    const Move better = mistake.better_line.front();
    return fmt::format("{} lost about {}. Better was {}.",
                       mistake.played.move.is_pass() ? "The pass" : to_string(mistake.played.move),
                       count_of(mistake.points_lost, "point"),
                       better.is_pass() ? "a pass" : to_string(better));
}

std::string unmarked_text(const ReviewedGame& subject, const UnmarkedDrop& drop) {
    using Why = UnmarkedDrop::Why;
    switch (drop.why) {
    case Why::second_thoughts:
        return "Not marked: the move loses little, but Kosumi's view of the position changes here.";
    case Why::other_side:
        return fmt::format("Not marked: {}'s moves were not reviewed.",
                           color_name(subject.game.moves()[drop.index].color));
    case Why::uncertain: return "Not marked: Kosumi is not sure enough that this was a mistake.";
    case Why::hard_to_see:
        return "Not marked: a somewhat stronger player would probably have done no better.";
    case Why::same_fight:
        return fmt::format("Not marked: move {} is a mistake in the same fight.",
                           subject.skipped_moves() + drop.mistake_index + 1);
    case Why::not_among_top: break;
    }
    return "Not marked: the marks go to the mistakes on which a somewhat stronger player would "
           "have saved most.";
}

std::string largest_unmarked_text(const ReviewedGame& subject, const Review& review, Color color) {
    const std::vector<Mistake> own = mistakes_of(review, color);
    double largest = own.empty() ? 0 : own.back().points_lost;
    std::string text;
    for (const UnmarkedDrop& drop : review.unmarked_drops) {
        const double points =
            sign(color) * (review.outlooks[drop.index].lead - review.outlooks[drop.index + 1].lead);
        if (subject.game.moves()[drop.index].color != color || points <= largest) continue;
        largest = points;
        text = fmt::format("The chart has a drop for {} at move {}. {}", color_name(color),
                           subject.skipped_moves() + drop.index + 1, unmarked_text(subject, drop));
    }
    return text;
}

std::string costliest_move_text(const ReviewedGame& subject, const Review& review, Color color) {
    const std::vector<Mistake> own = mistakes_of(review, color);
    if (own.empty()) return "Kosumi finds no clear mistake of yours in this game.";
    return fmt::format("Your costliest move was number {}: {}", subject.number_of(own.front()),
                       loss_text(own.front()));
}

MistakeDiagrams diagrams_of(const ReviewedGame& subject, const Mistake& mistake) {
    const Game before = explain::game_after(subject.game, mistake.index);
    return {explain::line_diagrams(before, mistake.played.color, mistake.played_line).front(),
            explain::line_diagrams(before, mistake.played.color, mistake.better_line).front()};
}

std::string diagrams_caption(const Mistake& mistake) {
    const std::string_view own = color_name(mistake.played.color);
    const std::string_view other = color_name(opponent(mistake.played.color));
    if (mistake.played.move.is_pass() || mistake.better_line.front().is_pass())
        return fmt::format("After the pass {} plays 1; in the other diagram {} does.", other, own);
    return fmt::format("{} plays the odd numbers, and {} the even ones.", own, other);
}

std::vector<PhaseLoss> phase_losses(const ReviewedGame& subject, const Review& review,
                                    Color color) {
    // On 19x19 the opening is the first 50 moves, and the endgame follows move 150.
    const int area = subject.game.board().area();
    const int opening_moves = 50 * area / max_board_area;
    const int moves_before_endgame = 150 * area / max_board_area;
    std::vector<PhaseLoss> phases{{"Opening"}, {"Middle game"}, {"Endgame"}, {"Whole game"}};
    for (int index = 0; index < subject.game.move_count(); ++index) {
        if (subject.game.moves()[index].color != color) continue;
        const int earlier = subject.skipped_moves() + index;
        const int phase =
            (earlier >= opening_moves ? 1 : 0) + (earlier >= moves_before_endgame ? 1 : 0);
        for (PhaseLoss* const sum : {&phases[phase], &phases.back()}) {
            ++sum->moves;
            sum->points += review.points_lost[index];
        }
    }
    std::erase_if(phases, [](const PhaseLoss& phase) { return phase.moves == 0; });
    return phases;
}

std::string phase_table(const ReviewedGame& subject, const Review& review, Color color) {
    std::string rows;
    for (const PhaseLoss& phase : phase_losses(subject, review, color)) {
        rows += fmt::format("  {:<19}{:>7}{:>8.0f}{:>8.1f}\n", phase.name, phase.moves,
                            phase.points, phase.per_move());
    }
    if (rows.empty()) return "";
    return fmt::format("Points lost by {}:{:>7}{:>8}{:>8}\n{}", color_name(color), "moves",
                       "in all", "a move", rows);
}

std::string annotated_game(const ReviewedGame& subject, const Review& review) {
    std::map<int, sgf::Note> notes;
    int number = subject.skipped_moves();
    for (const auto& [win_rate, lead] : review.outlooks) {
        // Sabaki draws its graphs from these two.
        notes[number++].values = {{"SBKV", fmt::format("{:.1f}", 100 * win_rate)},
                                  {"SBKS", fmt::format("{:.1f}", lead)}};
    }
    for (const Mistake& mistake : review.mistakes) {
        sgf::Note& note = notes[subject.number_of(mistake)];
        note.is_bad_move = true;
        note.signature = "Kosumi: ";
        note.comment = note.signature + loss_text(mistake);
        for (const std::string& sentence : mistake.reason.sentences) note.comment += " " + sentence;
        note.labels = {{mistake.played.move, "?"}, {mistake.better_line.front(), "A"}};
        note.alternative_comment = "Kosumi: better than the game, and how play might go on.";
        Color color = mistake.played.color;
        for (const Move move : mistake.better_line) {
            note.alternative.push_back({std::exchange(color, opponent(color)), move});
        }
    }
    // The property KSV marks a saved game. It is removed, so that an annotated copy in the data
    // folder does not count as a second game.
    const records::GameSource& source = subject.source;
    const std::string text =
        sgf::with_root_properties(sgf::annotate(source.text(), notes),
                                  {{"KSV", ""}, {seal_property, std::string{blank_seal}}});
    return source.file->with_game(source.number, text);
}

} // namespace kosumi::review
