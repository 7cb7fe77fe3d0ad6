#pragma once

#include "kosumi/engine/settings.hpp"
#include "kosumi/gtp/protocol.hpp"

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace kosumi::match {

/// The seconds that a program may take over one command, unless the user says otherwise. A large
/// network can take minutes to load.
inline constexpr double usual_timeout = 600;

/// A program has died or hung, or does not speak GTP. It is of no further use.
class ProgramFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class ProgramTimeout : public ProgramFailure {
public:
    ProgramTimeout(std::string_view command, double seconds);
};

/// A running GTP engine, as its controller sees it. Only the thread that started it may use it.
class Program {
public:
    virtual ~Program() = default;

    /// Throws a ProgramFailure if no reply comes, and a ProgramTimeout if none comes in time.
    virtual gtp::Reply ask(const std::string& command, double seconds) = 0;
    /// What it has written to its standard error since the last call.
    virtual std::string take_errors() { return {}; }
};

/// A side of a match, or its referee.
struct Entrant {
    /// As the user gave it.
    std::string name;
    /// Every game that runs at the same time has a program of its own.
    std::function<std::unique_ptr<Program>()> start;
    /// Ways of telling it the rules, which are tried until it accepts one. GTP has no standard one.
    std::vector<std::string> rules_commands{};
};

/// Runs a command line, in `folder` unless that is empty. The program, and any other word that
/// names a file in the current folder only, is still found. Throws an InputError.
std::unique_ptr<Program> start_external(std::vector<std::string> words,
                                        const std::filesystem::path& folder = {});

/// Kosumi itself, in this process. The files that its commands name are looked for in `folder`.
std::unique_ptr<Program> start_own(const engine::Settings& settings,
                                   const std::filesystem::path& folder = {});

/// The last lines of a program's standard error, printable and indented. Empty if there are none.
std::string last_lines(std::string_view errors);

} // namespace kosumi::match
