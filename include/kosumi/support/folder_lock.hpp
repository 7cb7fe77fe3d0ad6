#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace kosumi {

/// Makes programs take turns at reading and then rewriting a file in a shared folder. The system
/// releases the lock if its holder is killed.
class FolderLock {
public:
    /// How long to wait for another program to release the lock.
    using Patience = std::chrono::milliseconds;
    /// For work that cannot be put off until later.
    static constexpr Patience full_patience = std::chrono::seconds{20};

    /// Creates the folder if it is missing. Throws an InputError if the lock cannot be had.
    explicit FolderLock(const std::filesystem::path& folder, Patience patience = full_patience);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    /// Returns false if the time runs out, and throws a std::system_error for any other failure.
    bool acquire(const std::filesystem::path& folder, Patience patience);

    std::intptr_t handle_ = -1;
};

} // namespace kosumi
