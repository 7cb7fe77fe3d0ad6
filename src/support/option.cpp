#include "kosumi/support/option.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi {

std::filesystem::path path_value(std::string_view key, std::string_view text) {
    if (text.empty()) throw InputError{"{} needs a path", key};
    return expand_home(text);
}

} // namespace kosumi
