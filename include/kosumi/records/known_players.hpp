#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// For someone who may have mistyped a name.
namespace kosumi::records {

/// Everyone who has a saved game or a review in the data folder, as often as they have one.
std::vector<std::string> known_players(const std::filesystem::path& data_folder);

/// Such as "There is no player Anne here, only Ann and Bob." Empty if the player is among the
/// names, or there are none.
std::string unknown_player_text(std::string_view player, const std::vector<std::string>& names);

} // namespace kosumi::records
