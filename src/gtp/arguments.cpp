#include "arguments.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <limits>

namespace kosumi::gtp {

Color color_argument(std::string_view text) {
    if (const std::optional<Color> color = parse_color(text)) return *color;
    throw InputError{"syntax error: {} is not a colour", excerpt(text)};
}

Move move_argument(std::string_view text, BoardSize size) {
    if (const std::optional<Move> move = parse_move(text, size)) return *move;
    throw InputError{"syntax error: {0} is not on the {1} board", excerpt(text), to_string(size)};
}

double number_argument(std::string_view text) {
    if (const std::optional<double> number = parse_number(text)) return *number;
    throw InputError{"syntax error: {} is not a number", excerpt(text)};
}

int count_argument(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
        throw InputError{"syntax error: {} is not a whole number of 0 or more", excerpt(text)};
    }
    constexpr std::int64_t largest = std::numeric_limits<int>::max();
    return static_cast<int>(std::min(parse_integer(text).value_or(largest), largest));
}

std::vector<PlayedMove> move_list_argument(const Args& args, BoardSize size) {
    if (args.size() % 2 != 0) throw InputError{"syntax error: each colour needs a vertex"};
    std::vector<PlayedMove> moves;
    for (std::size_t i = 0; i < args.size(); i += 2) {
        moves.push_back({color_argument(args[i]), move_argument(args[i + 1], size)});
    }
    return moves;
}

Setup with_stones_argument(Setup setup, const Args& args) {
    for (const auto& [color, move] : move_list_argument(args, setup.size)) {
        if (move.is_pass()) throw InputError{"syntax error: a pass is not a point"};
        if ((setup.stones[Color::black] | setup.stones[Color::white]).contains(move.point())) {
            throw InputError{"{} is occupied", to_string(move)};
        }
        setup.stones[color].insert(move.point());
    }
    return setup;
}

} // namespace kosumi::gtp
