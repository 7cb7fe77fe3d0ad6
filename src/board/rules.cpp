#include "kosumi/board/rules.hpp"

#include "kosumi/support/text.hpp"

#include <algorithm>
#include <array>

namespace kosumi {
namespace {

constexpr std::array rule_sets{
    Rules{},
    Rules{.name = "chinese",
          .repetition = Repetition::positional_superko,
          .handicap_bonus = HandicapBonus::per_stone},
    Rules{.name = "japanese", .counting = Counting::territory},
    Rules{.name = "korean", .counting = Counting::territory},
    Rules{.name = "aga",
          .repetition = Repetition::situational_superko,
          .handicap_bonus = HandicapBonus::per_stone_after_first},
    Rules{.name = "new_zealand",
          .repetition = Repetition::situational_superko,
          .allows_suicide = true},
    Rules{.name = "tromp-taylor",
          .repetition = Repetition::positional_superko,
          .allows_suicide = true,
          .removes_dead_stones = false},
};

std::string letters_of(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
    return letters;
}

} // namespace

int Rules::compensation(int handicap) const {
    if (handicap < 2 || handicap_bonus == HandicapBonus::none) return 0;
    return handicap_bonus == HandicapBonus::per_stone ? handicap : handicap - 1;
}

std::span<const Rules> all_rules() {
    return rule_sets;
}

std::optional<Rules> find_rules(std::string_view name) {
    using Alias = std::pair<std::string_view, std::string_view>;
    constexpr std::array aliases{Alias{"nz", "newzealand"}, Alias{"jp", "japanese"},
                                 Alias{"cn", "chinese"},    Alias{"kr", "korean"},
                                 Alias{"bga", "aga"},       Alias{"french", "aga"}};
    std::string wanted = letters_of(name);
    for (const auto& [alias, meaning] : aliases) {
        if (wanted == alias) wanted = meaning;
    }
    for (const Rules& rules : rule_sets) {
        if (letters_of(rules.name) == wanted) return rules;
    }
    return std::nullopt;
}

} // namespace kosumi
