#pragma once

namespace kosumi::companion {

/// All that Kosumi does differently for one program or another. Nothing but the table in
/// gtp/clients.cpp knows a program by name. The defaults suit a script, or a person typing GTP.
struct ClientTraits {
    /// Whether a person is playing, so that `--record auto` saves the games.
    bool is_person = false;
    /// Whether anyone reads coaching and results.
    bool reads_notes = true;
    /// False if the program ends a game by itself when the person answers Kosumi's pass with one.
    bool sends_last_pass = false;
    /// Whether it draws GoGui's live graphics from standard error.
    bool draws_graphics = false;

    bool operator==(const ClientTraits&) const = default;
};

} // namespace kosumi::companion
