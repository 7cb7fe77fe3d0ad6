#pragma once

#include "kosumi/support/deadline.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kosumi {

/// Another program, with pipes to its standard streams. Only the thread that started it may use it.
/// While a thread waits for one of its programs it reads the standard error of them all, so a
/// talkative one is not held up by a full pipe.
class ChildProcess {
public:
    enum class Errors { kept, merged_with_output };

    /// Looks for `words[0]` on the path, and runs it in `folder` unless that is empty. Throws an
    /// InputError if it cannot be started.
    explicit ChildProcess(std::vector<std::string> words, const std::filesystem::path& folder = {},
                          Errors errors = Errors::kept);
    /// Closes the input, and kills a program that does not end within a second.
    ~ChildProcess();

    /// Never waits. What does not fit into the pipe follows while this thread waits for a program.
    void send(std::string_view text);
    /// None if the output ends, or the deadline passes, before a whole line has come.
    std::optional<std::string> read_line(const Deadline& deadline = {});
    /// Whether the output has ended, and every line of it was read.
    bool has_ended() const;
    /// The standard error since the last call. Of a flood, only the last few megabytes are kept.
    std::string take_errors();

    /// Waits until the program has taken what was sent, or has ended.
    void close_input();
    void close_output();
    /// On Windows, SIGTERM ends a program as abruptly as `kill` does.
    void signal(int number);
    void kill();
    /// The exit status, or minus the number of the signal that ended the program. None if it still
    /// runs at the deadline.
    std::optional<int> wait(const Deadline& deadline = {});

private:
    class Running;
    std::unique_ptr<Running> running_;
};

} // namespace kosumi
