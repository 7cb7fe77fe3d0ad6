#pragma once

#include "kosumi/records/game_info.hpp"
#include "kosumi/records/settings.hpp"

namespace kosumi::records {

/// The few who played here last, the latest first. None if it is clear who is playing: an option
/// says so, or nobody but the login's user has played.
std::vector<std::string> players_to_ask_about(const Settings& settings);

/// A saved game's player, spelt as `--player` would take it. Empty if the name is blank.
std::string player_of(const GameInfo& info);

/// For someone who may have mistyped a name: a sentence, with a space in front, that names the
/// players in the data folder. Empty if there are none, or the settings' player is among them.
std::string other_players_note(const Settings& settings);

} // namespace kosumi::records
