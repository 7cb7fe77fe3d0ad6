#include "kosumi/match/regression.hpp"

#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "script.hpp"

#include <limits>

namespace kosumi::match {
namespace {

struct Totals {
    int passed = 0;
    int failed = 0;
    int known_failures = 0;
    int unexpected_passes = 0;
    int ignored = 0;
    /// Set-up commands that failed, and scripts that could not be run.
    int errors = 0;

    Totals& operator+=(const Totals& other) {
        for (const auto field : {&Totals::passed, &Totals::failed, &Totals::known_failures,
                                 &Totals::unexpected_passes, &Totals::ignored, &Totals::errors}) {
            this->*field += other.*field;
        }
        return *this;
    }

    std::string summary() const {
        std::string text =
            fmt::format("{} of {} passed", passed + unexpected_passes,
                        count_of(passed + unexpected_passes + failed + known_failures, "check"));
        for (const auto& [count, noun] : {std::pair{failed, "failure"},
                                          {known_failures, "known failure"},
                                          {unexpected_passes, "unexpected success"},
                                          {ignored, "ignored check"},
                                          {errors, "error"}}) {
            if (count > 0) text += fmt::format("; {}: {}", noun, count);
        }
        return text;
    }
};

void judge_step(const ScriptStep& step, const gtp::Reply& reply, const std::string& file,
                Totals& totals) {
    const auto complain = [&](std::string_view verdict, std::string_view expected) {
        print_line("{}:{}: {}: {}\n    expected {}\n    got      {}[{}]", file, step.line, verdict,
                   printable(step.command.substr(0, 200)), printable(expected),
                   reply.is_success ? "" : "the error ", printable(trim(reply.text)));
    };
    if (!step.expectation) {
        if (reply.is_success) return;
        ++totals.errors;
        complain("ERROR", "success");
        return;
    }
    bool is_met = false;
    try {
        is_met = step.expectation->mark() != Expectation::Mark::ignored &&
                 step.expectation->is_met_by(reply);
    } catch (const InputError& error) {
        ++totals.failed;
        complain("FAILED", fmt::format("{}, but {}", step.expectation->text(), error.what()));
        return;
    }
    switch (step.expectation->mark()) {
    case Expectation::Mark::ignored: ++totals.ignored; break;
    case Expectation::Mark::known_failure:
        ++(is_met ? totals.unexpected_passes : totals.known_failures);
        if (is_met) print_line("{}:{}: passes, though marked with *", file, step.line);
        break;
    case Expectation::Mark::none:
        ++(is_met ? totals.passed : totals.failed);
        if (!is_met) complain("FAILED", step.expectation->text());
        break;
    }
}

Totals run_script(const std::filesystem::path& path, const StartInFolder& start) {
    const std::string file = printable(path.string());
    const std::vector<ScriptStep> steps = parse_script(read_text_file(path), file);
    if (std::none_of(steps.begin(), steps.end(),
                     [](const ScriptStep& step) { return step.expectation.has_value(); })) {
        throw InputError{"{}: the script has no #? check", file};
    }
    const std::unique_ptr<Program> program = start(path.parent_path());
    constexpr double no_time_limit = std::numeric_limits<double>::infinity();
    Totals totals;
    for (const ScriptStep& step : steps)
        judge_step(step, program->ask(step.command, no_time_limit), file, totals);
    print_line("{}: {}", file, totals.summary());
    return totals;
}

std::vector<std::filesystem::path>
expand_lists(const std::vector<std::filesystem::path>& arguments) {
    std::vector<std::filesystem::path> scripts;
    for (const std::filesystem::path& argument : arguments) {
        if (!argument.string().starts_with('@')) {
            scripts.push_back(argument);
            continue;
        }
        const std::filesystem::path list = argument.string().substr(1);
        const std::string text = read_text_file(list);
        const std::size_t before = scripts.size();
        for (const std::string_view line : split_lines(text)) {
            const std::string_view name = trim(line);
            if (!name.empty() && !name.starts_with('#'))
                scripts.push_back(list.parent_path() / path_from_text(name));
        }
        if (scripts.size() == before) throw InputError{"{} lists no scripts", list.string()};
    }
    return scripts;
}

} // namespace

bool run_scripts(const std::vector<std::filesystem::path>& files, const StartInFolder& start) {
    const std::vector<std::filesystem::path> scripts = expand_lists(files);
    Totals totals;
    for (const std::filesystem::path& script : scripts) {
        try {
            totals += run_script(script, start);
        } catch (const InputError& error) {
            print_line("ERROR: {}", error.what());
            ++totals.errors;
        }
    }
    if (scripts.size() > 1) print_line("In all: {}", totals.summary());
    return totals.failed + totals.errors == 0;
}

} // namespace kosumi::match
