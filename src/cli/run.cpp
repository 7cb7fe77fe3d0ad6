#include "kosumi/cli/run.hpp"

#include "kosumi/support/console.hpp"
#include "kosumi/support/version.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {

int run(const std::vector<std::string>& arguments) {
    return run_program("kosumi", [&] {
        const Options options = parse_options(arguments);
        if (options.mode == Mode::help) {
            print_text(help_text());
        } else if (options.mode == Mode::version) {
            print_line("Kosumi {}", version);
        } else {
            return find_subcommand(options.command).run(options);
        }
        return 0;
    });
}

} // namespace kosumi::cli
