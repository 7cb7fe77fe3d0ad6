#include "kosumi/support/gzip_file.hpp"

#include "kosumi/support/error.hpp"

#include <zlib.h>

#include <cerrno>

namespace kosumi {

GzipFile::GzipFile(const std::filesystem::path& path) : file_{nullptr, gzclose_r} {
    // Opening a pipe could wait for ever.
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status))
        throw InputError{"not a regular file"};
    file_.reset(gzopen(path.string().c_str(), "rbe"));
    if (!file_) throw InputError{"{}", std::generic_category().message(errno)};
    gzbuffer(file_.get(), 1 << 16);
}

std::size_t GzipFile::read(std::span<char> bytes) {
    const std::size_t count = gzfread(bytes.data(), 1, bytes.size(), file_.get());
    int error = Z_OK;
    gzerror(file_.get(), &error);
    if (error == Z_OK) return count;
    if (error == Z_MEM_ERROR) throw std::bad_alloc{};
    if (error == Z_ERRNO) throw InputError{"{}", std::generic_category().message(errno)};
    if (error == Z_BUF_ERROR) throw InputError{"the file is cut short; download it again"};
    throw InputError{"the packed data is damaged; download it again"};
}

} // namespace kosumi
