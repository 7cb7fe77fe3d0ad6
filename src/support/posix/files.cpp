#include "kosumi/support/files.hpp"

#include "kosumi/support/drafts.hpp"
#include "kosumi/support/file_refusal.hpp"
#include "kosumi/support/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace kosumi {
namespace {

class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags)
        : descriptor_{::open(path.c_str(), flags | O_CLOEXEC, 0666)} {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (is_open()) ::close(descriptor_);
    }

    bool is_open() const { return descriptor_ >= 0; }
    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

std::string last_system_error() {
    return std::generic_category().message(errno);
}

bool flush_to_disk(const OpenFile& file) {
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the data in the drive's cache. Some network drives have only fsync.
    if (::fcntl(file.descriptor(), F_FULLFSYNC) == 0) return true;
#endif
    return ::fsync(file.descriptor()) == 0;
}

bool fill(const OpenFile& file, std::string_view content) {
    return file.is_open() && write_all(file.descriptor(), content) && flush_to_disk(file);
}

/// Where the system can, the file gets its name only when it is whole, so a kill leaves no stub.
bool write_unnamed_then_link([[maybe_unused]] const std::filesystem::path& path,
                             [[maybe_unused]] std::string_view content) {
#ifdef O_TMPFILE
    const OpenFile file{folder_of(path), O_WRONLY | O_TMPFILE};
    const std::string handle = fmt::format("/proc/self/fd/{}", file.descriptor());
    return fill(file, content) &&
           ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
#else
    return false;
#endif
}

} // namespace

std::string read_file(const std::filesystem::path& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const OpenFile file{path, O_RDONLY | O_NONBLOCK};
    struct stat status {};
    if (!file.is_open() || ::fstat(file.descriptor(), &status) != 0) {
        refuse_file(path, last_system_error());
    }
    if (!S_ISREG(status.st_mode)) refuse_file(path, "not a regular file");
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > max_file_bytes) refuse_file(path, "larger than 16 MiB");

    std::string content(size, '\0');
    std::size_t filled = 0;
    while (filled < size) {
        const ssize_t count = ::read(file.descriptor(), content.data() + filled, size - filled);
        if (count < 0) refuse_file(path, last_system_error());
        if (count == 0) break;
        filled += static_cast<std::size_t>(count);
    }
    content.resize(filled);
    return content;
}

void write_file_atomically(const std::filesystem::path& path, std::string_view content) {
    std::error_code error;
    std::filesystem::path target = path;
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists) {
        // Renaming would replace a device, a link or a protected file instead of respecting it.
        if (!S_ISREG(old.st_mode)) refuse_file(path, "not a regular file");
        if (::access(path.c_str(), W_OK) != 0) refuse_file(path, last_system_error());
        target = std::filesystem::canonical(path, error);
        if (error) refuse_file(path, error.message());
    }

    const std::filesystem::path draft = platform::draft_of(target);
    const bool is_written = write_unnamed_then_link(draft, content) ||
                            fill(OpenFile{draft, O_WRONLY | O_CREAT | O_TRUNC}, content);
    if (is_written && exists) ::chmod(draft.c_str(), old.st_mode & 0777);
    if (!is_written || ::rename(draft.c_str(), target.c_str()) != 0) {
        const std::string reason = last_system_error();
        ::unlink(draft.c_str());
        refuse_file(path, reason);
    }
    // The new name is part of the folder, and a power cut could undo it until that is flushed. Some
    // file systems cannot flush a folder, and the file has been replaced all the same.
    flush_to_disk(OpenFile{folder_of(target), O_RDONLY | O_DIRECTORY});
}

void append_to_file(const std::filesystem::path& path, std::string_view content) {
    const OpenFile file{path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK};
    if (!file.is_open() || !write_all(file.descriptor(), content))
        refuse_file(path, last_system_error());
}

std::filesystem::path platform::draft_of(const std::filesystem::path& file) {
    return fmt::format("{}.{}.tmp", file.string(), ::getpid());
}

bool platform::may_be_running(int process) {
    return ::kill(process, 0) == 0 || errno != ESRCH;
}

} // namespace kosumi
