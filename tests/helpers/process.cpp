#include "helpers/process.hpp"

#include "helpers/helpers.hpp"
#include "kosumi/support/system.hpp"

#include <thread>
#include <utility>

namespace kosumi::test {

Process::Process(std::vector<std::string> arguments, bool merges_errors, Network network) {
    // Each player of a match has options of its own.
    if (network == Network::pinned && arguments[0] == "kosumi" &&
        (arguments.size() == 1 || arguments[1] != "match"))
        arguments.insert(arguments.begin() + 1, {"--network", pinned_network().string()});
    arguments[0] = std::string{KOSUMI_BUILD "/"} + arguments[0];
    process_ = platform::start_process(std::move(arguments), merges_errors
                                                                 ? platform::ErrorOutput::merged
                                                                 : platform::ErrorOutput::dropped);
    lines_ = LineReader{process_.output};
}

Process::~Process() {
    close_input();
    close_output();
    if (process_.id == -1) return;
    platform::kill_process(process_.id);
    wait();
}

void Process::send(std::string_view text) const {
    write_all(process_.input, text);
}

std::string Process::read_line() {
    const std::optional<LineReader::Line> line = lines_.take();
    BOOST_REQUIRE_MESSAGE(line, "the program closed its output");
    return line.value_or(LineReader::Line{}).text;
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
    while (const auto line = lines_.take()) text += line->text + '\n';
    return text;
}

void Process::close_input() {
    if (process_.input >= 0) platform::close_descriptor(std::exchange(process_.input, -1));
}

void Process::close_output() {
    if (process_.output >= 0) platform::close_descriptor(std::exchange(process_.output, -1));
}

int Process::wait() {
    const std::intptr_t id = std::exchange(process_.id, -1);
    while (true) {
        if (const std::optional<int> status = platform::collect_exit_status(id)) return *status;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

Finished run_to_end(std::vector<std::string> arguments, std::string_view input, Network network) {
    Process process{std::move(arguments), true, network};
    process.send(input);
    process.close_input();
    std::string text = process.read_rest();
    return {process.wait(), std::move(text)};
}

} // namespace kosumi::test
