#include "support/folder_lock.hpp"

#include "win32.hpp"

#include <fmt/format.h>

namespace kosumi {

/// Windows cannot lock a folder, so the lock is a mutex named after the folder's number on its
/// disk.
FolderLock::FolderLock(const std::filesystem::path& folder) {
    const win32::Handle opened{::CreateFileW(folder.c_str(), FILE_READ_ATTRIBUTES, win32::share_all,
                                             nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                                             nullptr)};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!opened.is_open() || ::GetFileInformationByHandle(opened.get(), &facts) == 0) return;
    const std::string name = fmt::format("kosumi-folder-{:x}-{:x}-{:x}", facts.dwVolumeSerialNumber,
                                         facts.nFileIndexHigh, facts.nFileIndexLow);
    win32::Handle mutex{::CreateMutexA(nullptr, FALSE, name.c_str())};
    if (!mutex.is_open()) return;
    const DWORD outcome = ::WaitForSingleObject(mutex.get(), patience_seconds * 1000);
    if (outcome == WAIT_OBJECT_0 || outcome == WAIT_ABANDONED)
        handle_ = reinterpret_cast<std::intptr_t>(mutex.release());
}

FolderLock::~FolderLock() {
    const win32::Handle mutex{reinterpret_cast<HANDLE>(handle_)};
    if (mutex.is_open()) ::ReleaseMutex(mutex.get());
}

} // namespace kosumi
