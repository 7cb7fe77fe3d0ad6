#include "kosumi/support/platform.hpp"
#include "kosumi/support/system.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace kosumi {
namespace {

int poll_events(int descriptor, short wanted, int milliseconds) {
    pollfd request{.fd = descriptor, .events = wanted, .revents = 0};
    return ::poll(&request, 1, milliseconds) > 0 ? request.revents : 0;
}

} // namespace

void ignore_write_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            poll_events(descriptor, POLLOUT, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool is_closed(int descriptor) {
    return (poll_events(descriptor, POLLOUT, 0) & (POLLERR | POLLHUP)) != 0;
}

bool has_input(int descriptor) {
    return poll_events(descriptor, POLLIN, 0) != 0;
}

std::string read_some(int descriptor) {
    std::array<char, 16384> buffer;
    while (true) {
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
        if (errno != EAGAIN && errno != EINTR) return {};
        poll_events(descriptor, POLLIN, -1);
    }
}

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) != 0;
}

bool has_own_window() {
    return false;
}

bool platform::enable_color(int /*descriptor*/) {
    return true;
}

} // namespace kosumi
