#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// A command may replace a file only if it wrote the file itself and nobody has changed it since.
/// It knows its own files by a seal: a checksum of the whole text and of the command, in the text.
namespace kosumi {

/// Goes anywhere in the text, for `sealed` to fill in.
inline constexpr std::string_view blank_seal = "kosumi-seal-00000000";
/// Holds the seal in an SGF file's root node.
inline constexpr const char* seal_property = "KCS";

/// `author` is any text that tells this command from others.
std::string sealed(std::string text, std::string_view author);
/// Whether there is a seal, intact or not.
bool has_seal(std::string_view text);

/// True if the file is missing, is empty, or has this author's intact seal. Throws an InputError if
/// it cannot be read.
bool may_replace(const std::filesystem::path& file, std::string_view author);

} // namespace kosumi
