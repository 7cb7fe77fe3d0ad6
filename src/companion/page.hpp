#pragma once

#include "reviewed_game.hpp"

namespace kosumi::companion {

/// A review as one HTML page that needs no other file. All text from the game is escaped, and the
/// page's script is given nothing but numbers. It has a blank seal.
std::string review_page(const ReviewedGame& subject, const Review& review,
                        std::span<const Color> colors, const Settings& settings);

} // namespace kosumi::companion
