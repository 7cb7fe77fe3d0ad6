#include "script_run.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "script.hpp"

namespace kosumi::match {
namespace {

using Kind = Finding::Kind;

/// Each costs a replay of the script so far, and perhaps the whole time limit.
constexpr int most_restarts = 5;

Finding finding_for(const ScriptStep& step, Kind kind, std::string details = {}) {
    return {kind, step.line, printable(step.command.substr(0, 200)), std::move(details)};
}

std::string comparison(std::string_view expected, const gtp::Reply& reply) {
    return fmt::format("    expected {}\n    got      {}[{}]\n", printable(expected),
                       reply.is_success ? "" : "the error ", printable(trim(reply.text)));
}

/// None for a set-up command that has succeeded.
std::optional<Finding> judge(const ScriptStep& step, const gtp::Reply& reply) {
    if (!step.unreadable_check.empty())
        return finding_for(step, Kind::error, fmt::format("    {}\n", step.unreadable_check));
    if (!step.expectation) {
        if (reply.is_success) return std::nullopt;
        return finding_for(step, Kind::error, comparison("success", reply));
    }
    const Expectation& expectation = *step.expectation;
    if (expectation.mark() == Expectation::Mark::ignored) return finding_for(step, Kind::ignored);
    const bool is_known = expectation.mark() == Expectation::Mark::known_failure;
    try {
        if (expectation.is_met_by(reply))
            return finding_for(step, is_known ? Kind::unexpected_pass : Kind::passed);
    } catch (const InputError& error) {
        const std::string expected = fmt::format("{}, but {}", expectation.text(), error.what());
        return finding_for(step, Kind::failed, comparison(expected, reply));
    }
    return finding_for(step, is_known ? Kind::known_failure : Kind::failed,
                       comparison(expectation.text(), reply));
}

class ScriptRun {
public:
    ScriptRun(const RegressionPlan& plan, std::filesystem::path folder)
        : plan_{plan}, folder_{std::move(folder)} {}

    std::optional<Finding> run(const ScriptStep& step) {
        if (has_given_up_) {
            if (!step.expectation) return std::nullopt;
            return finding_for(step, Kind::not_run);
        }
        const Stopwatch watch;
        std::optional<Finding> finding;
        bool has_reached_step = false;
        try {
            if (!program_) start_and_replay();
            has_reached_step = true;
            finding = judge(step, program_->ask(step.command, plan_.timeout));
            answered_.push_back(&step);
        } catch (const ProgramFailure& failure) {
            const bool is_check = step.expectation && has_reached_step;
            // The later checks would be judged in a position that the script did not mean.
            has_given_up_ = !is_check || ++restarts_ > most_restarts;
            finding = finding_for(step, is_check ? Kind::failed : Kind::error, describe(failure));
            program_.reset();
        }
        if (finding) finding->seconds = watch.seconds();
        return finding;
    }

private:
    /// After a crash or a hang, a fresh program is brought to where the last one stood.
    void start_and_replay() {
        program_ = plan_.start(folder_);
        for (const ScriptStep* const step : answered_) {
            // GTP says that this, the slowest of the usual commands, changes nothing.
            if (gtp::parse_request(step->command).value_or(gtp::Request{}).name != "reg_genmove")
                program_->ask(step->command, plan_.timeout);
        }
    }

    std::string describe(const ProgramFailure& failure) {
        const std::string lines = last_lines(program_->take_errors());
        return fmt::format("    the program {}{}\n{}", failure.what(),
                           lines.empty() ? "" : ". Its standard error ended with:", lines);
    }

    const RegressionPlan& plan_;
    std::filesystem::path folder_;
    std::unique_ptr<Program> program_;
    std::vector<const ScriptStep*> answered_;
    int restarts_ = 0;
    bool has_given_up_ = false;
};

} // namespace

void run_script(const std::filesystem::path& path, const RegressionPlan& plan,
                const std::function<void(Finding)>& report) {
    try {
        const std::string file = printable(path.string());
        const std::vector<ScriptStep> steps = parse_script(read_text_file(path), file);
        const auto has_check = [](const ScriptStep& step) { return step.has_check(); };
        if (std::none_of(steps.begin(), steps.end(), has_check))
            throw InputError{"{}: the script has no #? check", file};
        ScriptRun run{plan, path.parent_path()};
        for (const ScriptStep& step : steps) {
            if (std::optional<Finding> finding = run.run(step)) report(std::move(*finding));
        }
    } catch (const InputError& error) {
        report({.kind = Kind::error, .details = printable(error.what()) + '\n'});
    }
}

} // namespace kosumi::match
