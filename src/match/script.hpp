#pragma once

#include "kosumi/gtp/protocol.hpp"

#include <memory>

/// Regression scripts, in the syntax of gogui-regress.
namespace kosumi::match {

/// A line such as `#? [!D4|Q16]*`.
class Expectation {
public:
    enum class Mark { none, known_failure, ignored };

    /// Takes what follows `#?`. Throws an InputError.
    explicit Expectation(std::string_view text);

    const std::string& text() const { return text_; }
    Mark mark() const { return mark_; }
    /// Throws an InputError, instead of hanging, if the match would take too long.
    bool is_met_by(const gtp::Reply& reply) const;

private:
    struct Pattern;

    std::string text_;
    Mark mark_ = Mark::none;
    bool wants_failure_ = false;
    bool is_negated_ = false;
    std::shared_ptr<const Pattern> pattern_;
};

struct ScriptStep {
    int line = 0;
    std::string command{};
    /// Without an expectation, the command only has to succeed.
    std::optional<Expectation> expectation{};
    /// Why the check after the command cannot be read. It spoils no other check.
    std::string unreadable_check{};

    bool has_check() const { return expectation || !unreadable_check.empty(); }
};

/// Throws an InputError that gives the file and the line.
std::vector<ScriptStep> parse_script(std::string_view text, std::string_view file_name);

} // namespace kosumi::match
