#pragma once

#include "kosumi/engine/settings.hpp"
#include "kosumi/gtp/protocol.hpp"

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace kosumi::match {

/// A program has died or hung, or does not speak GTP. It is of no further use.
class ProgramFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A running GTP engine, as its controller sees it.
class Program {
public:
    virtual ~Program() = default;

    /// Throws a ProgramFailure if no reply comes. It need not wait longer than `seconds`.
    virtual gtp::Reply ask(const std::string& command, double seconds) = 0;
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

/// Runs a command line. Throws an InputError if that cannot be started.
std::unique_ptr<Program> start_external(const std::vector<std::string>& words);

/// Kosumi itself, in this process. The files that its commands name are looked for in `folder`.
std::unique_ptr<Program> start_own(const engine::Settings& settings,
                                   const std::filesystem::path& folder = {});

} // namespace kosumi::match
