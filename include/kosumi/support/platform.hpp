#pragma once

#include <filesystem>
#include <string>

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

} // namespace kosumi::platform
