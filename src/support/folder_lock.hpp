#pragma once

#include <cstdint>
#include <filesystem>

namespace kosumi {

/// Makes programs take turns at reading and then rewriting a file in a shared folder. The system
/// releases the lock if its holder is killed. Where a folder cannot be locked, or the holder does
/// not finish within two seconds, the work goes ahead without it.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    static constexpr int patience_seconds = 2;

    std::intptr_t handle_ = -1;
};

} // namespace kosumi
