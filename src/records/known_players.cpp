#include "kosumi/records/known_players.hpp"

#include "kosumi/records/archive.hpp"
#include "kosumi/records/review_log.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::records {

std::vector<std::string> known_players(const std::filesystem::path& data_folder) {
    std::vector<std::string> names;
    try {
        for (const LoggedReview& review : logged_reviews(data_folder))
            names.push_back(review.player);
    } catch (const InputError&) {
        // The commands that need the table say what is wrong with it.
    }
    for (const Entry& entry : Archive{data_folder}.list().entries)
        names.push_back(entry.info.player);
    return names;
}

std::string unknown_player_text(std::string_view player, const std::vector<std::string>& names) {
    constexpr std::size_t most_names = 20;
    std::map<std::string, std::string> spellings;
    for (const std::string& name : names) {
        if (!trim(name).empty()) spellings[folded_case(trim(name))] = printable(trim(name));
    }
    if (spellings.empty() || spellings.contains(folded_case(player))) return "";
    std::vector<std::string> shown;
    for (const auto& [folded, name] : spellings) {
        if (shown.size() < most_names) shown.push_back(name);
    }
    if (spellings.size() > most_names)
        shown.push_back(count_of(std::ssize(spellings) - std::ssize(shown), "other"));
    const std::string last = shown.back();
    shown.pop_back();
    return fmt::format("There is no player {} here, only {}{}{}.", printable(player),
                       fmt::join(shown, ", "), shown.empty() ? "" : " and ", last);
}

} // namespace kosumi::records
