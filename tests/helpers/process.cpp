#include "helpers/process.hpp"

#include "helpers/helpers.hpp"

#include <utility>

namespace kosumi::test {
namespace {

std::vector<std::string> command_for(std::vector<std::string> arguments, Network network) {
    // Each player of a match has options of its own.
    if (network == Network::pinned && arguments[0] == "kosumi" &&
        (arguments.size() == 1 || arguments[1] != "match"))
        arguments.insert(arguments.begin() + 1, {"--network", pinned_network().string()});
    arguments[0] = std::string{KOSUMI_BUILD "/"} + arguments[0];
    return arguments;
}

} // namespace

Process::Process(std::vector<std::string> arguments, bool merges_errors, Network network)
    : ChildProcess{command_for(std::move(arguments), network),
                   {},
                   merges_errors ? Errors::merged_with_output : Errors::kept} {}

std::string Process::read_line() {
    const std::optional<std::string> line = ChildProcess::read_line();
    BOOST_REQUIRE_MESSAGE(line, "the program closed its output; " << take_errors());
    return line.value_or("");
}

std::string Process::read_reply() {
    std::string reply = read_line();
    for (std::string line = read_line(); !line.empty(); line = read_line()) reply += '\n' + line;
    return reply;
}

std::string Process::ask(const std::string& command) {
    send(command + '\n');
    const std::string reply = read_reply();
    BOOST_REQUIRE_MESSAGE(reply.starts_with("= "), command << " gave " << reply);
    return reply.substr(2);
}

std::string Process::read_rest() {
    std::string text;
    while (const auto line = ChildProcess::read_line()) text += *line + '\n';
    return text;
}

Finished run_to_end(std::vector<std::string> arguments, std::string_view input, Network network) {
    Process process{std::move(arguments), true, network};
    process.send(input);
    process.close_input();
    std::string text = process.read_rest();
    return {process.wait(), std::move(text)};
}

} // namespace kosumi::test
