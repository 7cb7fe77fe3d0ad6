#include "rules_property.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::sgf {
namespace {

std::optional<ParsedRules> try_rules(std::string_view text) {
    try {
        return parse_rules(text);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// A name that KataGo and KaTrain know, and under which they count as these rules do.
std::string_view common_name(const Rules& rules, bool has_handicap) {
    if (rules.counting == Counting::territory)
        return rules.name == "korean" ? "Korean" : "Japanese";
    if (rules.handicap_bonus == HandicapBonus::per_stone) return "Chinese";
    if (rules.handicap_bonus == HandicapBonus::per_stone_after_first) return "AGA";
    if (!rules.removes_dead_stones) return "Tromp-Taylor";
    // Chinese rules are the better known, but they would give White a point for each stone.
    return has_handicap || rules.name == "new_zealand" ? "NZ" : "Chinese";
}

} // namespace

RecordedRules recorded_rules(const Record& record) {
    const std::string name{trim(record.property("RU"))};
    if (name.empty()) return {};
    // If someone has changed RU in an editor, KEX is out of date.
    if (const std::string text = record.property("KEX"); !text.empty()) {
        const std::optional<ParsedRules> exact = try_rules(text);
        if (exact &&
            (name == common_name(exact->rules, false) || name == common_name(exact->rules, true))) {
            return {exact->rules};
        }
    }
    // A remark may follow the name: "Japanese (1989)".
    for (const std::string& text :
         {name, name.substr(0, name.find_first_of("(,/;")), name.substr(0, name.find(' '))}) {
        if (const std::optional<ParsedRules> parsed = try_rules(text))
            return {parsed->rules, parsed->warning};
    }
    const std::string unknown = fmt::format("The rule set {} is unknown", excerpt(name));
    // A code or an object with one strange part still says how to count.
    const bool says_area = lower_case(name).find("area") != std::string::npos;
    const bool says_territory = lower_case(name).find("territory") != std::string::npos;
    if (says_area != says_territory) {
        const std::string_view counting = says_area ? "area" : "territory";
        return {find_rules(counting),
                fmt::format("{}, except that it counts {}.", unknown, counting)};
    }
    return {.warning = unknown + ", so the game is counted by the rules that --rules names, and by "
                                 "area without it."};
}

Properties rules_properties(const Game& game) {
    // Other programs also take Black's first moves for a handicap, if White has none in between.
    const bool has_handicap = game.handicap() > 0 || effective_handicap(game) >= 2;
    const std::string name{common_name(game.rules(), has_handicap)};
    return {{"RU", name},
            {"KEX", find_rules(name) == game.rules() ? "" : exact_rules_text(game.rules())}};
}

} // namespace kosumi::sgf
