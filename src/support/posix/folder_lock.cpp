#include "kosumi/support/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <thread>

namespace kosumi {

bool FolderLock::acquire(const std::filesystem::path& folder, Patience patience) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) throw std::system_error{errno, std::generic_category()};
    const auto end = std::chrono::steady_clock::now() + patience;
    while (::flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        const int error = errno;
        if (error != EWOULDBLOCK || std::chrono::steady_clock::now() >= end) {
            ::close(descriptor);
            if (error == EWOULDBLOCK) return false;
            throw std::system_error{error, std::generic_category()};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    handle_ = descriptor;
    return true;
}

FolderLock::~FolderLock() {
    ::close(static_cast<int>(handle_));
}

} // namespace kosumi
