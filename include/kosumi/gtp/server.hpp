#pragma once

#include "kosumi/engine/settings.hpp"

namespace kosumi::gtp {

/// Lizzie and its forks show a score only for a name that begins with KataGo.
inline constexpr std::string_view name_for_katagos_clients = "KataGo (Kosumi)";

/// Speaks GTP on the standard streams until `quit`, the end of the input or a closed output.
/// Throws an InputError if the network or the log file cannot be opened.
void serve(engine::Settings settings);

} // namespace kosumi::gtp
