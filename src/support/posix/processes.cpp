#include "kosumi/support/platform.hpp"
#include "kosumi/support/system.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <system_error>

extern char** environ; // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace kosumi::platform {
namespace {

/// Neither end is passed on to a child, which would keep the pipe open for good.
std::array<int, 2> private_pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category()};
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

} // namespace

StartedProcess start_process(std::vector<std::string> words, ErrorOutput errors) {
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
    if (errors == ErrorOutput::merged) {
        ::posix_spawn_file_actions_adddup2(&actions, child_output, standard_error);
    } else {
        ::posix_spawn_file_actions_addopen(&actions, standard_error, "/dev/null", O_WRONLY, 0);
    }
    pid_t id = 0;
    const int error = ::posix_spawnp(&id, pointers[0], &actions, nullptr, pointers.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(child_input);
    ::close(child_output);
    if (error != 0) {
        ::close(input);
        ::close(output);
        throw std::system_error{error, std::generic_category()};
    }
    return {id, input, output};
}

std::optional<int> collect_exit_status(std::intptr_t id) {
    int status = 0;
    if (::waitpid(static_cast<pid_t>(id), &status, WNOHANG) == 0) return std::nullopt;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void kill_process(std::intptr_t id) {
    ::kill(static_cast<pid_t>(id), SIGKILL);
}

} // namespace kosumi::platform
