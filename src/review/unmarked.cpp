#include "unmarked.hpp"

#include <cmath>

namespace kosumi::review {
namespace {

using Why = UnmarkedDrop::Why;

UnmarkedDrop why_not_named(const Suspect& suspect, const Review& review,
                           const std::map<int, Suspect>& suspects) {
    const Mistake& own = suspect.mistake;
    if (!suspect.is_convincing) return {own.index, Why::uncertain};
    for (const Mistake& named : review.mistakes) {
        if (named.played.color == own.played.color &&
            is_same_fight(suspect, suspects.at(named.index))) {
            return {own.index, Why::same_fight, named.index};
        }
    }
    return {own.index,
            suspect.avoidable_loss < least_avoidable_loss ? Why::hard_to_see : Why::not_among_top};
}

} // namespace

std::vector<UnmarkedDrop> unmarked_drops(const Game& game, const Review& review,
                                         std::span<const Color> colors,
                                         const std::map<int, Suspect>& suspects) {
    std::vector<UnmarkedDrop> drops;
    for (int index = 0; index < game.move_count(); ++index) {
        const double step = review.outlooks[index + 1].lead - review.outlooks[index].lead;
        if (std::abs(step) < least_loss_of_mistake ||
            std::ranges::count(review.mistakes, index, &Mistake::index) > 0) {
            continue;
        }
        if (review.points_lost[index] < least_loss_of_mistake) {
            drops.push_back({index, Why::second_thoughts});
        } else if (std::ranges::count(colors, game.moves()[index].color) == 0) {
            drops.push_back({index, Why::other_side});
        } else if (suspects.contains(index)) {
            drops.push_back(why_not_named(suspects.at(index), review, suspects));
        } else {
            // Only the longer search of a neighbouring move has opened this step.
            drops.push_back({index, Why::uncertain});
        }
    }
    return drops;
}

} // namespace kosumi::review
