#pragma once

#include "kosumi/companion/client_traits.hpp"

#include <span>
#include <string>

namespace kosumi::gtp {

/// The traits that a command reveals, or else `so_far`. `opening` is the commands up to and
/// including this one, or empty once they are more than `longest_opening`. No controller says who
/// it is, but each opens with its own sequence.
companion::ClientTraits guess_client(const companion::ClientTraits& so_far,
                                     std::span<const std::string> opening, std::string_view command,
                                     bool has_engine_moved);

/// How many commands an opening has at most.
inline constexpr std::size_t longest_opening = 3;

} // namespace kosumi::gtp
