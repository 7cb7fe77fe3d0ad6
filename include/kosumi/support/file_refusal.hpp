#pragma once

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <filesystem>

namespace kosumi {

[[noreturn]] inline void refuse_file(const std::filesystem::path& path, std::string_view reason) {
    throw InputError{"{}: {}", printable(path.string().substr(0, 300)), reason};
}

} // namespace kosumi
