#include "game_choice.hpp"

#include "companion/review_text.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::cli {
namespace {

/// None if `load` fails for one thing among several.
template <typename Load>
auto load_or_skip(bool is_only, const Load& load) -> std::optional<decltype(load())> {
    try {
        return load();
    } catch (const InputError& error) {
        if (is_only) throw;
        report_skipped(error.what());
        return std::nullopt;
    }
}

} // namespace

companion::GameSource one_game_of(const std::filesystem::path& name, std::optional<int> number,
                                  const companion::Settings& settings) {
    companion::GameSource source = companion::GameSource::open(name, number.value_or(1), settings);
    if (!number && source.file->size() > 1) {
        write_all(standard_error,
                  fmt::format("{} holds {} games. This is the first; --game N picks another.\n",
                              printable(source.path.string()), source.file->size()));
    }
    return source;
}

void for_each_game(const std::vector<std::filesystem::path>& names, std::optional<int> number,
                   const companion::Settings& settings,
                   const std::function<void(const companion::ReviewedGame&, bool)>& visit) {
    for (const std::filesystem::path& name : names) {
        std::optional<companion::GameSource> opened = load_or_skip(names.size() == 1, [&] {
            return companion::GameSource::open(name, number.value_or(1), settings);
        });
        if (!opened) continue;
        companion::GameSource source = *opened;
        const int last = number.value_or(source.file->size());
        const bool is_only = names.size() == 1 && source.number == last;
        for (; source.number <= last; ++source.number) {
            const std::optional<companion::ReviewedGame> subject =
                load_or_skip(is_only, [&] { return companion::load_for_review(source, settings); });
            if (subject) visit(*subject, is_only);
        }
    }
}

void report_skipped(std::string_view problem) {
    write_all(standard_error, fmt::format("kosumi: skipped {}\n", problem));
}

std::string unknown_side_text(const companion::ReviewedGame& subject, std::string_view player) {
    std::string names;
    for (const Color color : both_colors) {
        const std::string name = companion::player_text(subject, color);
        if (name.empty()) continue;
        names += fmt::format("{} {} is {}", names.empty() ? ", only that" : " and",
                             color_name(color), name);
    }
    return fmt::format("it does not say which side {} played{}", player, names);
}

} // namespace kosumi::cli
