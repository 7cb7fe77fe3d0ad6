#include "kosumi/support/system.hpp"

#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/platform.hpp"
#include "kosumi/support/text.hpp"

#include <random>

namespace kosumi {

bool supports_color(int descriptor) {
    return is_terminal(descriptor) && platform::environment("NO_COLOR").empty() &&
           platform::environment("TERM") != "dumb" && platform::enable_color(descriptor);
}

std::uint64_t random_seed() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

std::filesystem::path default_data_folder() {
    std::filesystem::path parent = platform::environment("XDG_DATA_HOME");
    if (!parent.is_absolute()) parent = platform::application_data_folder();
    return parent.empty() ? parent : parent / "kosumi";
}

std::filesystem::path path_from_text(std::string_view name) {
    try {
        return name;
    } catch (const std::filesystem::filesystem_error&) {
        throw InputError{"the file name {} is not in UTF-8", printable(name)};
    }
}

std::filesystem::path expand_home(std::string_view path) {
    constexpr auto separator = static_cast<char>(std::filesystem::path::preferred_separator);
    const bool is_in_home = path.starts_with("~/") || path.starts_with(std::string{'~', separator});
    return is_in_home ? platform::home_folder() / path_from_text(path.substr(2))
                      : path_from_text(path);
}

std::int64_t unix_milliseconds() {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
}

std::string read_text_file(const std::filesystem::path& path) {
    return decode_unicode(read_file(path));
}

} // namespace kosumi
