#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// Every call to the operating system is in the support module: here, or in files.hpp.
namespace kosumi {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

class Stopwatch {
public:
    double seconds() const {
        return std::chrono::duration<double>{std::chrono::steady_clock::now() - start_}.count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Makes a closed pipe and a file size limit ordinary write errors instead of fatal signals.
void ignore_write_signals();
/// Keeps many threads from reserving gigabytes of address space, which a memory cap would count.
void limit_memory_per_thread();
bool write_all(int descriptor, std::string_view bytes);
/// Whether nobody reads this output any more.
bool is_closed(int descriptor);
/// Whether a read would return at once.
bool has_input(int descriptor);
/// Waits for some bytes. Returns none at the end of the input.
std::string read_some(int descriptor);
/// True for a terminal, unless NO_COLOR or TERM says otherwise.
bool supports_color(int descriptor);
bool is_terminal(int descriptor);
/// Whether the terminal closes when this program ends, as it does after a double click on Windows.
bool has_own_window();

double cpu_seconds();
/// The cores that this process may use.
int core_count();
std::uint64_t random_seed();
std::string login_name();
/// Empty if the user has no home folder.
std::filesystem::path default_data_folder();
/// For a name that was typed or read from a file. Throws an InputError on Windows if it is not
/// UTF-8.
std::filesystem::path path_from_text(std::string_view name);
/// Expands a leading "~/", which no shell has done for a GUI's arguments or a config file.
std::filesystem::path expand_home(std::string_view path);

std::int64_t unix_milliseconds();
/// With the codes of strftime.
std::string format_local_time(std::int64_t milliseconds, const char* format);

struct CpuFeatures {
    bool ssse3 = false;
    bool avx2 = false;
    bool avx512_vnni = false;
    bool neon_dot_product = false;
    bool avx512 = false;
    bool avx_vnni = false;
};
CpuFeatures cpu_features();

} // namespace kosumi
