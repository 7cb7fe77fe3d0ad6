#pragma once

#include "kosumi/board/rules.hpp"

#include <string>

/// Rule sets as KataGo spells them out, in a JSON object or in a code such as
/// "koSIMPLEscoreTERRITORYtaxSEKIsui0".
namespace kosumi {

struct ParsedRules {
    /// Where no named set is the same, it has the name of one that counts alike.
    Rules rules{};
    /// A sentence on what Kosumi's count leaves out, such as a group tax. Usually empty.
    std::string warning{};
};

/// A name, a code or a JSON object. Throws an InputError that begins with "rules".
ParsedRules parse_rules(std::string_view text);
/// The same, except that plain "chinese" has no superko, as KataGo's clients expect.
ParsedRules parse_katago_rules(std::string_view text);
/// Changes one member of the JSON object, such as "ko".
ParsedRules with_rule(const Rules& rules, std::string_view part, std::string_view value);

/// `parse_rules` reads both back.
std::string rules_as_json(const Rules& rules);
/// The set's name if that says everything, and otherwise the code.
std::string exact_rules_text(const Rules& rules);

} // namespace kosumi
