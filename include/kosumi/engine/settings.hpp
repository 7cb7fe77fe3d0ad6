#pragma once

#include "kosumi/companion/settings.hpp"
#include "kosumi/engine/preferences.hpp"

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

    // These are set only by KataGo's keys.
    Preferences preferences;
    /// What a move keeps back from its time, besides the clock's own reserve.
    double lag_seconds = 0;
    /// Their product is the threads that were asked for. 0 if none were.
    int threads_per_search = 0;
    int searches_at_once = 1;
};

} // namespace kosumi::engine
