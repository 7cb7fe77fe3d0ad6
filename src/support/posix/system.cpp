#include "kosumi/support/system.hpp"

#include "kosumi/support/platform.hpp"

#include <pwd.h>
#include <unistd.h>
#ifdef __linux__
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <thread>

namespace kosumi {

void platform::prepare_process() {
    ignore_write_signals();
    limit_memory_per_thread();
}

void limit_memory_per_thread() {
#ifdef __GLIBC__
    ::mallopt(M_ARENA_MAX, 6);
#endif
#ifdef __linux__
    pthread_attr_t attributes;
    if (::pthread_getattr_default_np(&attributes) != 0) return;
    ::pthread_attr_setstacksize(&attributes, std::size_t{1} << 20);
    ::pthread_setattr_default_np(&attributes);
    ::pthread_attr_destroy(&attributes);
#endif
}

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

int core_count() {
#ifdef __linux__
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::string platform::environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string login_name() {
    if (std::string name = platform::environment("USER"); !name.empty()) return name;
    const passwd* const user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_name : "Player";
}

std::filesystem::path platform::home_folder() {
    if (const std::string home = environment("HOME"); !home.empty()) return home;
    const passwd* const user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_dir : "";
}

std::filesystem::path platform::application_data_folder() {
    const std::filesystem::path home = home_folder();
    if (home.empty()) return {};
#ifdef __APPLE__
    return home / "Library/Application Support";
#else
    return home / ".local/share";
#endif
}

std::string format_local_time(std::int64_t milliseconds, const char* format) {
    const std::time_t seconds = milliseconds / 1000;
    std::tm parts{};
    if (::localtime_r(&seconds, &parts) == nullptr) return "?";
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

} // namespace kosumi
