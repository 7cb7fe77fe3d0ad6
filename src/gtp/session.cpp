#include "kosumi/gtp/session.hpp"

#include "clients.hpp"
#include "commands.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::gtp {

Session::Session(engine::Settings settings, Channel& channel, std::unique_ptr<play::Player> player)
    : channel_{channel}, engine_{std::move(settings),
                                 [&channel](const std::string& text) { channel.note(text); },
                                 std::move(player)} {}

std::optional<Reply> Session::handle(std::string_view line) {
    const std::optional<Request> request = parse_request(line);
    if (!request) return std::nullopt;
    identify_client(request->name);
    request_id_ = request->id;
    is_streaming_ = false;
    const Reply reply = execute(*request);
    if (is_streaming_) {
        channel_.send(reply.text.empty() ? "\n" : reply.text + "\n\n");
    } else {
        channel_.send(format_reply(request->id, reply));
    }
    // After the reply, because it reads all the saved games.
    if (client().reads_notes) {
        if (const auto result = engine_.scorekeeper().take_new_result()) channel_.note(*result);
    }
    return reply;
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
    if (records::Recorder* const recorder = engine_.scorekeeper().recorder()) recorder->close();
}

void Session::identify_client(const std::string& command) {
    const bool is_opening = first_commands_.size() < longest_opening;
    if (is_opening) first_commands_.push_back(command);
    companion::RecordKeeper& keeper = engine_.scorekeeper();
    keeper.set_traits(guess_client(keeper.traits(), is_opening ? first_commands_ : Args{}, command,
                                   keeper.has_engine_moved()));
}

} // namespace kosumi::gtp
