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
        const Place place{query->is_endless(), {-turn.priority, added_++}};
        tasks_.emplace(place, Entry{{query, turn.number}, share});
        by_turn_[turn.number].insert(place);
        by_id_[query->id][turn.number].insert(place);
        bytes_ += share;
    }
}

Task Queue::take_next() {
    constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
    const Place first = tasks_.begin()->first;
    const auto endless = tasks_.lower_bound({true, {lowest, lowest}});
    const bool is_ahead = endless != tasks_.end() && endless->first.order < first.order;
    return remove(is_ahead ? endless->first : first);
}

std::vector<Task> Queue::take(const Selection& selection) {
    if (selection.id && !by_id_.contains(*selection.id)) return {};
    const Index& index = selection.id ? by_id_.at(*selection.id) : by_turn_;
    std::vector<Place> places;
    if (selection.turns) {
        for (const int turn : *selection.turns) {
            if (const auto found = index.find(turn); found != index.end())
                places.insert(places.end(), found->second.begin(), found->second.end());
        }
    } else {
        for (const auto& [turn, waiting] : index)
            places.insert(places.end(), waiting.begin(), waiting.end());
    }
    std::sort(places.begin(), places.end(),
              [](const Place& left, const Place& right) { return left.order < right.order; });
    std::vector<Task> taken;
    taken.reserve(places.size());
    for (const Place& place : places) taken.push_back(remove(place));
    return taken;
}

Task Queue::remove(Place place) {
    Entry entry = std::move(tasks_.extract(place).mapped());
    const Task& task = entry.task;
    Index& of_query = by_id_.at(task.query->id);
    for (Index* const index : {&by_turn_, &of_query}) {
        index->at(task.turn).erase(place);
        if (index->at(task.turn).empty()) index->erase(task.turn);
    }
    if (of_query.empty()) by_id_.erase(task.query->id);
    bytes_ -= entry.bytes;
    return std::move(entry.task);
}

} // namespace kosumi::analysis
