#pragma once

#include "kosumi/records/archive.hpp"

/// Reading a folder of saved games.
namespace kosumi::records {

/// Takes the names of a folder's SGF files, and removes those that need not be read.
using NameFilter = std::function<void(std::vector<std::string>& names)>;

/// Of several files that hold one game, the listing has the one that got furthest.
Listing list_folder(const std::filesystem::path& folder, const NameFilter& filter = {});

/// Throws an InputError without the file's name.
SavedGame parse_saved_game(const std::filesystem::path& path, std::string bytes);

} // namespace kosumi::records
