#include "kosumi/sgf/writer.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/sgf/syntax.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/support/version.hpp"
#include "rules_property.hpp"

#include <fmt/ranges.h>

#include <cctype>

namespace kosumi::sgf {
namespace {

std::string point_value(Move move, BoardSize size) {
    return '[' + point_letters(move, size) + ']';
}

/// SGF allows line breaks only in comments. Many readers stumble over one in a name.
std::string on_one_line(std::string_view text) {
    return fmt::format("{}", fmt::join(split_lines(text), " "));
}

std::string properties_text(const Properties& properties) {
    std::string text;
    for (const auto& [name, value] : properties) {
        if (value.empty()) continue;
        const bool is_comment = name == "C" || name == "GC";
        text += fmt::format("{}[{}]", name, escape(is_comment ? value : on_one_line(value)));
    }
    return text;
}

std::string setup_text(const Setup& setup) {
    const bool has_stones = setup.stones != ByColor<PointSet>{};
    const bool looks_like_handicap = setup.stones[Color::black].size() >= 2 &&
                                     setup.stones[Color::white].empty() &&
                                     setup.first_player == Color::white;
    // HA[0] is not valid SGF, so a private property says that such stones are no handicap.
    std::string text = looks_like_handicap ? "KNH[1]" : "";
    if (setup.handicap == 1 || (has_stones && setup.handicap >= 2))
        text = fmt::format("HA[{}]", setup.handicap);
    for (const Color color : both_colors) {
        if (!setup.stones[color].empty()) text += fmt::format("A{}", color_letter(color));
        for (const Point stone : setup.stones[color]) text += point_value(stone, setup.size);
        if (setup.prisoners[color] != 0) {
            text += fmt::format("KP{}[{}]", color_letter(color), setup.prisoners[color]);
        }
    }
    if (has_stones || setup.first_player == Color::white) {
        text += fmt::format("PL[{}]", color_letter(setup.first_player));
    }
    return text;
}

} // namespace

std::string point_letters(Move move, BoardSize size) {
    if (move.is_pass()) return "";
    return {static_cast<char>('a' + move.point().column()),
            static_cast<char>('a' + size.rows() - 1 - move.point().row())};
}

std::string write_game(const Game& game, const Properties& properties) {
    std::string text = fmt::format("(;GM[1]FF[4]CA[UTF-8]AP[Kosumi:{}]SZ[{}]KM[{}]{}", version,
                                   short_text(game.size(), ':'), format_number(game.komi()),
                                   properties_text(rules_properties(game)));
    for (const std::string& line : {properties_text(properties), setup_text(game.setup())}) {
        if (!line.empty()) text += '\n' + line;
    }
    int written = 0;
    for (const auto& [color, move] : game.moves()) {
        if (written++ % 12 == 0) text += '\n';
        text += fmt::format(";{}{}", color_letter(color), point_value(move, game.size()));
    }
    return text + ")\n";
}

std::string with_root_properties(std::string_view text, const Properties& properties) {
    std::string edited;
    std::size_t copied = 0;
    std::size_t root_end = main_line_nodes(text).front().start + 1;
    scan_main_line(text, [&](const Value& value) {
        if (value.node > 0) return false;
        const auto bracket = static_cast<std::size_t>(value.raw.data() - text.data()) - 1;
        root_end = bracket + value.raw.size() + 2;
        const auto is_replaced = [&](const auto& entry) { return entry.first == value.property; };
        if (std::any_of(properties.begin(), properties.end(), is_replaced)) {
            std::size_t start = text.find_last_not_of(" \t\r\n", bracket - 1) + 1;
            while (std::isalpha(static_cast<unsigned char>(text[start - 1])) != 0) --start;
            edited += text.substr(copied, start - copied);
            copied = root_end;
        }
        return true;
    });
    edited += text.substr(copied, root_end - copied);
    edited += properties_text(properties);
    edited += text.substr(root_end);
    return edited;
}

} // namespace kosumi::sgf
