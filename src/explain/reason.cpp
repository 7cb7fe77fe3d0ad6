#include "kosumi/explain/reason.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/explain/move_effect.hpp"
#include "kosumi/explain/stakes.hpp"
#include "kosumi/solving/nearness.hpp"

#include <fmt/format.h>

namespace kosumi::explain {
namespace {

/// An ownership beyond this is called probable. It stands for a chance of 3 in 4.
constexpr double probable = 0.5;

std::string name_of(Move move) {
    return move.is_pass() ? "the pass" : to_string(move);
}

/// Whether a stone of `color` on this point takes the last link between two diagonal enemy chains.
bool is_cutting_point(const Board& board, Color color, Point point) {
    for (const Point corner : point.diagonals()) {
        if (!board.has(color, corner)) continue;
        const Point first = Point::at(point.column(), corner.row());
        const Point second = Point::at(corner.column(), point.row());
        if (board.has(opponent(color), first) && board.has(opponent(color), second) &&
            board.head(first) != board.head(second)) {
            return true;
        }
    }
    return false;
}

class ReasonWriter {
public:
    ReasonWriter(const Board& board, Color mover, const Trial& played, const Trial& better)
        : before_{board}, after_{board}, mover_{mover}, played_{played}, better_{better},
          change_{board, mover, played.ownership, better.ownership}, area_{
                                                                         change_.costliest_area()} {
        after_.play(mover, played.move());
        if (3 * area_.worth() < loss()) area_ = {};
        own_ = change_.group_at_stake(board.stones(mover) & after_.stones(), area_);
        enemy_ = change_.group_at_stake(after_.stones(opponent(mover)), area_);
    }

    Reason write() const {
        const Effect reply =
            played_.line.size() > 1
                ? read_effect(after_, opponent(mover_), played_.line[1], played_.ownership)
                : Effect{};
        const Effect missed = read_effect(before_, mover_, better_.move(), better_.ownership);
        // A guess about stones adds nothing to a proof about most of them.
        const auto is_open = [&](const Fate& group) {
            return 2 * (group.points - reply.stones - missed.stones).size() > group.points.size();
        };
        Reason reason{.area = area_.points, .stones = own_.points | enemy_.points};
        std::vector<std::string>& sentences = reason.sentences;
        sentences.push_back(futility_text());
        std::array groups{is_open(own_) ? own_group_text() : "",
                          is_open(enemy_) ? enemy_group_text() : ""};
        if (enemy_.worth() > own_.worth()) std::ranges::reverse(groups);
        sentences.insert(sentences.end(), groups.begin(), groups.end());
        if (reason.stones.empty()) sentences.push_back(lost_area_text());
        sentences.push_back(
            reply.text.empty() ? expected_reply_text()
                               : fmt::format("After {}, {}'s {} {}.", name_of(played_.move()),
                                             enemy_name(), to_string(played_.line[1]), reply.text));
        if (!missed.text.empty())
            sentences.push_back(fmt::format("{} {}.", to_string(better_.move()), missed.text));
        std::erase(sentences, "");
        return reason;
    }

private:
    double loss() const { return better_.lead - played_.lead; }
    std::string_view enemy_name() const { return color_name(opponent(mover_)); }

    std::string owned_group_text(const PointSet& stones) const {
        return fmt::format("{}'s {}", color_name(before_.color_at(stones.first())),
                           group_text(stones));
    }
    static std::string_view pronoun_for(const PointSet& stones) {
        return stones.size() == 2 ? "them" : "it";
    }

    bool is_near(Move move, const PointSet& points) const {
        return !move.is_pass() &&
               solving::within_square(before_, PointSet{move.point()}, 1).intersects(points);
    }

