#include "support/folder_lock.hpp"

#include "kosumi/support/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace kosumi {

FolderLock::FolderLock(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    handle_ = descriptor;
    const Stopwatch watch;
    while (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           watch.seconds() < patience_seconds) {
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

} // namespace kosumi
