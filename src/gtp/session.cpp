#include "kosumi/gtp/session.hpp"

#include "clients.hpp"
#include "commands.hpp"
#include "kosumi/support/error.hpp"

#include <utility>

namespace kosumi::gtp {

Session::Session(engine::Settings settings, Channel& channel, std::unique_ptr<play::Player> player)
    : channel_{channel}, engine_{std::move(settings),
                                 [&channel](const std::string& text) { channel.note(text); },
                                 std::move(player)} {
    const std::string& name = engine_.settings().client;
    if (name.empty() || name == "auto") {
        guess_ = std::make_unique<ClientGuess>();
    } else {
        engine_.set_client(traits_of_client(name));
    }
}

Session::~Session() = default;

std::optional<Reply> Session::handle(std::string_view line) {
    const std::optional<Request> request = parse_request(line);
    if (!request) return std::nullopt;
    identify_client(*request);
    request_id_ = request->id;
    if (request_id_.empty() && request->name == "genmove") request_id_ = client().unsent_move_id;
    is_streaming_ = false;
    const Reply reply = execute(*request);
    if (is_streaming_) {
        channel_.send(reply.text.empty() ? "\n" : reply.text + "\n\n");
    } else {
        channel_.send(format_reply(request_id_, reply));
    }
    engine_.record_move();
    // After the reply, because it reads all the saved games.
    if (client().reads_notes) {
        if (const auto result = engine_.keeper().take_new_result()) channel_.note(*result);
    }
    return reply;
}

void Session::recognise(std::string_view client_name) {
    if (std::exchange(guess_, nullptr)) engine_.set_client(traits_of_client(client_name));
}

Reply Session::execute(const Request& request) {
    const std::optional<Command> command = find_command(request.name);
    if (!command) return {false, "unknown command"};
    if (request.args.size() < command->min_args) return {false, "syntax error: too few arguments"};
    if (request.args.size() > command->max_args) return {false, "syntax error: too many arguments"};
    try {
        return {true, command->handler(*this, request.args)};
    } catch (const InputError& error) {
        return {false, error.what()};
    }
}

void Session::begin_stream() {
    is_streaming_ = true;
    channel_.send("=" + request_id_ + "\n");
}

void Session::close() {
    if (records::Recorder* const recorder = engine_.keeper().recorder()) recorder->close();
}

void Session::warn_if_unsaved() {
    if (engine_.settings().recording != records::Recording::automatic || client().is_person ||
        std::exchange(has_warned_unsaved_, true)) {
        return;
    }
    channel_.note(
        "Kosumi is not saving this game: it takes the other side for a script, a match or "
        "a server. If you are playing yourself, start it with --client gui. With --record "
        "never this note is left out.");
}

void Session::identify_client(const Request& request) {
    if (guess_ && guess_->revise(request, engine_.keeper().has_engine_moved()))
        engine_.set_client(traits_of_client(guess_->name()));
}

} // namespace kosumi::gtp
