#pragma once

#include <filesystem>
#include <functional>
#include <string>

/// `write_file_atomically` writes a draft, NAME.PROCESS.tmp, and then renames it. A program that is
/// killed in between leaves the draft behind.
namespace kosumi {

/// Removes the drafts of processes that have ended. `is_own` gets the NAME of each, and keeps the
/// files of other programs out of it.
void remove_abandoned_drafts(const std::filesystem::path& folder,
                             const std::function<bool(const std::string&)>& is_own);
void remove_abandoned_drafts_of(const std::filesystem::path& file);

/// The folder that holds a file, which is "." for a bare name.
inline std::filesystem::path folder_of(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

namespace platform {

/// This process's draft of the file.
std::filesystem::path draft_of(const std::filesystem::path& file);
/// False only if it is certain that no process has this number.
bool may_be_running(int process);

} // namespace platform

} // namespace kosumi
