#include "kosumi/support/flat_json.hpp"

#include <nlohmann/json.hpp>

namespace kosumi {

std::optional<KeysAndValues> parse_flat_json(std::string_view text) {
    const nlohmann::json object = nlohmann::json::parse(text, nullptr, false);
    if (!object.is_object()) return std::nullopt;
    KeysAndValues members;
    for (const auto& member : object.items()) {
        const nlohmann::json& value = member.value();
        if (value.is_structured()) return std::nullopt;
        members.emplace_back(member.key(),
                             value.is_string() ? value.get<std::string>() : value.dump());
    }
    return members;
}

} // namespace kosumi
