#pragma once

#include "kosumi/support/system.hpp"

#include <fmt/format.h>

namespace kosumi {

/// A name beside the file that is not yet taken: NAME.TIME.bak.
inline std::filesystem::path new_backup_path(const std::filesystem::path& file) {
    std::error_code ignored;
    for (std::int64_t time = unix_milliseconds();; ++time) {
        std::filesystem::path backup = file;
        backup += fmt::format(".{}.bak", time);
        if (!std::filesystem::exists(backup, ignored)) return backup;
    }
}

} // namespace kosumi
