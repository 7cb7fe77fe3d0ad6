#include "kosumi/gtp/channel.hpp"
#include "kosumi/gtp/protocol.hpp"
#include "kosumi/gtp/server.hpp"
#include "kosumi/gtp/session.hpp"
#include "usage.hpp"

namespace kosumi::gtp {

void use_channel_header() {
    any<Channel&>().send(any<std::string_view>());
    any<Channel&>().note(any<std::string_view>());
    gives<bool>(any<Channel&>().wants_attention());
    gives<bool>(any<Channel&>().is_interrupted());
    gives<std::string>(any<ScriptChannel&>().sent);
    gives<std::string>(any<ScriptChannel&>().notes);
    gives<const ScriptChannel&>(ScriptChannel{});
    any<ScriptChannel&>().send(any<std::string_view>());
    any<ScriptChannel&>().note(any<std::string_view>());
    gives<bool>(any<ScriptChannel&>().wants_attention());
    gives<bool>(any<ScriptChannel&>().is_interrupted());
}

void use_protocol_header() {
    gives<std::vector<std::string>>(any<Args>());
    gives<Request>({.id = any<std::string>(), .name = any<std::string>(), .args = any<Args>()});
    gives<Reply>({.is_success = any<bool>(), .text = any<std::string>()});
    gives<std::optional<Request>>(parse_request(any<std::string_view>()));
    gives<std::string>(format_reply(any<std::string_view>(), any<const Reply&>()));
}

void use_server_header() {
    serve(any<const engine::Settings&>());
}

void use_session_header() {
    gives<std::filesystem::path>(any<Session&>().working_folder);
    gives<sgf::Properties>(any<Session&>().loaded_properties);
    gives<const Session&>(
        Session{any<engine::Settings>(), any<Channel&>(), any<std::unique_ptr<engine::Player>>()});
    gives<const Session&>(Session{any<engine::Settings>(), any<Channel&>()});
    gives<std::optional<Reply>>(any<Session&>().handle(any<std::string_view>()));
    gives<bool>(any<const Session&>().has_quit());
    any<Session&>().close();
    gives<engine::Engine&>(any<Session&>().engine());
    gives<Channel&>(any<Session&>().channel());
    gives<const Game&>(any<const Session&>().game());
    any<Session&>().begin_stream();
    any<Session&>().quit();
}

} // namespace kosumi::gtp
