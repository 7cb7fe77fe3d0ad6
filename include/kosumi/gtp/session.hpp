#pragma once

#include "kosumi/engine/engine.hpp"
#include "kosumi/gtp/channel.hpp"
#include "kosumi/gtp/protocol.hpp"

namespace kosumi::gtp {

class ClientGuess;

/// One conversation with a controller.
class Session {
public:
    /// Without a `player`, the search chooses the moves. Throws an InputError for an unknown
    /// client.
    Session(engine::Settings settings, Channel& channel,
            std::unique_ptr<play::Player> player = nullptr);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Runs a line and sends its reply, which it also returns. None for a blank line.
    std::optional<Reply> handle(std::string_view line);
    /// Ends the guessing, unless the settings have named the client anyway.
    void recognise(std::string_view client_name);
    bool has_quit() const { return has_quit_; }
    /// Whether the last command sent lines of analysis before its reply.
    bool has_streamed() const { return is_streaming_; }
    /// At the end of the conversation.
    void close();

    engine::Engine& engine() { return engine_; }
    /// Relative file names in commands start here.
    std::filesystem::path working_folder;

    // For the commands.
    Channel& channel() { return channel_; }
    const companion::ClientTraits& client() { return engine_.keeper().traits(); }
    const Game& game() const { return engine_.game(); }
    /// Sends `=` on a line of its own. The command's reply then closes the stream.
    void begin_stream();
    /// Says once why the game is not being saved, unless that was asked for.
    void warn_if_unsaved();
    void quit() { has_quit_ = true; }
    /// What printsgf keeps of a loaded file: names, date and the like.
    sgf::Properties loaded_properties;

private:
    Reply execute(const Request& request);
    void identify_client(const Request& request);

    Channel& channel_;
    engine::Engine engine_;
    /// Null if `--client` has named the client.
    std::unique_ptr<ClientGuess> guess_;
    std::string request_id_;
    bool is_streaming_ = false;
    bool has_warned_unsaved_ = false;
    bool has_quit_ = false;
};

} // namespace kosumi::gtp
