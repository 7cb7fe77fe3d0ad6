#pragma once

#include "kosumi/records/recorder.hpp"

/// A person who walks away from a clearly lost game has lost it.
namespace kosumi::records {

/// The result to give an unfinished game, if Kosumi has clearly won it.
std::optional<std::string> estimated_loss(const SavedGame& saved, const ResultSource& results);

/// Gives that result to the player's saved games, except `current`. Each game is judged only once,
/// because those that have not changed since the last game began were judged then.
void judge_games_left_by_quitting(const Archive& archive, const std::string& player,
                                  const std::optional<SavedGame>& current,
                                  const ResultSource& results, Saver& saver);

} // namespace kosumi::records
