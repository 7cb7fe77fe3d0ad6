#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kosumi {

inline constexpr std::size_t max_file_bytes = std::size_t{16} << 20;

/// Throws an InputError unless this is a readable, regular file of at most `max_file_bytes`.
std::string read_file(const std::filesystem::path& path);
/// The same, with UTF-16 and byte order marks decoded.
std::string read_text_file(const std::filesystem::path& path);

/// Whatever happens, the file holds either its old content or all of the new. Throws an InputError.
void write_file_atomically(const std::filesystem::path& path, std::string_view content);
/// Creates the file if it is missing. It is far quicker, since it does not wait for the disk, but a
/// power cut or a full disk may leave only a part of the content. Throws an InputError.
void append_to_file(const std::filesystem::path& path, std::string_view content);

} // namespace kosumi
