#include "page_data.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::review {
namespace {

constexpr std::size_t longest_choice_line = 6;

int cell_of(Move move, BoardSize size) {
    if (move.is_pass()) return -1;
    return (size.rows() - 1 - move.point().row()) * size.columns() + move.point().column();
}

std::vector<int> cells_of(const auto& moves, BoardSize size) {
    std::vector<int> cells;
    for (const Move move : moves) cells.push_back(cell_of(move, size));
    return cells;
}

std::string json_list(const auto& items) {
    return fmt::format("[{}]", fmt::join(items, ","));
}

/// Whole points, as the review's words have them, except where that would hide a small difference.
std::string loss_figure(double points) {
    return points < 1.5 ? fmt::format("{:.1f}", points) : std::to_string(std::lround(points));
}

/// The position's candidates and the game's move, the best first. The game's move always has the
/// loss that the review charges it with.
std::vector<Candidate> choices_at(const Game& game, const Review& review, int index) {
    std::vector<Candidate> choices = review.candidates[index];
    if (index == game.move_count()) return game.is_over() ? std::vector<Candidate>{} : choices;
    const Move move = game.moves()[index].move;
    auto played = std::ranges::find(choices, move, [](const auto& one) { return one.line[0]; });
    if (played == choices.end()) played = choices.insert(played, Candidate{.line = {move}});
    played->points_lost = review.points_lost[index];
    std::ranges::stable_sort(choices, {}, &Candidate::points_lost);
    return choices;
}

/// [loss, cell, the cells that might follow...] for each choice.
std::string choices_json(std::span<const Candidate> choices, BoardSize size) {
    std::vector<std::string> entries;
    for (const auto& [line, points_lost] : choices) {
        const auto shown = std::span{line}.first(std::min(line.size(), longest_choice_line));
        entries.push_back(fmt::format("[{},{}]", loss_figure(points_lost),
                                      fmt::join(cells_of(shown, size), ",")));
    }
    return json_list(entries);
}

std::string_view superko_name(Repetition repetition) {
    if (repetition == Repetition::simple_ko) return "";
    return repetition == Repetition::positional_superko ? "positional" : "situational";
}

std::string record_members(const Game& game) {
    const Setup& start = game.setup();
    const BoardSize size = game.size();
    std::vector<std::string> moves;
    for (const auto& [color, move] : game.moves())
        moves.push_back(fmt::format("[{},{}]", sign(color), cell_of(move, size)));
    return fmt::format(
        R"("columns":{},"rows":{},"stars":{},"black":{},"white":{},"prisoners":[{},{}],"first":{},)"
        R"("suicide":{},"superko":"{}","moves":{})",
        size.columns(), size.rows(), json_list(cells_of(star_points(size), size)),
        json_list(cells_of(start.stones[Color::black], size)),
        json_list(cells_of(start.stones[Color::white], size)), start.prisoners[Color::black],
        start.prisoners[Color::white], sign(start.first_player), game.rules().allows_suicide,
        superko_name(game.rules().repetition), json_list(moves));
}

} // namespace

std::string cells_json(std::span<const Move> moves, BoardSize size) {
    return json_list(cells_of(moves, size));
}

std::string record_json(const Game& game) {
    return fmt::format("{{{}}}", record_members(game));
}

std::string game_json(const ReviewedGame& subject, const Review& review) {
    const Game& game = subject.game;
    std::vector<double> leads;
    std::vector<std::string> choices;
    for (int index = 0; index <= game.move_count(); ++index) {
        leads.push_back(review.outlooks[index].lead);
        choices.push_back(choices_json(choices_at(game, review, index), game.size()));
    }
    return fmt::format(R"({{{},"skipped":{},"leads":[{:.1f}],"choices":{}}})", record_members(game),
                       subject.skipped_moves(), fmt::join(leads, ","), json_list(choices));
}

std::string territories_text(const Review& review, BoardSize size) {
    const std::vector<Move> points = points_in_reading_order(size);
    std::vector<std::string> words;
    for (const ByPoint<float>& ownership : review.ownerships) {
        // From 0 (surely White) to 6 (surely Black). A faint leaning counts as none.
        const auto level = [&](std::size_t cell) {
            const float owner = cell < points.size() ? ownership[points[cell].point()] : 0;
            return 3 + std::clamp(static_cast<int>(4 * owner), -3, 3);
        };
        std::string& word = words.emplace_back();
        for (std::size_t cell = 0; cell < points.size(); cell += 2)
            word += static_cast<char>('A' + 7 * level(cell) + level(cell + 1));
    }
    return fmt::format("{}", fmt::join(words, " "));
}

} // namespace kosumi::review
