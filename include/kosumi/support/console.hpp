#pragma once

#include "kosumi/support/system.hpp"

#include <fmt/format.h>

#include <functional>

namespace kosumi {

/// Thrown when nobody reads the standard output any more.
class OutputClosed : public std::exception {};

void print_text(std::string_view text);

/// For a server that could not write a reply. A client that has gone away is its normal end, but
/// anything else, such as a full disk, has lost the reply and throws OutputClosed.
void fail_unless_output_is_closed();

template <typename... Values>
void print_line(fmt::format_string<Values...> format, Values&&... values) {
    print_text(fmt::format(format, std::forward<Values>(values)...) + '\n');
}

/// Runs a program's body. An exception becomes one line on standard error and exit status 2.
int run_program(std::string_view name, const std::function<int()>& body);

} // namespace kosumi
