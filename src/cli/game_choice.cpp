#include "game_choice.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/terminal/review_view.hpp"

namespace kosumi::cli {
namespace {

/// None if `load` fails for one thing among several.
template <typename Load>
auto load_or_skip(bool is_only, const Load& load) -> std::optional<decltype(load())> {
    try {
        return load();
    } catch (const InputError& error) {
        if (is_only) throw;
        terminal::report_skipped(error.what());
        return std::nullopt;
    }
}

} // namespace

records::GameSource one_game_of(const std::filesystem::path& name, std::optional<int> number,
                                const companion::Settings& settings) {
    records::GameSource source = records::GameSource::open(name, number.value_or(1), settings);
    if (!number && source.file->size() > 1) {
        write_all(standard_error,
                  fmt::format("{} holds {} games. This is the first; --game N picks another.\n",
                              printable(source.path.string()), source.file->size()));
    }
    return source;
}

void for_each_game(const std::vector<std::filesystem::path>& names, std::optional<int> number,
                   const companion::Settings& settings,
                   const std::function<void(const review::ReviewedGame&, bool)>& visit) {
    for (const std::filesystem::path& name : names) {
        std::optional<records::GameSource> opened = load_or_skip(names.size() == 1, [&] {
            return records::GameSource::open(name, number.value_or(1), settings);
        });
        if (!opened) continue;
        records::GameSource source = *opened;
        const int last = number.value_or(source.file->size());
        const bool is_only = names.size() == 1 && source.number == last;
        for (; source.number <= last; ++source.number) {
            const std::optional<review::ReviewedGame> subject =
                load_or_skip(is_only, [&] { return review::load_for_review(source, settings); });
            if (subject) visit(*subject, is_only);
        }
    }
}

std::string unknown_side_text(const review::ReviewedGame& subject, std::string_view player) {
    std::string names;
    for (const Color color : both_colors) {
        const std::string name = review::player_text(subject, color);
        if (name.empty()) continue;
        names += fmt::format("{} {} is {}", names.empty() ? ", only that" : " and",
                             color_name(color), name);
    }
    return fmt::format("it does not say which side {} played{}", player, names);
}

} // namespace kosumi::cli
