#pragma once

#include "kosumi/companion/review.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using companion::Mistake;
using companion::Outlook;
using companion::Review;
using companion::review_game;
using companion::ReviewRequest;

} // namespace kosumi::engine