    /// What is wrong with the played move in itself.
    std::string futility_text() const {
        const Move move = played_.move();
        if (move.is_pass() || !after_.has_stone(move.point())) return "";
        const Point point = move.point();
        const PointSet joined = after_.chain(point) - PointSet{point};
        if (!joined.empty() && change_.fate_of(joined).after_played < -probable) {
            const Point stone = before_.stone_of_biggest_chain(joined);
            const PointSet chain = before_.chain(stone);
            if (before_.liberty_count(stone) == 1 && after_.liberty_count(point) == 2 &&
                read_ladders(after_).doomed_stones.contains(point)) {
                return fmt::format("{} runs with {}, but {} can capture {} with one atari after "
                                   "another.",
                                   to_string(move), owned_group_text(chain), enemy_name(),
                                   pronoun_for(chain));
            }
            if (change_.fate_of(joined).after_better < -probable) {
                return fmt::format("{} adds to {}, which will probably die anyway.",
                                   to_string(move), owned_group_text(chain));
            }
        }
        constexpr double little = 2;
        const PointSet around = solving::within_square(before_, PointSet{point}, 3);
        const bool is_small = !area_.points.empty() && !around.intersects(area_.points) &&
                              change_.fate_of(around).worth() > -little;
        return is_small ? fmt::format("{} seems to gain little.", to_string(move)) : "";
    }

    std::string own_group_text() const {
        const std::string group = owned_group_text(own_.points);
        const std::string_view them = pronoun_for(own_.points);
        const std::string better = name_of(better_.move());
        const std::string_view fate =
            own_.after_played < -probable ? "will probably die now" : "may now be in danger";
        if (own_.after_better > probable)
            return fmt::format("{} {}; {} would probably have kept {} alive.", group, fate, better,
                               them);
        return fmt::format("{} {}; {} seems to give {} a better chance.", group, fate, better,
                           them);
    }

    std::string enemy_group_text() const {
        const std::string group = owned_group_text(enemy_.points);
        const std::string_view them = pronoun_for(enemy_.points);
        const std::string better = name_of(better_.move());
        const std::string_view fate =
            enemy_.after_played < -probable ? "will probably live now" : "may now get away";
        if (enemy_.after_better > probable) {
            return fmt::format("{} {}; after {}, {} would probably have captured {}.", group, fate,
                               better, color_name(mover_), them);
        }
        return fmt::format("{} {}; {} seems to put {} in danger.", group, fate, better, them);
    }

    std::string lost_area_text() const {
        if (area_.points.empty()) return "The loss seems to be spread over the board.";
        const Point middle = middle_of(area_.points);
        const std::string_view part = area_text(middle, before_.size());
        const std::string_view own = color_name(mover_);
        std::string outcome = fmt::format("{} now gets more", enemy_name());
        if (area_.after_better > probable && area_.after_played < -probable) {
            outcome = fmt::format("{} now takes what could have been {}'s", enemy_name(), own);
        } else if (area_.after_better + area_.after_played > 0) {
            outcome = fmt::format("{} now gets less", own);
        }
        return fmt::format("{} of the loss seems to be {} the {}, around {}, where {}.",
                           2 * area_.worth() > loss() ? "Most" : "Part",
                           part.ends_with("side") ? "on" : "in", part, to_string(Move{middle}),
                           outcome);
    }

    /// What the opponent's move does to the points at stake, as a verb. Empty if it is far off.
    std::string_view aim_of(Move move) const {
        if (is_near(move, own_.points)) return "attack";
        if (is_near(move, enemy_.points)) return "defend";
        return is_near(move, area_.points) ? "play there," : "";
    }

    std::string expected_reply_text() const {
        if (played_.line.size() < 2) return "";
        const Move reply = played_.line[1];
        std::string_view verb = aim_of(reply);
        std::string sequel;
        for (std::size_t i = 3; verb.empty() && sequel.empty() && i < played_.line.size(); i += 2) {
            if (const std::string_view later = aim_of(played_.line[i]); !later.empty())
                sequel = fmt::format(", and later to {} at {}", later, to_string(played_.line[i]));
        }
        if (reply == better_.move())
            return fmt::format("{} can now take {} first.", enemy_name(), to_string(reply));
        if (is_cutting_point(after_, opponent(mover_), reply.point())) verb = "cut";
        if (verb.empty()) verb = are_close(reply, played_.move()) ? "answer" : "play";
        return fmt::format("Kosumi expects {} to {} at {}{}.", enemy_name(), verb, to_string(reply),
                           sequel);
    }

    const Board& before_;
    Board after_;
    Color mover_;
    const Trial& played_;
    const Trial& better_;
    OwnershipChange change_;
    Fate area_;
    Fate own_;
    Fate enemy_;
};

} // namespace

Reason reason_against(const Board& board, Color mover, const Trial& played, const Trial& better) {
    return ReasonWriter{board, mover, played, better}.write();
}

} // namespace kosumi::explain
