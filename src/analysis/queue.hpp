#pragma once

#include "query.hpp"

#include <map>
#include <memory>

namespace kosumi::analysis {

/// One turn of a query.
struct Task {
    std::shared_ptr<const Query> query;
    int turn = 0;
};

/// The turns that a `terminate` or `terminate_all` means.
struct Selection {
    /// None for all.
    std::optional<std::string> id{};
    std::optional<std::set<int>> turns{};

    bool includes(const Task& task) const {
        return (!id || *id == task.query->id) && (!turns || turns->contains(task.turn));
    }
};

/// The turns that wait for a search: the highest priority first, and then the oldest.
class Queue {
public:
    static constexpr std::size_t most_turns = 20'000;
    /// Of the lines that the waiting queries came in.
    static constexpr std::size_t most_bytes = std::size_t{64} << 20;

    /// Takes all of the query's turns, or throws a FieldError.
    void add(const std::shared_ptr<const Query>& query, std::size_t bytes);
    bool empty() const { return tasks_.empty(); }
    Task take_next();
    std::vector<Task> take(const Selection& selection);

private:
    struct Entry {
        Task task;
        /// The turn's share of its line.
        std::size_t bytes = 0;
    };
    /// Equal keys keep the order in which they were added.
    std::multimap<std::int64_t, Entry, std::greater<>> tasks_;
    std::size_t bytes_ = 0;
};

} // namespace kosumi::analysis
