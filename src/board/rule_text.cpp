#include "kosumi/board/rule_text.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/flat_json.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace kosumi {
namespace {

// In the order of the enumerations.
using Words = std::span<const std::string_view>;
constexpr std::array<std::string_view, 2> counting_words{"AREA", "TERRITORY"};
constexpr std::array<std::string_view, 3> repetition_words{"SIMPLE", "POSITIONAL", "SITUATIONAL"};
constexpr std::array<std::string_view, 3> bonus_words{"0", "N", "N-1"};
constexpr std::array<std::string_view, 3> tax_words{"NONE", "SEKI", "ALL"};

/// KataGo's names for the sets that Kosumi can only come close to, as their codes.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> approximated_sets{{
    {"stonescoring", "koSIMPLEscoreAREAtaxALLsui0"},
    {"ancientarea", "koSIMPLEscoreAREAtaxALLsui0"},
    {"ancientterritory", "koSIMPLEscoreTERRITORYtaxALLsui0"},
    {"agabutton", "koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1"},
}};

template <typename Enum> std::string_view word_for(Words words, Enum value) {
    return words[static_cast<std::size_t>(value)];
}

std::string_view own_tax(const Rules& rules) {
    return rules.counting == Counting::territory && !rules.counts_territory_in_seki ? "SEKI"
                                                                                    : "NONE";
}

std::size_t choice_of(std::string_view key, std::string_view value, Words words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (lower_case(words[i]) == lower_case(value)) return i;
    }
    throw InputError{"rules: {} must be one of {}, not {}", key, fmt::join(words, ", "),
                     excerpt(value)};
}

/// None if the text does not begin as a code.
std::optional<KeysAndValues> split_code(std::string_view text) {
    // A key comes before any that it begins with. The values hold no lower-case letters.
    constexpr std::array<std::string_view, 9> keys{"komi", "ko",     "scoring", "score", "tax",
                                                   "sui",  "button", "whb",     "fpok"};
    KeysAndValues members;
    while (!text.empty()) {
        const auto key =
            std::find_if(keys.begin(), keys.end(), // NOLINT(*-qualified-auto)
                         [&](std::string_view word) { return text.starts_with(word); });
        if (key == keys.end()) return std::nullopt;
        text.remove_prefix(key->size());
        const std::string_view value =
            text.substr(0, text.find_first_of("abcdefghijklmnopqrstuvwxyz"));
        members.emplace_back(*key, trim(value));
        text.remove_prefix(value.size());
    }
    return members.empty() ? std::nullopt : std::optional{members};
}

std::string code_of(const Rules& rules) {
    return fmt::format(
        "ko{}score{}tax{}sui{:d}whb{}fpok{:d}", word_for(repetition_words, rules.repetition),
        word_for(counting_words, rules.counting), own_tax(rules), rules.allows_suicide,
        word_for(bonus_words, rules.handicap_bonus), rules.removes_dead_stones);
}

Rules with_fitting_name(Rules rules) {
    const auto likeness = [&](const Rules& named) {
        return std::array{named.counting == rules.counting,
                          named.handicap_bonus == rules.handicap_bonus,
                          named.removes_dead_stones == rules.removes_dead_stones,
                          named.allows_suicide == rules.allows_suicide};
    };
    rules.name = std::max_element(all_rules().begin(), all_rules().end(),
                                  [&](const Rules& left, const Rules& right) {
                                      return likeness(left) < likeness(right);
                                  })
                     ->name;
    return rules;
}

ParsedRules from_members(const KeysAndValues& members) {
    // What KataGo assumes, except that dead stones are removed unless the text says otherwise.
    // KataGo itself leaves them on the board when it is sure of them.
    Rules rules{.repetition = Repetition::positional_superko, .allows_suicide = true};
    std::string_view tax;
    bool has_button = false;
    for (const auto& [key, value] : members) {
        const auto is_on = [&, &name = key, &text = value] {
            return switch_value("rules: " + name, text);
        };
        if (key == "ko") {
            rules.repetition = static_cast<Repetition>(choice_of(key, value, repetition_words));
        } else if (key == "scoring" || key == "score") {
            rules.counting = static_cast<Counting>(choice_of(key, value, counting_words));
        } else if (key == "whiteHandicapBonus" || key == "whb") {
            rules.handicap_bonus = static_cast<HandicapBonus>(choice_of(key, value, bonus_words));
        } else if (key == "tax") {
            tax = tax_words.at(choice_of(key, value, tax_words));
        } else if (key == "suicide" || key == "sui") {
            rules.allows_suicide = is_on();
        } else if (key == "hasButton" || key == "button") {
            has_button = is_on();
        } else if (key == "friendlyPassOk" || key == "fpok") {
            rules.removes_dead_stones = is_on();
        } else if (key != "komi") {
            throw InputError{"rules have no part called {}", excerpt(key)};
        }
    }
    // A territory count never asks for dead stones to be captured, which would cost points.
    if (rules.counting == Counting::territory) {
        rules.removes_dead_stones = true;
        rules.counts_territory_in_seki = tax == "NONE";
    }

    ParsedRules parsed{with_fitting_name(rules)};
    if (tax == "ALL") {
        parsed.warning = "Kosumi counts without the tax of two points on each group.";
    } else if (has_button) {
        parsed.warning = "Kosumi counts without the half point for the button.";
    } else if (!tax.empty() && tax != own_tax(rules)) {
        parsed.warning = "Kosumi counts the eyes in a seki whenever it counts area.";
    }
    return parsed;
}

} // namespace

ParsedRules parse_rules(std::string_view text) {
    text = trim(text);
    if (text.starts_with('{')) {
        if (const auto members = parse_flat_json(text)) return from_members(*members);
        throw InputError{"rules {} are not a JSON object of plain values", excerpt(text)};
    }
    if (const std::optional<Rules> rules = find_rules(text)) return {*rules};
    std::string name = lower_case(text);
    std::erase_if(name,
                  [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    for (const auto& [known, code] : approximated_sets) {
        if (name == known) text = code;
    }
    if (const auto members = split_code(text)) return from_members(*members);
    std::vector<std::string_view> names;
    for (const Rules& rules : all_rules()) names.push_back(rules.name);
    throw InputError{"rules must be one of {}, not {}", fmt::join(names, ", "), excerpt(text)};
}

ParsedRules parse_katago_rules(std::string_view text) {
    ParsedRules parsed = parse_rules(text);
    if (lower_case(trim(text)) == "chinese") parsed.rules.repetition = Repetition::simple_ko;
    return parsed;
}

ParsedRules with_rule(const Rules& rules, std::string_view part, std::string_view value) {
    KeysAndValues members = split_code(code_of(rules)).value();
    members.emplace_back(part, value);
    return from_members(members);
}

std::string rules_as_json(const Rules& rules) {
    // KataGo has this off for every territory count, and clients compare with its values.
    const bool may_pass_early = rules.removes_dead_stones && rules.counting == Counting::area;
    return fmt::format(R"({{"friendlyPassOk":{},"hasButton":false,"ko":"{}","scoring":"{}",)"
                       R"("suicide":{},"tax":"{}","whiteHandicapBonus":"{}"}})",
                       may_pass_early, word_for(repetition_words, rules.repetition),
                       word_for(counting_words, rules.counting), rules.allows_suicide,
                       own_tax(rules), word_for(bonus_words, rules.handicap_bonus));
}

std::string exact_rules_text(const Rules& rules) {
    if (find_rules(rules.name) == rules) return std::string{rules.name};
    return code_of(rules);
}

} // namespace kosumi
