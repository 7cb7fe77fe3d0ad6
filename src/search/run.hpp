#pragma once

#include "kosumi/support/system.hpp"
#include "playout.hpp"

namespace kosumi::search {

/// A request's time and its monitor.
class Limits {
public:
    Limits(const Request& request, const Search& search) : request_{request}, search_{search} {}

    double seconds_used() const { return watch_.seconds(); }
    /// For any thread.
    bool is_time_up() const { return watch_.seconds() >= request_.seconds; }
    /// Also asks the monitor, so it is only for the thread that started the search.
    bool are_reached();

private:
    const Request& request_;
    const Search& search_;
    Stopwatch watch_;
    double next_monitor_call_ = 0;
    bool was_stopped_ = false;
};

/// On as many threads as pay, until the budget is spent or a limit is reached. With a quick network
/// there is at least one playout.
void run_playouts(const Shared& shared, Limits& limits);

} // namespace kosumi::search
