#pragma once

#include <string_view>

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
    /// Whether Black's stones in any set-up position arrive as a handicap, and White's as moves.
    bool sends_setup_as_handicap = false;
    /// Whether it needs GNU Go's ways: PASS in capitals, and `loadsgf FILE 0` for the whole game.
    bool expects_gnu_go = false;
    /// How it counts unless its user says otherwise, in KataGo's words. Kosumi counts so too until
    /// it is given rules, so that its record names the same winner as the program's window.
    std::string_view rules = "area";
    /// The number that it looks for in the reply to a `genmove` that it sent without one.
    std::string_view unsent_move_id{};
    /// The reply to `name`, unless `--name` gives another.
    std::string_view engine_name = "Kosumi";

    bool operator==(const ClientTraits&) const = default;
};

} // namespace kosumi::companion
