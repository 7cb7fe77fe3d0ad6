#pragma once

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <boost/nowide/convert.hpp>

#include <mutex>
#include <system_error>
#include <utility>

namespace kosumi::win32 {

/// Closes its handle at the end of its life.
class Handle {
public:
    /// Takes either of the two values by which Windows reports a failure.
    explicit Handle(HANDLE handle) : handle_{handle == INVALID_HANDLE_VALUE ? nullptr : handle} {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        const DWORD error = ::GetLastError();
        if (is_open()) ::CloseHandle(handle_);
        ::SetLastError(error);
    }

    bool is_open() const { return handle_ != nullptr; }
    HANDLE get() const { return handle_; }
    HANDLE release() { return std::exchange(handle_, nullptr); }

private:
    HANDLE handle_;
};

/// Lets other programs do anything with a file while it is open, as POSIX systems do.
inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

bool write_all(HANDLE handle, std::string_view bytes);

/// Held while a file is being replaced, so that Ctrl-C or closing the window waits for the end.
std::mutex& saving();

} // namespace kosumi::win32
