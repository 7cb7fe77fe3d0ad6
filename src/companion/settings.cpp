#include "kosumi/companion/settings.hpp"

#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::companion {

Settings::Settings() : player{printable(login_name())}, data_folder{default_data_folder()} {}

} // namespace kosumi::companion
