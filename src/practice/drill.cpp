#include "kosumi/practice/drill.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/explain/rules_text.hpp"

#include <fmt/format.h>

namespace kosumi::practice {
namespace {

/// In each, {0} is "the marked stone" or "the marked stones", and {1} is "is" or "are".
struct ThemeWords {
    std::string_view task;
    std::string_view success;
    std::string_view failure;
    std::string_view hint;
};

constexpr ThemeWords capture_words(std::string_view hint) {
    return {"capture {0}", "{0} cannot get away", "{0} {1} safe", hint};
}

constexpr ByTheme<ThemeWords> theme_words{{{
    capture_words("count the liberties, and see on which side White could get more"),
    {"save {0}", "{0} {1} safe", "{0} {1} lost",
     "stones gain liberties by extending, by joining friends, or by capturing a neighbour"},
    {"connect {0}", "{0} cannot be cut apart", "{0} {1} cut apart or captured",
     "look for the point where White would cut"},
    {"cut {0} apart", "{0} cannot connect", "{0} can connect",
     "look for the point where White would connect, and see that your own stone is safe"},
    capture_words("give atari so that White never gets more than two liberties by running"),
    {"make two eyes for {0}", "{0} {1} alive", "{0} {1} dead",
     "divide the space inside into two real eyes, or first make it larger"},
    {"kill {0}", "{0} cannot make two eyes", "{0} {1} alive",
     "take the point where White would make two eyes, or first make the space smaller"},
    capture_words("instead of giving atari, block both ways out from a step away"),
    capture_words("give up a stone, and count White's liberties after it has been taken"),
}}};

std::string about_marked(std::string_view words, const PointSet& marked) {
    const bool is_one = marked.size() == 1;
    return fmt::format(fmt::runtime(words), is_one ? "the marked stone" : "the marked stones",
                       is_one ? "is" : "are");
}

/// What a working move does, and which others work too.
std::string success_text(const Drill& drill, Point answer) {
    Board board = drill.position.board();
    board.play(Color::black, answer);
    const bool has_captured = !drill.marked.is_within(board.stones());
    std::string text = fmt::format(
        "After {}, {}.", to_string(answer),
        about_marked(has_captured ? "{0} {1} captured" : theme_words.of(drill.theme).success,
                     drill.marked));
    const PointSet others = drill.answers - PointSet{answer};
    if (!others.empty())
        text += fmt::format(" {} work{} too.", explain::list_text(others),
                            others.size() == 1 ? "s" : "");
    return text;
}

} // namespace

std::string Drill::task() const {
    std::vector<std::string> places;
    marked.for_each_component(
        [&](const PointSet& chain) { places.push_back(to_string(explain::middle_of(chain))); });
    return fmt::format("Black to play and {} ({}).",
                       about_marked(theme_words.of(theme).task, marked),
                       explain::list_text(places));
}

std::string Drill::hint() const {
    const bool is_atari =
        theme == Theme::capture && position.board().liberty_count(marked.first()) == 1;
    return fmt::format("Hint: {}.", is_atari ? "stones are captured when their last liberty, the "
                                               "last empty point beside them, is filled"
                                             : theme_words.of(theme).hint);
}

Drill::Verdict Drill::judge(Move move) const {
    explain::require_legal(position, move);
    const std::vector<Move>& line = lines[move.point()];
    Verdict verdict{answers.contains(move.point()),
                    explain::line_diagrams(position, Color::black, line)};
    const std::string failure = about_marked(theme_words.of(theme).failure, marked);
    if (verdict.is_right) {
        verdict.text = "Right! " + success_text(*this, move.point());
    } else if (line.size() > 1) {
        verdict.text =
            fmt::format("Not this one. White plays {}, and {}.", to_string(line[1]), failure);
    } else {
        verdict.text = fmt::format("Not this one. Even if White plays elsewhere, {}.", failure);
    }
    return verdict;
}

Drill::Verdict Drill::solution() const {
    Verdict verdict = judge(best);
    verdict.text = fmt::format("The answer is {}. {}", to_string(best), success_text(*this, best));
    return verdict;
}

} // namespace kosumi::practice
