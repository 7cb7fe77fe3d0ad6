#include "level_questions.hpp"

#include "kosumi/play/level.hpp"
#include "kosumi/play/level_names.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::terminal {
namespace {

struct Background {
    std::string_view words;
    int rank;
};

/// The ranks lean low, since a first game had better be too easy than too hard.
constexpr std::array backgrounds{
    Background{"I have never played", play::weakest_opponent},
    Background{"I know the rules, and have played a few games", play::kyu(22)},
    Background{"I have played dozens of games", play::kyu(15)},
    Background{"I have played for years, in a club or online", play::kyu(7)},
};

std::optional<std::string> level_named(const std::string& answer) {
    // No name starts as another does, so a first letter is enough. A bare number is not.
    for (const std::string& name : play::preset_names()) {
        if (play::parse_rank(name) ? name == play::usual_spelling(answer)
                                   : name.starts_with(answer))
            return name;
    }
    return std::nullopt;
}

} // namespace

std::string ask_level(const std::string& usual, Prompt& prompt) {
    while (true) {
        const std::string answer = prompt.ask(fmt::format(
            "Level (easy, normal, hard, crazy, auto, or a rank from 25k to 5d) [{}]: ", usual));
        if (answer.empty()) return usual;
        if (const std::optional<std::string> level = level_named(answer)) return *level;
        print_line("Please type one of the choices or a rank such as 15k, press Enter for {}, "
                   "or type quit.",
                   usual);
    }
}

std::optional<Experience> experience_from(const std::string& answer) {
    const std::int64_t number = answer.empty() ? 1 : parse_integer(answer).value_or(0);
    if (number >= 1 && number <= std::ssize(backgrounds))
        return Experience{play::rank_name(backgrounds.at(number - 1).rank), number > 1};
    if (const std::optional<int> rank = play::parse_rank(answer)) {
        if (*rank > play::strongest_opponent) return Experience{"hard"};
        return Experience{play::rank_name(std::max(*rank, play::weakest_opponent))};
    }
    // Only a whole name will do here, or the n of "no" and "never" would ask for normal.
    return play::is_preset(answer) ? std::optional{Experience{answer}} : std::nullopt;
}

Experience ask_experience(Prompt& prompt) {
    print_line("\nHow well do you play Go?");
    for (std::size_t i = 0; i < backgrounds.size(); ++i)
        print_line("  {}  {}", i + 1, backgrounds[i].words);
    while (true) {
        const std::string answer = prompt.ask(
            fmt::format("Type 1 to {}, or your rank such as 12k or 2d [1]: ", backgrounds.size()));
        if (const std::optional<Experience> experience = experience_from(answer))
            return *experience;
        print_line("Please type a number from the list, or a rank with its k or d.");
    }
}

} // namespace kosumi::terminal
