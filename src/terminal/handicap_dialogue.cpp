#include "handicap_dialogue.hpp"

#include "board_view.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "move_input.hpp"

namespace kosumi::terminal {
namespace {

constexpr std::string_view placement_help = "Type one point or several, such as C3 D5, or undo.";

int ask_stone_count(int most, Prompt& prompt) {
    while (true) {
        const std::string answer =
            prompt.ask(fmt::format("Handicap stones for Black (0, or 2 to {}) [0]: ", most));
        const std::int64_t count = answer.empty() ? 0 : parse_integer(answer).value_or(-1);
        if (count >= 0 && count <= most) return static_cast<int>(count);
        print_line("Please type a number up to {}. Each stone is a head start for Black.", most);
    }
}

/// Adds all the points of the answer, or says what is wrong and adds none.
bool add_stones(std::string answer, BoardSize size, int count, std::vector<Point>& stones) {
    std::replace(answer.begin(), answer.end(), ',', ' ');
    std::vector<Point> all = stones;
    for (const std::string_view word : split_words(answer)) {
        const std::optional<Move> move = read_move(std::string{word}, size, placement_help);
        if (!move) return false;
        if (move->is_pass() || std::find(all.begin(), all.end(), move->point()) != all.end()) {
            print_line("Each handicap stone needs an empty point of its own.");
            return false;
        }
        all.push_back(move->point());
    }
    if (std::ssize(all) > count) {
        print_line("You have only {} left.", count_of(count - std::ssize(stones), "stone"));
        return false;
    }
    stones = all;
    return true;
}

PointSet ask_placement(BoardSize size, int count, Prompt& prompt) {
    const BoardView view{supports_color(standard_output)};
    std::vector<Point> stones;
    for (bool has_changed = true;;) {
        PointSet placed;
        for (const Point stone : stones) placed.insert(stone);
        if (placed.size() == count) return placed;
        if (has_changed)
            print_line("\n{}{}", view.in_play(Game{handicap_setup(size, placed)}, {}),
                       placement_help);
        const std::string answer =
            prompt.ask(fmt::format("Handicap stone {} of {}> ", stones.size() + 1, count));
        if (answer != "undo" && answer != "u") {
            has_changed = add_stones(answer, size, count, stones);
        } else if (!stones.empty()) {
            stones.pop_back();
            has_changed = true;
        }
    }
}

} // namespace

Setup arrange_handicap(BoardSize size, const GameChoices& choices, const companion::Seats& seats,
                       Prompt& prompt) {
    bool is_free = choices.is_handicap_free;
    const int most = is_free ? size.area() / 2 : max_fixed_handicap(size);
    const bool asks = !choices.handicap && most > 0 && seats.has_person();
    const int count = asks ? ask_stone_count(most, prompt) : choices.handicap.value_or(0);
    if (count < 2) return {.size = size, .handicap = count};
    if (count > most) {
        throw InputError{"--handicap: a {} board takes at most {} stones{}", to_string(size), most,
                         is_free ? "" : ", or more with --free-handicap"};
    }
    const bool is_persons = seats.has_person(Color::black);
    if (asks && !is_free && is_persons && Prompt::is_interactive())
        is_free = prompt.confirm("Place them yourself, instead of on the marked points?", false);
    if (!is_free) return handicap_setup(size, fixed_handicap(size, count));
    return handicap_setup(size, is_persons ? ask_placement(size, count, prompt)
                                           : spread_handicap(size, count));
}

} // namespace kosumi::terminal
