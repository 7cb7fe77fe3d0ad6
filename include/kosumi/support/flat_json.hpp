#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kosumi {

using KeysAndValues = std::vector<std::pair<std::string, std::string>>;

/// The members of a JSON object, with numbers, true and false as their text. None if the text is
/// anything else, or if a member is an array or an object.
std::optional<KeysAndValues> parse_flat_json(std::string_view text);

} // namespace kosumi
