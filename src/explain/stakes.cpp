#include "kosumi/explain/stakes.hpp"

namespace kosumi::explain {

Fate OwnershipChange::fate_of(const PointSet& points) const {
    Fate fate{points};
    const double share = sign(mover_) / static_cast<double>(std::max(1, points.size()));
    for (const Point point : points) {
        fate.after_played += share * after_played_[point];
        fate.after_better += share * after_better_[point];
    }
    return fate;
}

Fate OwnershipChange::costliest_area() const {
    const auto change_at = [&](Point point) { return fate_of(PointSet{point}).change(); };
    // A mistake may only shift the odds of a big area, so the measure is the greatest change.
    double greatest = 0;
    for (const Point point : board_.points()) greatest = std::max(greatest, change_at(point));
    constexpr double noise = 0.15;
    PointSet changing;
    for (const Point point : board_.points()) {
        if (change_at(point) > std::max(noise, greatest / 3)) changing.insert(point);
    }
    Fate costliest;
    changing.for_each_component([&](const PointSet& part) {
        if (const Fate fate = fate_of(part); fate.worth() > costliest.worth()) costliest = fate;
    });
    return costliest;
}

Fate OwnershipChange::group_at_stake(const PointSet& stones, const Fate& area) const {
    // This is a quarter of the way from certain life to certain death.
    constexpr double least_change = 0.5;
    PointSet shaken;
    stones.reachable_from(area.points).for_each_component([&](const PointSet& chain) {
        if (fate_of(chain).change() >= least_change) shaken |= chain;
    });
    // Chains that share a liberty are one group.
    const PointSet with_liberties = shaken | (shaken.dilated() & board_.empty_points());
    Fate group;
    // A stray stone in a wide area is not what the area is about.
    double most_worth = area.worth() / 4;
    with_liberties.for_each_component([&](const PointSet& part) {
        const double worth = fate_of(part).worth();
        if (worth <= most_worth) return;
        most_worth = worth;
        group = fate_of(part & shaken);
    });
    return group;
}

} // namespace kosumi::explain
