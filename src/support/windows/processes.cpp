#include "kosumi/support/platform.hpp"
#include "win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <timeapi.h>

namespace kosumi::platform {
namespace {

/// A Windows program gets one line, which it splits itself. There, backslashes are doubled only in
/// front of a quotation mark.
std::string quoted_word(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\"*?") == std::string::npos) return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

struct Pipe {
    win32::Handle reading;
    win32::Handle writing;
};

Pipe private_pipe() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (::CreatePipe(&reading, &writing, nullptr, 1 << 16) == 0)
        throw std::system_error{win32::last_error()};
    return {win32::Handle{reading}, win32::Handle{writing}};
}

HANDLE inheritable(const win32::Handle& handle) {
    ::SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle.get();
}

int to_descriptor(win32::Handle& handle) {
    return ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_NOINHERIT);
}

} // namespace

StartedProcess start_process(std::vector<std::string> words, ErrorOutput errors) {
    std::string command;
    for (const std::string& word : words) command += quoted_word(word) + ' ';
    std::wstring wide_command = boost::nowide::widen(command);
    // Waiting for a reply is a loop of short sleeps, and each would otherwise last 16 ms.
    [[maybe_unused]] static const MMRESULT fine_timer = ::timeBeginPeriod(1);

    // Another thread's child must not inherit this one's ends of the pipes.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    Pipe input = private_pipe();
    Pipe output = private_pipe();
    const win32::Handle nowhere{
        ::CreateFileW(L"NUL", GENERIC_WRITE, win32::share_all, nullptr, OPEN_EXISTING, 0, nullptr)};
    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = inheritable(input.reading);
    streams.hStdOutput = inheritable(output.writing);
    streams.hStdError = errors == ErrorOutput::merged ? streams.hStdOutput : inheritable(nowhere);
    PROCESS_INFORMATION process{};
    if (::CreateProcessW(nullptr, wide_command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                         &streams, &process) == 0) {
        throw std::system_error{win32::last_error()};
    }
    ::CloseHandle(process.hThread);
    return {reinterpret_cast<std::intptr_t>(process.hProcess), to_descriptor(input.writing),
            to_descriptor(output.reading)};
}

std::optional<int> collect_exit_status(std::intptr_t id) {
    if (::WaitForSingleObject(reinterpret_cast<HANDLE>(id), 0) == WAIT_TIMEOUT) return std::nullopt;
    const win32::Handle process{reinterpret_cast<HANDLE>(id)};
    DWORD status = 0;
    ::GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

void kill_process(std::intptr_t id) {
    ::TerminateProcess(reinterpret_cast<HANDLE>(id), 1);
}

} // namespace kosumi::platform
