#pragma once

#include <filesystem>
#include <span>
#include <string>

/// The file that `kosumi review -o` writes.
namespace kosumi::cli {

bool is_page(const std::filesystem::path& path);

/// Throws an InputError if the file is one of the games, or may not be written.
void check_review_output(const std::filesystem::path& output,
                         std::span<const std::filesystem::path> games);
/// `text` has a blank seal. Checks again, since a review takes a while.
void write_review_output(const std::filesystem::path& output, std::string text);

} // namespace kosumi::cli
