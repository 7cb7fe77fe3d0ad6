#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What the rest of this module needs from the operating system. Like `kosumi/support/system.hpp`,
/// it is written once in posix/ and once in windows/.
namespace kosumi::platform {

/// Called once, before a program does anything else.
void prepare_process();

/// Empty if the variable is not set.
std::string environment(const char* name);
/// Both are empty if the user has no home folder.
std::filesystem::path home_folder();
std::filesystem::path application_data_folder();

/// Whether a terminal understands ANSI colours, after asking it to if that is needed.
bool enable_color(int descriptor);
/// By Unicode's rules, whatever the user's locale.
char32_t lower_case_letter(char32_t letter);

struct StartedProcess {
    std::intptr_t id = -1;
    /// Pipes to its standard input and from its standard output.
    int input = -1;
    int output = -1;
};

enum class ErrorOutput { dropped, merged };

/// Looks for `words[0]` on the path. Throws a std::system_error.
StartedProcess start_process(std::vector<std::string> words, ErrorOutput errors);
/// None if the process still runs. Otherwise its exit status, or minus the number of the signal
/// that ended it, and the id must not be used again.
std::optional<int> collect_exit_status(std::intptr_t id);
void kill_process(std::intptr_t id);
/// Returns when a read of this pipe would not wait, or after a twentieth of a second at most.
void wait_briefly_for_input(int descriptor);
void close_descriptor(int descriptor);

} // namespace kosumi::platform
