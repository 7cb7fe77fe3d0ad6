#pragma once

#include "kosumi/play/settings.hpp"
#include "kosumi/records/settings.hpp"

namespace kosumi::companion {

/// The options of one person's game: how Kosumi plays it, and how it is kept.
struct Settings : play::Settings, records::Settings {};

} // namespace kosumi::companion
