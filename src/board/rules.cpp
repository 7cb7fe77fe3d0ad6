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

/// Ing's rules as OGS plays them: without his own kinds of ko, and with compensation.
constexpr Rules ing_rules{.name = "ing",
                          .repetition = Repetition::positional_superko,
                          .handicap_bonus = HandicapBonus::per_stone,
                          .allows_suicide = true};

/// Each set's other names, as `letters_of` leaves them.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> other_names{{
    {"chinese", "china chn cn zh chineseogs chinesekgs 中国 中國 중국 数子 數子"},
    {"japanese", "japan jpn jap jp ja territory nihonkiin 日本 日韩 日韓 일본 数目 數目"},
    {"korean", "korea kor kr ko 한국 韩国 韓国 韓國"},
    {"aga", "bga french american british agaarea agaterritory"},
    {"newzealand", "nz"},
    {"tromptaylor", "tt"},
    {"ing", "goe sst 应氏 應氏 応氏"},
}};

/// Without digits, punctuation, or a closing word for "rules".
std::string letters_of(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters,
                  [](unsigned char byte) { return byte < 'a' || (byte > 'z' && byte < 0x80); });
    for (const std::string_view ending : {"rules", "rule", "scoring"}) {
        if (letters.ends_with(ending)) letters.resize(letters.size() - ending.size());
    }
    return letters;
}

} // namespace

int Rules::compensation(int handicap) const {
    if (handicap == 0 || handicap_bonus == HandicapBonus::none) return 0;
    return handicap_bonus == HandicapBonus::per_stone ? handicap : handicap - 1;
}

std::span<const Rules> all_rules() {
    return rule_sets;
}

std::optional<Rules> find_rules(std::string_view name) {
    std::string wanted = letters_of(name);
    for (const auto& [meaning, aliases] : other_names) {
        for (const std::string_view alias : split_words(aliases)) {
            // Chinese, Japanese and Korean join further words on without a blank: 日本棋院.
            const bool may_go_on = static_cast<unsigned char>(alias.front()) >= 0x80;
            if (may_go_on ? wanted.starts_with(alias) : wanted == alias) wanted = meaning;
        }
    }
    if (wanted == ing_rules.name) return ing_rules;
    for (const Rules& rules : rule_sets) {
        if (letters_of(rules.name) == wanted) return rules;
    }
    return std::nullopt;
}

} // namespace kosumi
