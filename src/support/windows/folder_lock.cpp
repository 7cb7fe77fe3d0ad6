#include "kosumi/support/folder_lock.hpp"

#include "win32.hpp"

#include <fmt/format.h>

namespace kosumi {

/// Windows cannot lock a folder, so the lock is a mutex named after the folder's number on its
/// disk.
bool FolderLock::acquire(const std::filesystem::path& folder, Patience patience) {
    const win32::Handle opened{::CreateFileW(folder.c_str(), FILE_READ_ATTRIBUTES, win32::share_all,
                                             nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                                             nullptr)};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!opened.is_open() || ::GetFileInformationByHandle(opened.get(), &facts) == 0)
        throw std::system_error{win32::last_error()};
    const std::string name = fmt::format("kosumi-folder-{:x}-{:x}-{:x}", facts.dwVolumeSerialNumber,
                                         facts.nFileIndexHigh, facts.nFileIndexLow);
    win32::Handle mutex{::CreateMutexA(nullptr, FALSE, name.c_str())};
    if (!mutex.is_open()) throw std::system_error{win32::last_error()};
    const DWORD outcome = ::WaitForSingleObject(mutex.get(), static_cast<DWORD>(patience.count()));
    if (outcome == WAIT_TIMEOUT) return false;
    if (outcome == WAIT_FAILED) throw std::system_error{win32::last_error()};
    handle_ = reinterpret_cast<std::intptr_t>(mutex.release());
    return true;
}

FolderLock::~FolderLock() {
    const win32::Handle mutex{reinterpret_cast<HANDLE>(handle_)};
    ::ReleaseMutex(mutex.get());
}

} // namespace kosumi
