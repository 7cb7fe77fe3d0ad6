#pragma once

#include "kosumi/companion/record_keeper.hpp"
#include "kosumi/engine/scorer.hpp"
#include "kosumi/engine/settings.hpp"

namespace kosumi::engine {

using companion::Notify;

/// The clients that 1.0.0 told apart. Each stands for one `companion::ClientTraits`.
enum class Client {
    /// Has not introduced itself: a person typing, or a script.
    anonymous,
    /// Sabaki or an unknown GUI, which may withhold the pass that ends a game.
    other_gui,
    gogui,
    /// gogui-twogtp and gogui-regress.
    automated,
    terminal,
};

/// The companion's RecordKeeper as it was released, with clients in place of their traits.
class Scorekeeper : public companion::RecordKeeper {
public:
    using RecordKeeper::RecordKeeper;

    Client client() const;
    void set_client(Client client);
};

} // namespace kosumi::engine
