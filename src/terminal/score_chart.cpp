#include "score_chart.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kosumi::terminal {
namespace {

constexpr int chart_width = 68;
constexpr int chart_height = 12;
constexpr int label_width = 7;

/// A round number of points for each row.
int points_per_row(double range) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 3, 5}) {
            if (digit * power * chart_height >= range) return digit * power;
        }
    }
}

std::string chart_line(std::string_view label, std::string cells) {
    cells.erase(cells.find_last_not_of(' ') + 1);
    return fmt::format("{:>{}} {}\n", label, label_width, cells);
}

std::string bar_row(const std::vector<double>& leads, int row, int step, std::string_view block) {
    std::string cells = "|";
    for (const double lead : leads) {
        const bool reaches = lead * row > 0 && std::abs(std::lround(lead / step)) >= std::abs(row);
        cells += reaches ? block : " ";
    }
    return chart_line(fmt::format("{}+{}", row > 0 ? 'B' : 'W', std::abs(row) * step), cells);
}

} // namespace

std::string score_chart(const review::Review& review, int first_number, bool uses_blocks) {
    const int moves = static_cast<int>(review.outlooks.size()) - 1;
    const int moves_per_column = (moves + chart_width - 1) / chart_width;
    const int columns = (moves + moves_per_column - 1) / moves_per_column;
    std::vector<double> leads;
    for (int column = 1; column <= columns; ++column) {
        leads.push_back(review.outlooks[std::min(column * moves_per_column, moves)].lead);
    }
    const double highest = std::max(0.0, *std::max_element(leads.begin(), leads.end()));
    const double lowest = std::min(0.0, *std::min_element(leads.begin(), leads.end()));
    const int step = points_per_row(highest - lowest);

    std::string text;
    const auto top = static_cast<int>(std::max(1L, std::lround(highest / step)));
    for (int row = top; row >= std::min(-1L, std::lround(lowest / step)); --row) {
        text += row == 0 ? chart_line("even", '+' + std::string(columns, '-'))
                         : bar_row(leads, row, step, uses_blocks ? "█" : "#");
    }

    std::string marks(columns + 1, ' ');
    for (const review::Mistake& mistake : review.mistakes) {
        marks[1 + mistake.index / moves_per_column] = '^';
    }
    std::string numbers = " ";
    for (int column = 0; column < columns; column += 10) {
        numbers += fmt::format("{:<10}", first_number + column * moves_per_column);
    }
    return text + (review.mistakes.empty() ? "" : chart_line("", marks)) +
           chart_line("move", numbers);
}

} // namespace kosumi::terminal
