#pragma once

#include "model.hpp"
#include "tokens.hpp"

namespace kosumi::katago {

struct FileStart {
    std::string name;
    long version = 0;
    long planes = 0;
};

/// None if the file does not start like any version of KataGo's networks.
std::optional<FileStart> read_start(Tokens& tokens);

/// Rounds each layer as soon as it is read, so the floats are never all in memory. Throws an
/// InputError.
Model read_model(Tokens& tokens);

} // namespace kosumi::katago
