#pragma once

#include "helpers/helpers.hpp"
#include "kosumi/gtp/session.hpp"
#include "kosumi/support/text.hpp"

#include <deque>

namespace kosumi::test {

/// Plays the given moves, such as "E5 pass resign".
class ScriptedPlayer final : public play::Player {
public:
    explicit ScriptedPlayer(std::string_view moves) {
        for (const std::string_view move : split_words(moves)) moves_.emplace_back(move);
    }

    play::Decision choose(const Game& /*game*/, const play::MoveRequest& /*request*/) override {
        BOOST_REQUIRE_MESSAGE(!moves_.empty(), "the script has no more moves");
        const std::string move = moves_.front();
        moves_.pop_front();
        return move == "resign" ? play::Decision{.resigns = true}
                                : play::Decision{.move = at(move)};
    }

private:
    std::deque<std::string> moves_;
};

/// From pairs such as "level easy seed 1", on one thread and with the pinned network.
inline engine::Settings settings_from(std::string_view pairs) {
    engine::Settings settings;
    settings.set("threads", "1");
    settings.set("seed", "1");
    settings.network_file = pinned_network();
    const std::vector<std::string_view> words = split_words(pairs);
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) settings.set(words[i], words[i + 1]);
    return settings;
}

/// A GTP conversation in this process.
struct Conversation {
    /// Without a script, the real player moves.
    explicit Conversation(std::string_view options = "", std::string_view script = "")
        : session{settings_from(options), channel,
                  script.empty() ? nullptr : std::make_unique<ScriptedPlayer>(script)} {}

    /// Runs commands separated by semicolons, requires that they succeed, and returns the last
    /// reply.
    std::string run(std::string_view commands) {
        std::string text;
        for (const std::string_view command : split(commands, ';')) {
            const gtp::Reply reply = session.handle(command).value_or(gtp::Reply{});
            BOOST_REQUIRE_MESSAGE(reply.is_success, command << " gave " << reply.text);
            text = reply.text;
        }
        return text;
    }

    /// Requires that the command fails, and returns its message.
    std::string refusal(std::string_view command) {
        const gtp::Reply reply = session.handle(command).value_or(gtp::Reply{});
        BOOST_REQUIRE_MESSAGE(!reply.is_success, command << " gave " << reply.text);
        return reply.text;
    }

    void show(std::string_view diagram, std::string_view rules = "area", double komi = 6.5) {
        session.engine().set_game(game_from_diagram(diagram, rules, komi));
    }

    gtp::ScriptChannel channel;
    gtp::Session session;
};

} // namespace kosumi::test
