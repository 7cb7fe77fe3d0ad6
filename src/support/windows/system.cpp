#include "kosumi/support/system.hpp"

#include "kosumi/support/platform.hpp"
#include "win32.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <ctime>
#include <thread>

namespace kosumi {

std::mutex& win32::saving() {
    // Never destroyed: Ctrl-C may come while the program is ending.
    static auto* const mutex = new std::mutex;
    return *mutex;
}

void platform::prepare_process() {
    // A drive without a disk is then an error like any other, and not a dialog.
    ::SetErrorMode(SEM_FAILCRITICALERRORS);
    const auto finish_saving = [](DWORD /*event*/) -> BOOL {
        win32::saving().lock();
        // Windows then ends the program.
        return FALSE;
    };
    ::SetConsoleCtrlHandler(finish_saving, TRUE);
}

void limit_memory_per_thread() {
    // Windows counts only the memory that a thread has used.
}

double cpu_seconds() {
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    ::GetProcessTimes(::GetCurrentProcess(), &created, &ended, &kernel, &user);
    constexpr double ticks_per_second = 1e7;
    const auto ticks = std::bit_cast<std::uint64_t>(kernel) + std::bit_cast<std::uint64_t>(user);
    return static_cast<double>(ticks) / ticks_per_second;
}

int core_count() {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    if (::GetProcessAffinityMask(::GetCurrentProcess(), &allowed, &present) != 0 && allowed != 0)
        return std::popcount(allowed);
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::string platform::environment(const char* name) {
    const wchar_t* const value = ::_wgetenv(boost::nowide::widen(name).c_str());
    return value != nullptr ? boost::nowide::narrow(value) : "";
}

std::string login_name() {
    if (std::string name = platform::environment("USERNAME"); !name.empty()) return name;
    std::array<wchar_t, 257> name{};
    DWORD length = name.size();
    return ::GetUserNameW(name.data(), &length) != 0 ? boost::nowide::narrow(name.data())
                                                     : "Player";
}

std::filesystem::path platform::home_folder() {
    return boost::nowide::widen(environment("USERPROFILE"));
}

std::filesystem::path platform::application_data_folder() {
    return boost::nowide::widen(environment("APPDATA"));
}

std::string format_local_time(std::int64_t milliseconds, const char* format) {
    const std::time_t seconds = milliseconds / 1000;
    std::tm parts{};
    if (::localtime_s(&parts, &seconds) != 0) return "?";
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

} // namespace kosumi
