#include "kosumi/support/console.hpp"

#include "kosumi/support/platform.hpp"
#include "kosumi/support/text.hpp"

#include <cstdlib>
#include <new>

namespace kosumi {

void print_text(std::string_view text) {
    if (!write_all(standard_output, text)) throw OutputClosed{};
}

void fail_unless_output_is_closed() {
    if (!is_closed(standard_output)) throw OutputClosed{};
}

int run_program(std::string_view name, const std::function<int()>& body) {
    platform::prepare_process();
    // An exception could not leave a search thread.
    std::set_new_handler([] {
        write_all(standard_error,
                  "Out of memory. Try a smaller --max-memory or fewer --threads.\n");
        std::_Exit(2);
    });
    std::string problem;
    try {
        return body();
    } catch (const OutputClosed&) {
        // A pipe into `head` is no fault, but a full disk is.
        if (is_closed(standard_output)) return 2;
        problem = "cannot write the output";
    } catch (const std::exception& error) {
        problem = printable(error.what());
    }
    write_all(standard_error, fmt::format("{}: {}\n", name, problem));
    return 2;
}

} // namespace kosumi
