#include "kosumi/play/level.hpp"

#include "kosumi/board/types.hpp"
#include "kosumi/play/level_options.hpp"
#include "kosumi/support/config.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/math.hpp"
#include "kosumi/support/text.hpp"

#include <array>
#include <cmath>

namespace kosumi::embedded {
std::string_view easy();
std::string_view normal();
std::string_view hard();
std::string_view crazy();
} // namespace kosumi::embedded

namespace kosumi::play {
namespace {

Level search_like_rank(int rank) {
    // Stronger players do not want their opponent's ataris pointed out, and a dan player is
    // expected to give up a lost game.
    return {.name = rank_name(rank),
            .method = search_of_strength(strength_of_rank(rank, max_board_size)),
            .resigns = rank >= dan(1),
            .gives_hints = rank <= kyu(8)};
}

Level read_named_level(int place) {
    const std::array texts{embedded::easy(), embedded::normal(), embedded::hard(),
                           embedded::crazy()};
    Level level{.name = std::string{level_names.at(place)}};
    for (const ConfigEntry& entry : parse_config(texts.at(place), level.name)) {
        if (entry.key != "level" && !level.set(entry.key, entry.value)) {
            throw InputError{"{}: a level has no key {}", entry.place, excerpt(entry.key)};
        }
    }
    return level;
}

} // namespace

bool Level::set(std::string_view key, std::string_view value) {
    const Option<Level>* const option = find_option(level_options(), key);
    if (option != nullptr) option->set(*this, key, value);
    return option != nullptr;
}

double SearchStyle::temperature_on(BoardSize size) const {
    const double small = temperature_9x9.value_or(temperature);
    const double middle = temperature_13x13.value_or(std::lerp(small, temperature, 0.4));
    const int side = size.mean_side();
    return side <= 13 ? std::lerp(small, middle, std::max(side - 9, 0) / 4.0)
                      : std::lerp(middle, temperature, (side - 13) / 6.0);
}

std::vector<std::string> preset_names() {
    std::vector<std::string> names{level_names.begin(), level_names.end()};
    names.emplace_back(auto_level);
    for (int rank = weakest_opponent; rank <= strongest_opponent; ++rank)
        names.push_back(rank_name(rank));
    return names;
}

Level preset(std::string_view name) {
    Level level = searching_preset(name);
    if (const std::optional<int> rank = opponent_rank(level.name)) return at_rank(level, *rank);
    const int place = level_rank(level.name == auto_level ? "normal" : level.name);
    if (place <= level_rank("normal")) level.method = level_ranks.at(place);
    return level;
}

Level searching_preset(std::string_view name) {
    static const std::array named_levels{read_named_level(0), read_named_level(1),
                                         read_named_level(2), read_named_level(3)};
    static_assert(named_levels.size() == level_names.size());
    const std::string lower = lower_case(name);
    if (lower == auto_level) {
        Level level = searching_preset("normal");
        level.name = auto_level;
        return level;
    }
    if (const std::optional<int> rank = opponent_rank(name)) return search_like_rank(*rank);
    const int place = level_rank(lower);
    if (place < 0) {
        throw InputError{
            "level must be easy, normal, hard, crazy, auto or a rank from 25k to 5d, not {}",
            excerpt(name)};
    }
    return named_levels.at(place);
}

SearchStyle search_of_strength(int strength) {
    const bool is_low = strength < normal_strength;
    const SearchStyle weaker = searching_preset(is_low ? "easy" : "normal").search();
    const SearchStyle stronger = searching_preset(is_low ? "normal" : "hard").search();
    const double share = (strength - (is_low ? 0 : normal_strength)) / double{normal_strength};
    const auto between = [&](double low, double high) { return low + share * (high - low); };
    const auto log_playouts = [](const SearchStyle& end) {
        return portable::log(static_cast<float>(end.playouts.value_or(1)));
    };
    const double logarithm = between(log_playouts(weaker), log_playouts(stronger));
    SearchStyle style;
    style.playouts = static_cast<int>(std::lround(portable::exp(static_cast<float>(logarithm))));
    style.temperature = between(weaker.temperature, stronger.temperature);
    style.temperature_9x9 = between(weaker.temperature_on(9), stronger.temperature_on(9));
    style.temperature_13x13 = between(weaker.temperature_on(13), stronger.temperature_on(13));
    style.focus = between(weaker.focus, stronger.focus);
    return style;
}

Level at_rank(Level level, int rank) {
    level.method = RankBySize::always(rank);
    return level;
}

} // namespace kosumi::play
