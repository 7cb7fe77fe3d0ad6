#pragma once

#include "kosumi/review/reviewed_game.hpp"

namespace kosumi::review {

/// A review as one HTML page that needs no other file. All text from the game is escaped, and the
/// page's script is given none of it. "#move-54" opens that move. It has a blank seal.
std::string review_page(const ReviewedGame& subject, const Review& review,
                        std::span<const Color> colors, const play::Settings& settings);

} // namespace kosumi::review
