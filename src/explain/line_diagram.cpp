#include "kosumi/explain/line_diagram.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace kosumi::explain {

std::string LineDiagram::caption() const {
    if (moves.empty()) return "";
    std::vector<std::string> parts;
    for (const Color color : {moves.front().color, opponent(moves.front().color)}) {
        std::vector<std::string> numbers;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            if (moves[i].color == color) numbers.push_back(std::to_string(i + 1));
        }
        if (!numbers.empty())
            parts.push_back(fmt::format("{} plays {}", color_name(color), list_text(numbers)));
    }
    return fmt::format("{}.", fmt::join(parts, "; "));
}

std::vector<LineDiagram> line_diagrams(Game position, Color first, std::span<const Move> line) {
    constexpr std::size_t most_numbers = 9;
    std::vector<LineDiagram> diagrams{{position}};
    PointSet covered = position.board().stones();
    Color next = first;
    for (const Move move : line) {
        const Color color = std::exchange(next, opponent(next));
        if (move.is_pass()) continue;
        if (covered.contains(move.point()) || diagrams.back().moves.size() == most_numbers) {
            diagrams.push_back({position});
            covered = position.board().stones();
        }
        if (position.replay(color, move) != MoveResult::ok) break;
        diagrams.back().moves.push_back({color, move});
        covered.insert(move.point());
    }
    return diagrams;
}

} // namespace kosumi::explain
