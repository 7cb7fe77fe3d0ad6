#include "script.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <boost/regex.hpp>

namespace kosumi::match {

namespace {

/// Scripts are written for Java's and JavaScript's patterns. Boost reads a few of their escapes
/// otherwise: `\<` as the start of a word, for example.
std::string in_boost_syntax(std::string_view pattern) {
    static const boost::regex differing{R"(\\([<>'`])|\\u([[:xdigit:]]{4})|(\[\^\])|\\.)"};
    return boost::regex_replace(std::string{pattern}, differing, [](const boost::smatch& found) {
        if (found[1].matched) return found.str(1);
        if (found[2].matched) return "\\x{" + found.str(2) + "}";
        return found[3].matched ? std::string{"."} : found.str();
    });
}

void add_check(ScriptStep& step, std::string_view text) {
    try {
        step.expectation.emplace(text);
    } catch (const InputError& error) {
        step.unreadable_check = error.what();
    }
}

} // namespace

struct Expectation::Pattern {
    boost::regex expression;
};

Expectation::Expectation(std::string_view text) {
    text = trim(text);
    const std::size_t end = text.rfind(']');
    if (!text.starts_with('[') || end == std::string_view::npos)
        throw InputError{"expected #? [pattern], not {}", excerpt(text)};
    const std::string_view suffix = trim(text.substr(end + 1, text.find('#', end) - end - 1));
    if (suffix == "*") mark_ = Mark::known_failure;
    if (suffix == "&" || suffix == "*&" || suffix == "&*") mark_ = Mark::ignored;
    if (!suffix.empty() && mark_ == Mark::none)
        throw InputError{"unexpected {} after the pattern", excerpt(suffix)};
    text_ = text.substr(0, end + 1);

    std::string_view pattern = trim(text.substr(1, end - 1));
    const auto take_prefix = [&](std::string_view prefix) {
        const bool has_prefix = pattern.starts_with(prefix);
        if (has_prefix) pattern.remove_prefix(prefix.size());
        return has_prefix;
    };
    wants_failure_ = take_prefix("?");
    is_negated_ = take_prefix("!");
    // The parser recurses for each bracket.
    constexpr std::size_t longest_pattern = 4000;
    if (pattern.size() > longest_pattern)
        throw InputError{"the pattern is longer than {} bytes", longest_pattern};
    // As in gogui-regress, a dot also matches a line break, and ^ and $ the ends of any line.
    const auto flags = boost::regex::perl | boost::regex::mod_s;
    try {
        pattern_ =
            std::make_shared<Pattern>(Pattern{boost::regex{in_boost_syntax(trim(pattern)), flags}});
    } catch (const std::runtime_error&) {
        throw InputError{"{} is not a regular expression", excerpt(pattern)};
    }
}

bool Expectation::is_met_by(const gtp::Reply& reply) const {
    const std::string answer{trim(reply.text)};
    if (reply.is_success == wants_failure_) return false;
    try {
        return boost::regex_match(answer, pattern_->expression) != is_negated_;
    } catch (const std::runtime_error&) {
        throw InputError{"the pattern needs too much backtracking on this reply; "
                         "avoid a repeat inside a repeat"};
    }
}

std::vector<ScriptStep> parse_script(std::string_view text, std::string_view file_name) {
    std::vector<ScriptStep> steps;
    int number = 0;
    for (const std::string_view raw_line : split_lines(text)) {
        ++number;
        const std::string_view line = trim(raw_line);
        try {
            if (line.starts_with("#?")) {
                if (steps.empty() || steps.back().has_check())
                    throw InputError{"#? without a command before it"};
                add_check(steps.back(), line.substr(2));
            } else if (gtp::parse_request(line)) {
                // GTP would take a check at the end of a command's line for a comment, so it could
                // never fail.
                if (line.find("#? [") != std::string_view::npos)
                    throw InputError{"#? needs a line of its own"};
                steps.push_back({.line = number, .command = std::string{line}});
            }
        } catch (const InputError& error) {
            throw InputError{"{}:{}: {}", file_name, number, error.what()};
        }
    }
    return steps;
}

} // namespace kosumi::match
