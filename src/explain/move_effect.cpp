#include "kosumi/explain/move_effect.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/reading/fight.hpp"
#include "kosumi/solving/groups.hpp"
#include "kosumi/solving/nearness.hpp"

#include <fmt/format.h>

namespace kosumi::explain {
namespace {

using reading::Claim;
using reading::KoThreats;

/// About a thirtieth of a second for each question.
constexpr std::int64_t steps_per_question = 30'000;
/// Only this many stones or more are said to live or to be killed. Fewer are said to be captured or
/// saved.
constexpr int smallest_group = 4;

class EffectReader {
public:
    EffectReader(const Board& board, Color color, Point move, const ByPoint<float>& ownership)
        : before_{board}, after_{board}, color_{color}, move_{move}, ownership_{ownership} {
        after_.play(color, move);
    }

    Effect effect() const {
        const PointSet captured = before_.stones() - after_.stones();
        const PointSet saved = saved_from_atari();
        if (!captured.empty()) {
            const std::string text = "captures the " + group_text(captured);
            if (saved.size() < captured.size()) return {text, captured};
            return {fmt::format("{} and saves the {}", text, group_text(saved)), captured | saved};
        }
        if (Effect effect = life_or_death(); !effect.text.empty()) return effect;
        if (!saved.empty())
            return {fmt::format("saves the {} from atari", group_text(saved)), saved};
        const PointSet trapped = trapped_chain();
        if (trapped.empty()) return {};
        return {fmt::format("captures the {}, which cannot escape", group_text(trapped)), trapped};
    }

private:
    /// Whether the search expects each of these stones to stay on the board, or none of them.
    bool is_expected(const PointSet& stones, bool survives) const {
        for (const Point stone : stones) {
            const float for_owner =
                static_cast<float>(sign(before_.color_at(stone))) * ownership_[stone];
            if ((for_owner > 0) != survives) return false;
        }
        return true;
    }

    PointSet saved_from_atari() const {
        PointSet saved;
        before_.for_each_chain([&](Point head) {
            if (before_.has(color_, head) && before_.liberty_count(head) == 1 &&
                after_.has(color_, head) && after_.liberty_count(head) > 1 &&
                is_expected(before_.chain(head), true)) {
                saved |= before_.chain(head);
            }
        });
        return saved.empty() ? saved : saved - read_ladders(after_).doomed_stones;
    }

    Effect life_or_death() const {
        PointSet seen;
        for (const Point stone : solving::within_steps(before_, PointSet{move_}, 2)) {
            if (!before_.has_stone(stone) || seen.contains(stone)) continue;
            const PointSet group = solving::group_at(before_, stone);
            seen |= group;
            const bool is_own = before_.has(color_, stone);
            if (group.size() < smallest_group || !is_expected(group, is_own) || !decides(group))
                continue;
            return {is_own ? fmt::format("makes the {} live", group_text(group))
                           : fmt::format("kills the {}", group_text(group)),
                    group};
        }
        return {};
    }

    /// Whether the move settles the group's fate, which the other side could have turned.
    bool decides(const PointSet& group) const {
        const Point target = before_.stone_of_biggest_chain(group);
        const auto enclosure = solving::enclose_group(before_, group, target);
        if (!enclosure || !enclosure->zone.contains(move_) || !is_expected(enclosure->walls, true))
            return false;
        reading::Fight fight{before_, *enclosure};
        const Claim claim = before_.has(color_, target) ? Claim::lives : Claim::dies;
        return fight.proves(claim, KoThreats::opponent, after_, opponent(color_),
                            steps_per_question) == true &&
               fight.proves(claim, KoThreats::opponent, before_, opponent(color_),
                            steps_per_question) == false;
    }

    /// The enemy chain that the move catches in a ladder, a net or a shortage of liberties. Empty
    /// if there is none.
    PointSet trapped_chain() const {
        constexpr int most_liberties = 3;
        const auto is_lost = [&](const Board& board, Point stone) {
            if (board.liberty_count(stone) == 1 &&
                read_ladders(board).doomed_stones.contains(stone)) {
                return true;
            }
            return reading::cannot_escape(board, stone, opponent(color_), KoThreats::opponent,
                                          steps_per_question);
        };
        PointSet seen;
        for (const Point stone : solving::within_square(after_, PointSet{move_}, 1)) {
            if (!after_.has(opponent(color_), stone) || seen.contains(stone)) continue;
            const PointSet chain = after_.chain(stone);
            seen |= chain;
            if (after_.liberty_count(stone) <= most_liberties && is_expected(chain, false) &&
                is_lost(after_, stone) && !is_lost(before_, stone)) {
                return chain;
            }
        }
        return {};
    }

    const Board& before_;
    Board after_;
    Color color_;
    Point move_;
    const ByPoint<float>& ownership_;
};

} // namespace

Effect read_effect(const Board& board, Color color, Move move, const ByPoint<float>& ownership) {
    return move.is_pass() ? Effect{} : EffectReader{board, color, move.point(), ownership}.effect();
}

} // namespace kosumi::explain
