#pragma once

#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Returns a level's name, which is `usual` if the person only presses Enter.
std::string ask_level(const std::string& usual, Prompt& prompt);

struct Experience {
    /// The level that suits the person.
    std::string level;
    bool has_played = true;
};

/// What an answer to "How well do you play?" means: a number from the list, a rank or a level.
std::optional<Experience> experience_from(const std::string& answer);
Experience ask_experience(Prompt& prompt);

} // namespace kosumi::terminal
