#include "kosumi/support/child_process.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <system_error>
#include <thread>

namespace kosumi {

ChildProcess::ChildProcess(const std::vector<std::string>& words) {
    if (words.empty()) throw InputError{"the command is empty"};
    try {
        process_ = platform::start_process(words, platform::ErrorOutput::dropped);
    } catch (const std::system_error& error) {
        throw InputError{"cannot start {}: {}", excerpt(words[0]),
                         error.code().default_error_condition().message()};
    }
    lines_ = LineReader{process_.output};
}

ChildProcess::~ChildProcess() {
    platform::close_descriptor(process_.input);
    platform::close_descriptor(process_.output);
    for (const Stopwatch watch; !platform::collect_exit_status(process_.id);) {
        if (watch.seconds() > 1) platform::kill_process(process_.id);
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
}

bool ChildProcess::send(std::string_view text) const {
    return write_all(process_.input, text);
}

std::optional<std::string> ChildProcess::read_line(double seconds) {
    for (const Stopwatch watch; lines_.peek() == nullptr;) {
        if (lines_.has_ended() || watch.seconds() >= seconds) return std::nullopt;
        platform::wait_briefly_for_input(process_.output);
    }
    return lines_.take().value_or(LineReader::Line{}).text;
}

} // namespace kosumi
