#include "kosumi/explain/result_text.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::explain {
namespace {

/// Takes what follows the plus sign, in lower case.
std::optional<std::string> manner_of_win(std::string manner) {
    if (manner.empty()) return "";
    if (manner == "r" || manner.starts_with("res")) return " by resignation";
    if (manner == "t" || manner.starts_with("time")) return " on time";
    if (manner == "f" || manner == "forfeit") return " by forfeit";
    std::ranges::replace(manner, ',', '.');
    const std::optional<double> margin = parse_number(manner);
    if (!margin || *margin <= 0) return std::nullopt;
    return fmt::format(" by {} point{}", format_number(*margin), *margin == 1 ? "" : "s");
}

} // namespace

std::string result_sentence(std::string_view result) {
    const std::string text = lower_case(trim(result));
    if (text.empty() || text == "?") return "";
    if (text == "0" || text == "draw" || text == "jigo") return "The game was a draw.";
    if (text == lower_case(no_result)) return "The game had no result.";
    if (const std::vector<std::string_view> parts = split(text, '+'); parts.size() == 2) {
        const std::optional<Color> winner = parse_color(trim(parts[0]));
        const std::optional<std::string> manner = manner_of_win(std::string{trim(parts[1])});
        if (winner && manner) return fmt::format("{} won{}.", color_name(*winner), *manner);
    }
    return "Result: " + printable(trim(result));
}

} // namespace kosumi::explain
