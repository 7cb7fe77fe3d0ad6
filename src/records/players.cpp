#include "kosumi/records/players.hpp"

#include "kosumi/records/known_players.hpp"
#include "kosumi/support/text.hpp"
#include "listing.hpp"

namespace kosumi::records {

std::vector<std::string> players_to_ask_about(const Settings& settings) {
    constexpr std::size_t most_names = 5;
    constexpr std::size_t most_files_read = 500;
    if (settings.is_player_given) return {};
    // The names of saved games sort by date.
    const auto keep_latest = [](std::vector<std::string>& files) {
        std::sort(files.rbegin(), files.rend());
        if (files.size() > most_files_read) files.resize(most_files_read);
    };
    const std::vector<Entry> games =
        list_folder(Archive{settings.data_folder}.folder(), keep_latest).entries;
    std::vector<std::string> names;
    for (auto game = games.rbegin(); game != games.rend() && names.size() < most_names; ++game) {
        std::string name = printable(game->info.player);
        const auto is_same = [&](const auto& other) { return is_same_player(name, other); };
        if (std::none_of(names.begin(), names.end(), is_same)) names.push_back(std::move(name));
    }
    if (names.size() == 1 && is_same_player(names.front(), settings.player)) names.clear();
    return names;
}

std::string player_of(const GameInfo& info) {
    return std::string{trim(printable(info.player))};
}

std::string other_players_note(const Settings& settings) {
    const std::string text =
        unknown_player_text(settings.player, known_players(settings.data_folder));
    return text.empty() ? "" : ' ' + text;
}

} // namespace kosumi::records
