#include "kosumi/gtp/session.hpp"
#include "kosumi/support/text.hpp"

#include <cstdlib>

namespace {

/// Stops every search at once, so that the time goes into the commands.
class ImpatientChannel final : public kosumi::gtp::Channel {
public:
    void send(std::string_view text) override { sent += text; }
    void note(std::string_view /*lines*/) override {}
    bool wants_attention() override { return true; }
    bool is_interrupted() override { return true; }

    std::string sent;
};

} // namespace

/// Each command must get exactly one reply.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kosumi;
    engine::Settings settings;
    for (const auto& [key, value] :
         {std::pair{"size", "5"}, {"threads", "1"}, {"max-memory", "24"}, {"seed", "1"}}) {
        settings.set(key, value);
    }
    settings.data_folder.clear();
    ImpatientChannel channel;
    gtp::Session session{settings, channel};
    for (const std::string_view line : split({data, size}, '\n')) {
        const std::optional<gtp::Request> request = gtp::parse_request(line);
        // Made-up file names must not reach the disk.
        if (!request || (request->name.ends_with("sgf") && !request->args.empty())) continue;
        channel.sent.clear();
        session.handle(line);
        if (channel.sent.find("\n\n") + 2 != channel.sent.size()) std::abort();
    }
    return 0;
}
