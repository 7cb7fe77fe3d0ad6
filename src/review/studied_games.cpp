#include "kosumi/review/studied_games.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <numeric>
#include <set>
#include <unordered_set>

namespace kosumi::review {
namespace {

constexpr double share_of_nearly_all = 0.8;
/// A game that stops this late on the line of another is an earlier save of it.
constexpr int fewest_moves_of_an_early_save = 30;

struct NameCount {
    std::string name;
    /// By their hashes, so that copies count once.
    std::set<std::uint64_t> games{};
};

std::vector<std::string> people_in(const ReviewedGame& subject) {
    if (const std::optional<records::GameInfo> info = subject.saved_info())
        return {records::player_of(*info)};
    return {std::string{trim(subject.record.property("PB"))},
            std::string{trim(subject.record.property("PW"))}};
}

/// The most frequent first.
std::vector<NameCount> names_in(std::span<const ReviewedGame> games) {
    std::map<std::string, NameCount> counts;
    for (const ReviewedGame& subject : games) {
        for (const std::string& name : people_in(subject)) {
            if (name.empty()) continue;
            counts.try_emplace(folded_case(name), NameCount{name})
                .first->second.games.insert(records::line_hashes(subject.game).back());
        }
    }
    std::vector<NameCount> names;
    names.reserve(counts.size());
    for (auto& [key, count] : counts) names.push_back(std::move(count));
    std::stable_sort(names.begin(), names.end(), [](const auto& left, const auto& right) {
        return left.games.size() > right.games.size();
    });
    return names;
}

std::string names_advice(std::span<const NameCount> names) {
    constexpr std::size_t most_listed = 10;
    if (names.empty()) return "The games name no players; say which side to review, with --color";
    std::vector<std::string> items;
    for (const NameCount& count : names.first(std::min(names.size(), most_listed))) {
        items.push_back(fmt::format("{} ({})", printable(count.name),
                                    count_of(std::ssize(count.games), "game")));
    }
    if (names.size() > most_listed)
        items.push_back(fmt::format("{} more", names.size() - most_listed));
    return fmt::format("Choose with --player among {}", explain::list_text(items));
}

std::string usual_player(std::span<const ReviewedGame> games, std::string_view likely_player) {
    std::set<std::uint64_t> distinct;
    for (const ReviewedGame& subject : games)
        distinct.insert(records::line_hashes(subject.game).back());
    const std::vector<NameCount> names = names_in(games);
    std::vector<std::string> usual;
    for (const auto& [name, own] : names) {
        if (static_cast<double>(own.size()) <
            share_of_nearly_all * static_cast<double>(distinct.size())) {
            break;
        }
        // Someone who is in every game is likelier than a regular opponent who is in most.
        if (own.size() < names.front().games.size()) break;
        if (records::is_same_player(name, likely_player)) return name;
        usual.push_back(name);
    }
    if (usual.size() == 1) return usual.front();
    throw InputError{"it is not clear whose games these are. {}", names_advice(names)};
}

/// Of the copies of a game, keeps the longest. Returns how many went.
int drop_copies(std::vector<StudiedGame>& games) {
    std::vector<std::size_t> longest_first(games.size());
    std::iota(longest_first.begin(), longest_first.end(), 0);
    const auto merit = [&](std::size_t at) {
        return std::pair{games[at].subject.game.move_count(), !games[at].day.empty()};
    };
    std::stable_sort(
        longest_first.begin(), longest_first.end(),
        [&](std::size_t left, std::size_t right) { return merit(left) > merit(right); });
    ByColor<std::unordered_set<std::uint64_t>> known;
    std::vector<bool> is_copy(games.size());
    for (const std::size_t at : longest_first) {
        const std::vector<std::uint64_t> lines = records::line_hashes(games[at].subject.game);
        std::unordered_set<std::uint64_t>& seen = known[games[at].color];
        is_copy[at] = seen.contains(lines.back());
        seen.insert(lines.begin() + std::min(games[at].subject.game.move_count(),
                                             fewest_moves_of_an_early_save),
                    lines.end());
    }
    std::vector<StudiedGame> kept;
    for (std::size_t at = 0; at < games.size(); ++at) {
        if (!is_copy[at]) kept.push_back(std::move(games[at]));
    }
    games = std::move(kept);
    return static_cast<int>(is_copy.size() - games.size());
}

} // namespace

Selection select_games(std::vector<ReviewedGame> games, const std::optional<std::string>& player,
                       std::optional<Color> color, std::string_view likely_player) {
    Selection selection;
    if (player || !color) selection.player = player ? *player : usual_player(games, likely_player);
    const auto side_in = [&](const ReviewedGame& subject) {
        return selection.player.empty() ? color : own_color(subject, selection.player);
    };
    if (std::none_of(games.begin(), games.end(), side_in)) {
        throw InputError{"{} played in none of these games. {}", printable(selection.player),
                         names_advice(names_in(games))};
    }
    const std::int64_t now = unix_milliseconds();
    for (ReviewedGame& subject : games) {
        const std::optional<Color> side = side_in(subject);
        if (!side) {
            ++selection.without_player;
        } else if (color && side != color) {
            ++selection.other_color;
        } else if (subject.game.move_count() < fewest_moves_to_learn_from) {
            ++selection.too_short;
        } else {
            std::string day = subject.when_played(now).second;
            selection.games.push_back({std::move(subject), *side, std::move(day)});
        }
    }
    if (selection.games.empty()) {
        throw InputError{"no game is left that has {} moves or more{}", fewest_moves_to_learn_from,
                         color && player
                             ? fmt::format(", and {} as {}", printable(*player), color_name(*color))
                             : ""};
    }
    selection.copies = drop_copies(selection.games);
    std::stable_sort(selection.games.begin(), selection.games.end(),
                     [](const auto& left, const auto& right) { return left.day < right.day; });
    return selection;
}

} // namespace kosumi::review
