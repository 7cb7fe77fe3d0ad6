// The C library's descriptors only name the streams here. Reading and writing go to Windows itself,
// so no line ending is ever translated.
#include "kosumi/support/platform.hpp"
#include "kosumi/support/system.hpp"
#include "win32.hpp"

#include <io.h>
#include <winternl.h>

#include <algorithm>
#include <array>
#include <future>
#include <thread>

namespace kosumi {
namespace {

HANDLE handle_of(int descriptor) {
    if (descriptor < 0) return INVALID_HANDLE_VALUE;
    return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

bool write_to_console(HANDLE console, std::string_view text) {
    const std::wstring wide = boost::nowide::widen(text.data(), text.size());
    for (std::wstring_view rest = wide; !rest.empty();) {
        DWORD count = 0;
        if (::WriteConsoleW(console, rest.data(), rest.size(), &count, nullptr) == 0) return false;
        rest.remove_prefix(count);
    }
    return true;
}

/// The console edits the line, and hands it over when Enter is pressed.
std::string read_from_console(HANDLE console) {
    std::array<wchar_t, 8192> buffer;
    DWORD count = 0;
    do {
        // Ctrl-C ends the read without any text, a moment before it ends the program.
        ::SetLastError(ERROR_SUCCESS);
        if (::ReadConsoleW(console, buffer.data(), buffer.size(), &count, nullptr) == 0) return {};
    } while (count == 0 && ::GetLastError() == ERROR_OPERATION_ABORTED);
    constexpr wchar_t control_d = 4;
    constexpr wchar_t control_z = 26;
    if (count == 0 || buffer[0] == control_d || buffer[0] == control_z) return {};
    std::string text = boost::nowide::narrow(buffer.data(), count);
    if (text.ends_with("\r\n")) text.erase(text.size() - 2, 1);
    return text;
}

std::string read_now(int descriptor) {
    const HANDLE handle = handle_of(descriptor);
    if (is_terminal(descriptor)) return read_from_console(handle);
    std::array<char, 16384> buffer;
    DWORD count = 0;
    while (::ReadFile(handle, buffer.data(), buffer.size(), &count, nullptr) != 0) {
        // From a pipe, no bytes means that the writer wrote none. Its end is reported as an error.
        if (count > 0 || ::PeekNamedPipe(handle, nullptr, 0, nullptr, nullptr, nullptr) == 0) break;
    }
    return {buffer.data(), count};
}

/// A read of the standard input that `has_input` has left to another thread.
std::future<std::string>& pending_read() {
    static std::future<std::string> bytes;
    return bytes;
}

bool has_pending_read(int descriptor) {
    return descriptor == standard_input && pending_read().valid();
}

} // namespace

bool win32::write_all(HANDLE handle, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 20));
        DWORD count = 0;
        if (::WriteFile(handle, bytes.data(), wanted, &count, nullptr) == 0) return false;
        bytes.remove_prefix(count);
    }
    return true;
}

void ignore_write_signals() {
    // Windows reports both as errors already.
}

bool write_all(int descriptor, std::string_view bytes) {
    const HANDLE handle = handle_of(descriptor);
    return is_terminal(descriptor) ? write_to_console(handle, bytes)
                                   : win32::write_all(handle, bytes);
}

bool is_closed(int descriptor) {
    // Writing no bytes would tell too, but many readers take that for the end of their input.
    constexpr ULONG closing_state = 4;
    IO_STATUS_BLOCK status{};
    FILE_PIPE_LOCAL_INFORMATION pipe{};
    return ::NtQueryInformationFile(handle_of(descriptor), &status, &pipe, sizeof pipe,
                                    FilePipeLocalInformation) == 0 &&
           pipe.NamedPipeState == closing_state;
}

bool has_input(int descriptor) {
    if (has_pending_read(descriptor))
        return pending_read().wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    const HANDLE handle = handle_of(descriptor);
    DWORD waiting = 0;
    if (::PeekNamedPipe(handle, nullptr, 0, nullptr, &waiting, nullptr) != 0) return waiting > 0;
    if (::GetLastError() == ERROR_BROKEN_PIPE || descriptor != standard_input ||
        ::GetFileType(handle) == FILE_TYPE_DISK) {
        return true;
    }
    // Only a read shows whether a console has a whole line. The thread is detached, because the
    // program may end before another line comes.
    std::packaged_task<std::string()> read{[] { return read_now(standard_input); }};
    pending_read() = read.get_future();
    std::thread{std::move(read)}.detach();
    return false;
}

std::string read_some(int descriptor) {
    return has_pending_read(descriptor) ? pending_read().get() : read_now(descriptor);
}

bool is_terminal(int descriptor) {
    DWORD mode = 0;
    return ::_isatty(descriptor) != 0 && ::GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

bool has_own_window() {
    DWORD id = 0;
    return ::GetConsoleProcessList(&id, 1) == 1;
}

bool platform::enable_color(int descriptor) {
    const HANDLE console = handle_of(descriptor);
    DWORD mode = 0;
    return ::GetConsoleMode(console, &mode) != 0 &&
           ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace kosumi
