#pragma once

#include "query.hpp"

#include <map>
#include <memory>
#include <tuple>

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
    /// Whether a turn is waiting that is not endless.
    bool has_bounded() const { return !empty() && !tasks_.begin()->first.is_endless; }
    Task take_next();
    /// The next of those that are not endless. There must be one.
    Task take_bounded() { return remove(tasks_.begin()->first); }
    /// In the queue's order. The time that it takes depends on what is taken, and not on what
    /// stays.
    std::vector<Task> take(const Selection& selection);

private:
    /// The bounded turns come before the endless ones, so that the first of each kind can be found.
    struct Place {
        bool is_endless = false;
        /// The negated priority, and then the number of turns that were added before.
        std::pair<std::int64_t, std::int64_t> order{};

        bool operator<(const Place& other) const {
            return std::tie(is_endless, order) < std::tie(other.is_endless, other.order);
        }
    };
    struct Entry {
        Task task;
        /// The turn's share of its line.
        std::size_t bytes = 0;
    };
    /// Which turns wait under each turn number.
    using Index = std::map<int, std::set<Place>>;

    Task remove(Place place);

    std::map<Place, Entry> tasks_;
    /// For the selections of every query, and of one id. Neither holds anything empty.
    Index by_turn_;
    std::map<std::string, Index> by_id_;
    std::int64_t added_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace kosumi::analysis
