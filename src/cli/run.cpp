#include "kosumi/cli/run.hpp"

#include "kosumi/gtp/server.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/version.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {

int run(const std::vector<std::string>& arguments) {
    return run_program("kosumi", [&] {
        const Options options = parse_options(arguments);
        switch (options.mode) {
        case Mode::play: return play(options);
        case Mode::review: return review(options);
        case Mode::regress: return regress(options);
        case Mode::bench: return bench(options);
        case Mode::gtp: gtp::serve(options.settings); break;
        case Mode::help: print_text(help_text()); break;
        case Mode::version: print_line("Kosumi {}", version); break;
        }
        return 0;
    });
}

} // namespace kosumi::cli
