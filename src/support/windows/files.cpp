#include "kosumi/support/files.hpp"

#include "kosumi/support/drafts.hpp"
#include "kosumi/support/file_refusal.hpp"
#include "kosumi/support/system.hpp"
#include "win32.hpp"

namespace kosumi {
namespace {

std::string last_system_error() {
    return win32::last_error().default_error_condition().message();
}

/// Windows refuses a file for as long as a virus scanner, a sync tool or another Kosumi has it
/// open, which is usually a moment. Some of these refusals look like a lack of permission.
template <typename Attempt> bool retry_while_busy(Attempt attempt) {
    constexpr double patience_seconds = 1;
    for (const Stopwatch watch; !attempt(); ::Sleep(1)) {
        const DWORD error = ::GetLastError();
        const bool may_pass = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
        if (!may_pass || watch.seconds() > patience_seconds) return false;
    }
    return true;
}

win32::Handle open_file(const std::filesystem::path& path, DWORD access, DWORD disposition) {
    HANDLE handle = INVALID_HANDLE_VALUE;
    retry_while_busy([&] {
        // The flag lets a folder be opened, so that it can be told from a file.
        handle = ::CreateFileW(path.c_str(), access, win32::share_all, nullptr, disposition,
                               FILE_FLAG_BACKUP_SEMANTICS, nullptr);
        return handle != INVALID_HANDLE_VALUE;
    });
    return win32::Handle{handle};
}

/// Refuses a folder, and a device such as NUL or CON.
BY_HANDLE_FILE_INFORMATION regular_file_facts(const win32::Handle& file,
                                              const std::filesystem::path& path) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (::GetFileType(file.get()) != FILE_TYPE_DISK ||
        ::GetFileInformationByHandle(file.get(), &facts) == 0 ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        refuse_file(path, "not a regular file");
    }
    return facts;
}

/// Renaming would replace a link or a protected file instead of respecting it.
std::filesystem::path file_to_replace(const std::filesystem::path& path) {
    const win32::Handle old = open_file(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!old.is_open()) return path;
    if ((regular_file_facts(old, path).dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0)
        refuse_file(path, std::make_error_code(std::errc::permission_denied).message());
    std::error_code error;
    if (!std::filesystem::is_symlink(path, error)) return path;
    std::filesystem::path target = std::filesystem::canonical(path, error);
    if (error) refuse_file(path, error.message());
    return target;
}

bool write_and_flush(const std::filesystem::path& path, std::string_view content) {
    const win32::Handle file = open_file(path, GENERIC_WRITE, CREATE_ALWAYS);
    return file.is_open() && win32::write_all(file.get(), content) &&
           ::FlushFileBuffers(file.get()) != 0;
}

} // namespace

std::string read_file(const std::filesystem::path& path) {
    const win32::Handle file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    if (!file.is_open()) refuse_file(path, last_system_error());
    const BY_HANDLE_FILE_INFORMATION facts = regular_file_facts(file, path);
    if (facts.nFileSizeHigh != 0 || facts.nFileSizeLow > max_file_bytes)
        refuse_file(path, "larger than 16 MiB");

    std::string content(facts.nFileSizeLow, '\0');
    DWORD count = 0;
    if (::ReadFile(file.get(), content.data(), facts.nFileSizeLow, &count, nullptr) == 0)
        refuse_file(path, last_system_error());
    content.resize(count);
    return content;
}

void write_file_atomically(const std::filesystem::path& path, std::string_view content) {
    const std::filesystem::path target = file_to_replace(path);
    const std::filesystem::path draft = platform::draft_of(target);

    const std::scoped_lock lock{win32::saving()};
    const auto replace = [&] {
        return ::MoveFileExW(draft.c_str(), target.c_str(),
                             MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    };
    if (!write_and_flush(draft, content) || !retry_while_busy(replace)) {
        const std::string reason = last_system_error();
        ::DeleteFileW(draft.c_str());
        refuse_file(path, reason);
    }
}

void append_to_file(const std::filesystem::path& path, std::string_view content) {
    const win32::Handle file = open_file(path, FILE_APPEND_DATA, OPEN_ALWAYS);
    if (!file.is_open() || !win32::write_all(file.get(), content))
        refuse_file(path, last_system_error());
}

std::filesystem::path platform::draft_of(const std::filesystem::path& file) {
    return std::filesystem::path{file} += fmt::format(".{}.tmp", ::GetCurrentProcessId());
}

bool platform::may_be_running(int process) {
    const win32::Handle opened{::OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process))};
    if (!opened.is_open()) return ::GetLastError() != ERROR_INVALID_PARAMETER;
    return ::WaitForSingleObject(opened.get(), 0) != WAIT_OBJECT_0;
}

} // namespace kosumi
