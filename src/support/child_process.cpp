#include "child_process.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

extern char** environ; // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace kosumi {
namespace {

/// Neither end is passed on to a child, which would keep the pipe open for good.
std::array<int, 2> private_pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category(), "pipe"};
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

} // namespace

ChildProcess::ChildProcess(std::vector<std::string> words) {
    if (words.empty()) throw InputError{"the command is empty"};
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();

    // Another thread's child must not start between making a pipe and marking it as private.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    const auto [child_input, input] = private_pipe();
    const auto [output, child_output] = private_pipe();
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, child_input, standard_input);
    ::posix_spawn_file_actions_adddup2(&actions, child_output, standard_output);
    ::posix_spawn_file_actions_addopen(&actions, standard_error, "/dev/null", O_WRONLY, 0);
    const int error =
        ::posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(child_input);
    ::close(child_output);
    if (error != 0) {
        ::close(input);
        ::close(output);
        throw InputError{"cannot start {}: {}", excerpt(words[0]),
                         std::generic_category().message(error)};
    }
    input_ = input;
    output_ = output;
    lines_ = LineReader{output_};
}

ChildProcess::~ChildProcess() {
    ::close(input_);
    ::close(output_);
    for (const Stopwatch watch; watch.seconds() < 1;) {
        if (::waitpid(id_, nullptr, WNOHANG) != 0) return;
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

bool ChildProcess::send(std::string_view text) const {
    return write_all(input_, text);
}

std::optional<std::string> ChildProcess::read_line(double seconds) {
    for (const Stopwatch watch; lines_.peek() == nullptr;) {
        if (lines_.has_ended() || watch.seconds() >= seconds) return std::nullopt;
        pollfd request{.fd = output_, .events = POLLIN, .revents = 0};
        constexpr int milliseconds_between_looks_at_the_time = 50;
        ::poll(&request, 1, milliseconds_between_looks_at_the_time);
    }
    return lines_.take().value_or(LineReader::Line{}).text;
}

} // namespace kosumi
