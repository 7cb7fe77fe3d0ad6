#include "kosumi/support/drafts.hpp"

#include "kosumi/support/text.hpp"

#include <limits>

namespace kosumi {

void remove_abandoned_drafts(const std::filesystem::path& folder,
                             const std::function<bool(const std::string&)>& is_own) {
    std::error_code error;
    for (std::filesystem::directory_iterator file{folder, error};
         !error && file != std::filesystem::directory_iterator{}; file.increment(error)) {
        if (file->path().extension() != ".tmp") continue;
        const std::string stem = file->path().stem().string();
        const std::size_t dot = stem.rfind('.');
        const std::int64_t process = parse_integer(stem.substr(dot + 1)).value_or(0);
        if (dot == std::string::npos || process <= 0 || process > std::numeric_limits<int>::max())
            continue;
        // A draft that cannot be removed does no harm.
        std::error_code ignored;
        if (is_own(stem.substr(0, dot)) && !platform::may_be_running(static_cast<int>(process)))
            std::filesystem::remove(file->path(), ignored);
    }
}

void remove_abandoned_drafts_of(const std::filesystem::path& file) {
    remove_abandoned_drafts(
        folder_of(file), [&](const std::string& name) { return name == file.filename().string(); });
}

} // namespace kosumi
