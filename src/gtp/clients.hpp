#pragma once

#include "kosumi/companion/client_traits.hpp"
#include "kosumi/gtp/protocol.hpp"

#include <functional>

namespace kosumi::gtp {

/// By a name that `--client` takes. Throws an InputError that lists the names.
companion::ClientTraits traits_of_client(std::string_view name);

/// Lizzie must be known before its first command is answered. It sends four without waiting for a
/// reply, and `line_number` gives them, counted from 0.
bool opens_as_lizzie(const std::function<std::string(std::size_t)>& line_number);

/// Works out which program is attached. None says who it is, but each opens in its own way.
/// tests/data/openings has a sample of each.
class ClientGuess {
public:
    /// Takes each command before it runs. True if the guess has changed.
    bool revise(const Request& request, bool has_engine_moved);
    std::string_view name() const { return name_; }

private:
    /// These two return an empty name if the command tells nothing.
    std::string_view by_opening(const Request& request) const;
    std::string_view by_habit(const Request& request) const;

    std::string_view name_ = "script";
    /// The first few commands' names, each followed by a blank.
    std::string opening_;
    int command_count_ = 0;
    bool has_long_komi_ = false;
    bool has_asked_cpu_time_ = false;
    bool has_listed_stones_ = false;
};

} // namespace kosumi::gtp
