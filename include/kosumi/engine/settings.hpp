#pragma once

#include "kosumi/companion/settings.hpp"

namespace kosumi::engine {

/// All the options. The command line, config files and GTP all change them through `set`.
class Settings : public companion::Settings {
public:
    /// Throws an InputError that names the key. Setting `level` drops earlier changes to a level.
    void set(std::string_view key, std::string_view value);

    std::filesystem::path log_file;
    /// The program at the other end of GTP. Empty if it is to be guessed.
    std::string client;
    /// The replies to GTP's `name` and `version`. Empty for Kosumi's own.
    std::string gtp_name;
    std::string gtp_version;
};

} // namespace kosumi::engine
