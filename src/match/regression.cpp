#include "kosumi/match/regression.hpp"

#include "junit.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/drafts.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/parallel.hpp"
#include "kosumi/support/text.hpp"
#include "script_run.hpp"

#include <map>
#include <mutex>
#include <utility>

namespace kosumi::match {
namespace {

class Totals {
public:
    void add(const ScriptResult& script) {
        for (const Finding& finding : script.findings) ++counts_[finding.kind];
    }

    bool is_success() { return counts_[Kind::failed] + counts_[Kind::error] == 0; }

    std::string summary() {
        const int passed = counts_[Kind::passed] + counts_[Kind::unexpected_pass];
        const int others =
            counts_[Kind::failed] + counts_[Kind::known_failure] + counts_[Kind::not_run];
        std::string text =
            fmt::format("{} of {} passed", passed, count_of(passed + others, "check"));
        for (const auto& [kind, noun] : {std::pair{Kind::failed, "failure"},
                                         {Kind::known_failure, "known failure"},
                                         {Kind::unexpected_pass, "unexpected success"},
                                         {Kind::ignored, "ignored check"},
                                         {Kind::not_run, "not run"},
                                         {Kind::error, "error"}}) {
            if (counts_[kind] > 0) text += fmt::format("; {}: {}", noun, counts_[kind]);
        }
        return text;
    }

private:
    using Kind = Finding::Kind;

    std::map<Kind, int> counts_;
};

/// Empty for what was expected.
std::string complaint(const std::string& file, const Finding& finding) {
    if (finding.line == 0) return "ERROR: " + finding.details;
    if (finding.kind == Finding::Kind::unexpected_pass)
        return fmt::format("{}:{}: passes, though marked with *\n", file, finding.line);
    const bool is_failure = finding.kind == Finding::Kind::failed;
    if (!is_failure && finding.kind != Finding::Kind::error) return {};
    return fmt::format("{}:{}: {}: {}\n{}", file, finding.line, is_failure ? "FAILED" : "ERROR",
                       finding.command, finding.details);
}

/// Prints the text of scripts that run together as if one ran after the other.
class OrderedOutput {
public:
    explicit OrderedOutput(std::size_t scripts) : parts_(scripts) {}

    void add(std::size_t script, const std::string& text, bool is_last) {
        const std::scoped_lock lock{lock_};
        parts_[script].text += text;
        parts_[script].is_whole = is_last;
        for (; current_ < parts_.size(); ++current_) {
            print_text(std::exchange(parts_[current_].text, {}));
            if (!parts_[current_].is_whole) break;
        }
    }

private:
    struct Part {
        std::string text;
        bool is_whole = false;
    };

    std::mutex lock_;
    std::vector<Part> parts_;
    std::size_t current_ = 0;
};

/// Adds a script, or those of an @list. `folder` is where the name starts.
void add_scripts(std::vector<std::filesystem::path>& scripts, const std::filesystem::path& folder,
                 std::string_view name, int depth = 0) {
    if (!name.starts_with('@')) {
        scripts.push_back(folder / path_from_text(name));
        return;
    }
    const std::filesystem::path list = folder / path_from_text(name.substr(1));
    constexpr int deepest_list = 20;
    if (depth == deepest_list) throw InputError{"{} lists itself", list.string()};
    const std::string text = read_text_file(list);
    const std::size_t before = scripts.size();
    for (const std::string_view line : split_lines(text)) {
        if (!trim(line).empty() && !trim(line).starts_with('#'))
            add_scripts(scripts, list.parent_path(), trim(line), depth + 1);
    }
    if (scripts.size() == before) throw InputError{"{} lists no scripts", list.string()};
}

void run_and_print(const std::filesystem::path& script, const RegressionPlan& plan,
                   ScriptResult& result,
                   const std::function<void(const std::string&, bool)>& print) {
    const Stopwatch watch;
    result.findings.clear();
    run_script(script, plan, [&](Finding finding) {
        print(complaint(result.file, finding), false);
        result.findings.push_back(std::move(finding));
    });
    result.seconds = watch.seconds();
    Totals totals;
    totals.add(result);
    const bool has_run = result.findings.front().line > 0;
    print(has_run ? fmt::format("{}: {}\n", result.file, totals.summary()) : "", true);
}

void write_junit(const std::filesystem::path& file, const std::vector<ScriptResult>& results) {
    if (file.empty()) return;
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder_of(file), reported_by_the_write);
    write_file_atomically(file, junit_report(results));
}

} // namespace

bool run_scripts(const RegressionPlan& plan) {
    std::vector<std::filesystem::path> scripts;
    for (const std::filesystem::path& file : plan.files) add_scripts(scripts, {}, file.string());
    std::vector<ScriptResult> results;
    results.reserve(scripts.size());
    const Finding unfinished{.kind = Finding::Kind::error, .details = "the run was cut short"};
    for (const auto& script : scripts)
        results.push_back({printable(script.string()), {unfinished}});
    // A run that is killed must not leave the last run's good report behind.
    write_junit(plan.junit, results);

    OrderedOutput output{scripts.size()};
    for_each_in_parallel(scripts.size(), plan.jobs, [&](std::size_t i) {
        run_and_print(scripts[i], plan, results[i],
                      [&](const std::string& text, bool is_last) { output.add(i, text, is_last); });
    });

    write_junit(plan.junit, results);
    Totals totals;
    for (const ScriptResult& result : results) totals.add(result);
    if (scripts.size() > 1) print_line("In all: {}", totals.summary());
    return totals.is_success();
}

} // namespace kosumi::match
