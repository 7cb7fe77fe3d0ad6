#include "junit.hpp"

#include "kosumi/support/markup.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <map>

namespace kosumi::match {
namespace {

/// The element that marks a case, and why. Both are empty for one that has passed.
std::pair<std::string_view, std::string> junit_mark(const Finding& finding) {
    const std::string reason = fmt::format("{}", fmt::join(split_words(finding.details), " "));
    switch (finding.kind) {
    case Finding::Kind::failed: return {"failure", reason};
    case Finding::Kind::error: return {"error", reason};
    case Finding::Kind::known_failure: return {"skipped", "known failure"};
    case Finding::Kind::ignored: return {"skipped", "ignored"};
    case Finding::Kind::not_run: return {"skipped", "not run"};
    case Finding::Kind::passed:
    case Finding::Kind::unexpected_pass: break;
    }
    return {};
}

struct JunitCounts {
    int tests = 0;
    std::map<std::string_view, int> marks;

    std::string attributes() {
        return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}")", tests,
                           marks["failure"], marks["error"], marks["skipped"]);
    }
};

} // namespace

std::string junit_report(const std::vector<ScriptResult>& scripts) {
    std::string suites;
    JunitCounts in_all;
    for (const ScriptResult& script : scripts) {
        const std::string file = html_text(script.file);
        std::string cases;
        JunitCounts in_script;
        // CI systems follow a case from run to run by its name, which must be unique in its suite.
        std::map<std::string, int> uses;
        for (const Finding& finding : script.findings) {
            std::string name = finding.line == 0 ? script.file : finding.command;
            if (const int use = ++uses[name]; use > 1) name += fmt::format(" ({})", use);
            cases += fmt::format(
                R"(    <testcase name="{0}" classname="{1}" file="{1}" line="{2}" time="{3:.3f}")",
                html_text(name), file, finding.line, finding.seconds);
            const auto [mark, reason] = junit_mark(finding);
            cases += mark.empty()
                         ? "/>\n"
                         : fmt::format(">\n      <{0} message=\"{1}\">{2}</{0}>\n    </testcase>\n",
                                       mark, html_text(reason), html_text(finding.details));
            for (JunitCounts* const counts : {&in_script, &in_all}) {
                ++counts->tests;
                ++counts->marks[mark];
            }
        }
        suites += fmt::format("  <testsuite name=\"{}\" {} time=\"{:.3f}\">\n{}  </testsuite>\n",
                              file, in_script.attributes(), script.seconds, cases);
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<testsuites name=\"kosumi regress\" {}>\n{}</testsuites>\n",
                       in_all.attributes(), suites);
}

} // namespace kosumi::match
