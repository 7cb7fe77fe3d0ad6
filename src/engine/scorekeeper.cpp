#include "kosumi/engine/scorekeeper.hpp"

namespace kosumi::engine {

Client Scorekeeper::client() const {
    if (!traits().is_person) return traits().reads_notes ? Client::anonymous : Client::automated;
    if (!traits().sends_last_pass) return Client::other_gui;
    return traits().draws_graphics ? Client::gogui : Client::terminal;
}

void Scorekeeper::set_client(Client client) {
    set_traits({.is_person = client != Client::anonymous && client != Client::automated,
                .reads_notes = client != Client::automated,
                .sends_last_pass = client == Client::gogui || client == Client::terminal,
                .draws_graphics = client == Client::gogui});
}

} // namespace kosumi::engine
