#include "kosumi/support/folder_lock.hpp"

#include "kosumi/support/file_refusal.hpp"

namespace kosumi {

FolderLock::FolderLock(const std::filesystem::path& folder, Patience patience) {
    if (folder.empty()) throw InputError{"there is no data folder; give one with --data-dir"};
    try {
        std::filesystem::create_directories(folder);
        if (acquire(folder, patience)) return;
    } catch (const std::system_error& error) {
        refuse_file(folder, error.code().default_error_condition().message());
    }
    refuse_file(folder, "another program keeps this folder locked");
}

} // namespace kosumi
