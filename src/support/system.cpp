#include "kosumi/support/system.hpp"

#include <poll.h>
#include <pwd.h>
#include <unistd.h>
#ifdef __linux__
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <sys/auxv.h>
#endif
#ifdef __x86_64__
#include <cpuid.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <random>
#include <thread>

namespace kosumi {
namespace {

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path home_folder() {
    if (const std::string home = environment("HOME"); !home.empty()) return home;
    const passwd* const user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_dir : "";
}

int poll_events(int descriptor, short wanted, int milliseconds) {
    pollfd request{.fd = descriptor, .events = wanted, .revents = 0};
    return ::poll(&request, 1, milliseconds) > 0 ? request.revents : 0;
}

} // namespace

void ignore_write_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void limit_memory_per_thread() {
#ifdef __GLIBC__
    ::mallopt(M_ARENA_MAX, 6);
    pthread_attr_t attributes;
    if (::pthread_getattr_default_np(&attributes) != 0) return;
    ::pthread_attr_setstacksize(&attributes, std::size_t{1} << 20);
    ::pthread_setattr_default_np(&attributes);
    ::pthread_attr_destroy(&attributes);
#endif
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            poll_events(descriptor, POLLOUT, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool is_closed(int descriptor) {
    return (poll_events(descriptor, POLLOUT, 0) & (POLLERR | POLLHUP)) != 0;
}

bool has_input(int descriptor) {
    return poll_events(descriptor, POLLIN, 0) != 0;
}

std::string read_some(int descriptor) {
    std::array<char, 16384> buffer;
    while (true) {
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
        if (errno != EAGAIN && errno != EINTR) return {};
        poll_events(descriptor, POLLIN, -1);
    }
}

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) != 0;
}

bool supports_color(int descriptor) {
    return is_terminal(descriptor) && environment("NO_COLOR").empty() &&
           environment("TERM") != "dumb";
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

std::uint64_t random_seed() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

std::string login_name() {
    if (std::string name = environment("USER"); !name.empty()) return name;
    const passwd* const user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_name : "Player";
}

std::filesystem::path default_data_folder() {
    const std::filesystem::path chosen = environment("XDG_DATA_HOME");
    if (chosen.is_absolute()) return chosen / "kosumi";
    const std::filesystem::path home = home_folder();
    if (home.empty()) return {};
#ifdef __APPLE__
    return home / "Library/Application Support/kosumi";
#else
    return home / ".local/share/kosumi";
#endif
}

std::filesystem::path expand_home(std::string_view path) {
    return path.starts_with("~/") ? home_folder() / path.substr(2) : std::filesystem::path{path};
}

std::int64_t unix_milliseconds() {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
}

std::string format_local_time(std::int64_t milliseconds, const char* format) {
    const std::time_t seconds = milliseconds / 1000;
    std::tm parts{};
    if (::localtime_r(&seconds, &parts) == nullptr) return "?";
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

CpuFeatures cpu_features() {
    CpuFeatures features;
#if defined(__x86_64__)
    features.ssse3 = __builtin_cpu_supports("ssse3");
    features.avx2 = __builtin_cpu_supports("avx2");
    features.avx512 = __builtin_cpu_supports("avx512bw");
    features.avx512_vnni = __builtin_cpu_supports("avx512vnni");
    // Clang 14 has no name for this feature.
    std::array<unsigned, 4> leaf{};
    auto& [eax, ebx, ecx, edx] = leaf;
    features.avx_vnni = features.avx2 && __get_cpuid_count(7, 1, &eax, &ebx, &ecx, &edx) != 0 &&
                        (eax & bit_AVXVNNI) != 0;
#elif defined(__aarch64__) && defined(__linux__)
    features.neon_dot_product = (::getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
#elif defined(__aarch64__) && defined(__APPLE__)
    features.neon_dot_product = true;
#endif
    return features;
}

} // namespace kosumi
