#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/engine/settings.hpp"
#include "kosumi/play/player_clock.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Answers that are given in advance, so that the person is not asked for them.
struct GameChoices {
    std::optional<Color> color;
    std::optional<int> handicap;
    /// Whether Black chooses where the handicap stones go.
    bool is_handicap_free = false;
    std::optional<play::PlayerClock> clock;
    bool continues = false;
    bool wants_lessons = false;
    /// Who moves in turn: "you", or a level. Empty where none was given.
    ByColor<std::vector<std::string>> seats;
};

/// Plays games until the person has had enough. The first one starts from `position`, if given.
void play_games(const engine::Settings& settings, const GameChoices& choices, const Game* position,
                Prompt& prompt);

} // namespace kosumi::terminal
