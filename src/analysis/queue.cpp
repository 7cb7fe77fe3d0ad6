#include "queue.hpp"

namespace kosumi::analysis {

void Queue::add(const std::shared_ptr<const Query>& query, std::size_t bytes) {
    if (tasks_.size() + query->turns.size() > most_turns || bytes_ + bytes > most_bytes) {
        throw FieldError{"analyzeTurns",
                         fmt::format("the queue is full: it holds {} turns, or {} MiB of queries",
                                     most_turns, most_bytes >> 20)};
    }
    for (const Turn& turn : query->turns) {
        const std::size_t share = bytes / query->turns.size();
        tasks_.emplace(turn.priority, Entry{{query, turn.number}, share});
        bytes_ += share;
    }
}

Task Queue::take_next() {
    Entry entry = std::move(tasks_.begin()->second);
    tasks_.erase(tasks_.begin());
    bytes_ -= entry.bytes;
    return std::move(entry.task);
}

std::vector<Task> Queue::take(const Selection& selection) {
    std::vector<Task> taken;
    for (auto entry = tasks_.begin(); entry != tasks_.end();) {
        if (selection.includes(entry->second.task)) {
            bytes_ -= entry->second.bytes;
            taken.push_back(std::move(entry->second.task));
            entry = tasks_.erase(entry);
        } else {
            ++entry;
        }
    }
    return taken;
}

} // namespace kosumi::analysis
