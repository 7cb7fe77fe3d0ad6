#pragma once

#include "kosumi/board/rules.hpp"
#include "kosumi/match/program.hpp"

namespace kosumi::cli {

/// A side of a match as the command line gives it: a level, a config file, Kosumi's options, or
/// another program's command. Kosumi itself runs in this process, under `rules`, and by
/// default with one thread. Throws an InputError.
match::Entrant parse_entrant(const std::string& text, const Rules& rules);

/// For the options that `match` and `regress` share. Both throw an InputError.
double timeout_value(std::string_view key, std::string_view text);
int jobs_value(std::string_view key, std::string_view text);

} // namespace kosumi::cli
