#pragma once

#include "kosumi/engine/engine.hpp"
#include "kosumi/gtp/channel.hpp"
#include "kosumi/gtp/protocol.hpp"

namespace kosumi::gtp {

/// One conversation with a controller.
class Session {
public:
    /// Without a `player`, the search chooses the moves.
    Session(engine::Settings settings, Channel& channel,
            std::unique_ptr<engine::Player> player = nullptr);

    /// Runs a line and sends its reply, which it also returns. None for a blank line.
    std::optional<Reply> handle(std::string_view line);
    bool has_quit() const { return has_quit_; }
    /// At the end of the conversation.
    void close();

    engine::Engine& engine() { return engine_; }
    /// Relative file names in commands start here.
    std::filesystem::path working_folder;

    // For the commands.
    Channel& channel() { return channel_; }
    const companion::ClientTraits& client() { return engine_.scorekeeper().traits(); }
    const Game& game() const { return engine_.game(); }
    /// Sends `=` on a line of its own. The command's reply then closes the stream.
    void begin_stream();
    void quit() { has_quit_ = true; }
    /// What printsgf keeps of a loaded file: names, date and the like.
    sgf::Properties loaded_properties;

private:
    Reply execute(const Request& request);
    void identify_client(const std::string& command);

    Channel& channel_;
    engine::Engine engine_;
    std::vector<std::string> first_commands_;
    std::string request_id_;
    bool is_streaming_ = false;
    bool has_quit_ = false;
};

} // namespace kosumi::gtp
