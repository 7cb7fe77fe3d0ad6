#include "kosumi/cli/options.hpp"
#include "kosumi/cli/run.hpp"
#include "kosumi/cli/script.hpp"
#include "usage.hpp"

namespace kosumi::cli {

void use_options_header() {
    has_values({Mode::gtp, Mode::play, Mode::regress, Mode::bench, Mode::help, Mode::version,
                Mode::review});
    gives<PlayOptions>({.color = any<std::optional<Color>>(),
                        .handicap = any<std::optional<int>>(),
                        .continues = any<bool>(),
                        .seats = any<ByColor<std::vector<std::string>>>()});
    gives<ReviewOptions>({.game = any<std::optional<std::filesystem::path>>(),
                          .output = any<std::optional<std::filesystem::path>>()});
    gives<Options>({.mode = any<Mode>(),
                    .settings = any<engine::Settings>(),
                    .play = any<PlayOptions>(),
                    .scripts = any<std::vector<std::filesystem::path>>(),
                    .review = any<ReviewOptions>()});
    gives<Options>(parse_options(any<const std::vector<std::string>&>()));
    gives<std::string>(help_text());
}

void use_run_header() {
    gives<int>(run(any<const std::vector<std::string>&>()));
}

void use_script_header() {
    has_values(
        {Expectation::Mark::none, Expectation::Mark::known_failure, Expectation::Mark::ignored});
    gives<const Expectation&>(Expectation{any<std::string_view>()});
    gives<const std::string&>(any<const Expectation&>().text());
    gives<Expectation::Mark>(any<const Expectation&>().mark());
    gives<bool>(any<const Expectation&>().is_met_by(any<const gtp::Reply&>()));
    gives<ScriptStep>({.line = any<int>(),
                       .command = any<std::string>(),
                       .expectation = any<std::optional<Expectation>>()});
    gives<std::vector<ScriptStep>>(parse_script(any<std::string_view>(), any<std::string_view>()));
}

} // namespace kosumi::cli
