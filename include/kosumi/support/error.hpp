#pragma once

#include <fmt/format.h>

#include <stdexcept>

namespace kosumi {

/// Input that is refused: a command, an option or a file. The message is one line for the user.
/// Whoever throws it has changed nothing.
class InputError : public std::runtime_error {
public:
    template <typename... Values>
    explicit InputError(fmt::format_string<Values...> message, Values&&... values)
        : std::runtime_error{fmt::format(message, std::forward<Values>(values)...)} {}
};

} // namespace kosumi
