#include "kosumi/records/settings.hpp"

#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::records {

Settings::Settings() : player{printable(login_name())}, data_folder{default_data_folder()} {}

} // namespace kosumi::records
