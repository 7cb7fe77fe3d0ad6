#include "helpers/process.hpp"

#include "helpers/helpers.hpp"
#include "kosumi/support/system.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace kosumi::test {

Process::Process(std::vector<std::string> arguments, bool merges_errors) {
    // Each player of a match has options of its own.
    if (arguments[0] == "kosumi" && (arguments.size() == 1 || arguments[1] != "match"))
        arguments.insert(arguments.begin() + 1, {"--network", pinned_network().string()});
    arguments[0] = std::string{KOSUMI_BUILD "/"} + arguments[0];
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
    std::array<int, 2> to_child{};
    std::array<int, 2> from_child{};
    BOOST_REQUIRE(pipe(to_child.data()) == 0 && pipe(from_child.data()) == 0);
    for (const int end : {to_child[0], to_child[1], from_child[0], from_child[1]})
        fcntl(end, F_SETFD, FD_CLOEXEC);
    id_ = fork();
    BOOST_REQUIRE(id_ >= 0);
    if (id_ == 0) {
        dup2(to_child[0], standard_input);
        dup2(from_child[1], standard_output);
        dup2(merges_errors ? from_child[1] : open("/dev/null", O_WRONLY), standard_error);
        // A program that hangs must fail its test, not stall the suite.
        alarm(600);
        if (chdir("/") == 0) execv(pointers[0], pointers.data());
        _exit(127);
    }
    close(to_child[0]);
    close(from_child[1]);
    input_ = to_child[1];
    output_ = from_child[0];
    lines_ = LineReader{output_};
}

Process::~Process() {
    close_input();
    close_output();
    if (id_ < 0) return;
    signal(SIGKILL);
    wait();
}

void Process::send(std::string_view text) const {
    write_all(input_, text);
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
    if (input_ >= 0) close(std::exchange(input_, -1));
}

void Process::close_output() {
    if (output_ >= 0) close(std::exchange(output_, -1));
}

void Process::signal(int number) const {
    kill(id_, number);
}

int Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, -1), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

Finished run_to_end(std::vector<std::string> arguments, std::string_view input) {
    Process process{std::move(arguments), true};
    process.send(input);
    process.close_input();
    std::string text = process.read_rest();
    return {process.wait(), std::move(text)};
}

} // namespace kosumi::test
