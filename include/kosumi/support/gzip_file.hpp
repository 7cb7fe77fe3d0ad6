#pragma once

#include <filesystem>
#include <memory>
#include <span>

struct gzFile_s;

namespace kosumi {

/// Reads a file from start to end, and unpacks it if it is in gzip's format. Errors are InputErrors
/// without the file's name.
class GzipFile {
public:
    explicit GzipFile(const std::filesystem::path& path);

    /// Returns the number of bytes read, which is less than asked for only at the end.
    std::size_t read(std::span<char> bytes);

private:
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
};

} // namespace kosumi
