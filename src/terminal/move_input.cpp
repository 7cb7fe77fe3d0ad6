#include "move_input.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::terminal {

std::optional<Move> read_move(const std::string& answer, BoardSize size, std::string_view help) {
    std::string text = answer == "p" ? "pass" : answer;
    std::erase(text, ' ');
    if (const std::optional<Move> move = parse_move(text, size)) return move;
    if (text.size() >= 2 && parse_integer(text.substr(1))) {
        print_line(
            "That is not on the board: the columns are A to {} (without I), the rows 1 to {}.",
            column_letter(size.columns() - 1), size.rows());
    } else {
        print_line("{}", help);
    }
    return std::nullopt;
}

} // namespace kosumi::terminal
