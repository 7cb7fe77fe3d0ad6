#pragma once

#include "kosumi/records/settings.hpp"

/// The level that each player last chose in the terminal, which is offered again.
/// Both functions throw an InputError if the table is damaged or cannot be written.
namespace kosumi::records {

std::optional<std::string> usual_level(const Settings& settings);
/// Does nothing if nothing is to be recorded.
void remember_level(const Settings& settings, const std::string& level);

} // namespace kosumi::records
