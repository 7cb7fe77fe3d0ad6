#include "kosumi/cli/run.hpp"

#include "kosumi/support/console.hpp"
#include "kosumi/support/version.hpp"
#include "remembered_network.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {

int run(const std::vector<std::string>& arguments) {
    return run_program("kosumi", [&] {
        Options options = parse_options(arguments);
        if (options.mode == Mode::help) {
            print_text(help_text());
        } else if (options.mode == Mode::version) {
            print_line("Kosumi {}", version);
        } else {
            const Subcommand& subcommand = find_subcommand(options.command);
            if (subcommand.recalls_network) recall_network(options.settings);
            return subcommand.run(options);
        }
        return 0;
    });
}

} // namespace kosumi::cli
