#include "kosumi/cli/script.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <regex>

namespace kosumi::cli {
namespace {

// std::regex recurses for each character, so these keep it inside the stack.
constexpr std::size_t longest_pattern = 4000;
constexpr std::size_t longest_matched_reply = 10'000;

/// In gogui-regress a dot also matches a line break.
std::string with_universal_dots(std::string_view pattern) {
    std::string result;
    bool is_in_class = false;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char symbol = pattern[at];
        if (symbol == '\\') {
            result += pattern.substr(at++, 2);
            continue;
        }
        if (symbol == '[' || symbol == ']') is_in_class = symbol == '[';
        result += symbol == '.' && !is_in_class ? std::string{R"([\s\S])"} : std::string{symbol};
    }
    return result;
}

} // namespace

struct Expectation::Pattern {
    std::regex expression;
};

Expectation::Expectation(std::string_view text) {
    text = trim(text);
    const std::size_t end = text.rfind(']');
    if (!text.starts_with('[') || end == std::string_view::npos)
        throw InputError{"expected #? [pattern]"};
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
    const auto flags =
        take_prefix("(?i)") ? std::regex::ECMAScript | std::regex::icase : std::regex::ECMAScript;
    if (pattern.size() > longest_pattern)
        throw InputError{"the pattern is longer than {} bytes", longest_pattern};
    try {
        pattern_ = std::make_shared<Pattern>(
            Pattern{std::regex{with_universal_dots(trim(pattern)), flags}});
    } catch (const std::regex_error&) {
        throw InputError{"{} is not a regular expression", excerpt(pattern)};
    }
}

bool Expectation::is_met_by(const gtp::Reply& reply) const {
    const std::string_view answer = trim(reply.text);
    if (reply.is_success == wants_failure_ || answer.size() > longest_matched_reply) return false;
    return std::regex_match(answer.begin(), answer.end(), pattern_->expression) != is_negated_;
}

std::vector<ScriptStep> parse_script(std::string_view text, std::string_view file_name) {
    std::vector<ScriptStep> steps;
    int number = 0;
    for (const std::string_view raw_line : split_lines(text)) {
        ++number;
        const std::string_view line = trim(raw_line);
        try {
            if (line.starts_with("#?")) {
                if (steps.empty() || steps.back().expectation)
                    throw InputError{"#? without a command before it"};
                steps.back().expectation.emplace(line.substr(2));
            } else if (gtp::parse_request(line)) {
                // As a comment it would be a check that can never fail.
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

} // namespace kosumi::cli
