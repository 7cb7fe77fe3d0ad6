#include "kosumi/gtp/session.hpp"
#include "kosumi/match/program.hpp"
#include "kosumi/support/deadline.hpp"
#include "kosumi/support/text.hpp"

#include <utility>

namespace kosumi::match {
namespace {

/// A controller whose next command is always waiting, and who interrupts a search at a deadline.
class TimedChannel final : public gtp::Channel {
public:
    void send(std::string_view text) override { sent += text; }
    void note(std::string_view lines) override { (notes += lines) += '\n'; }
    bool wants_attention() override { return true; }
    bool is_interrupted() override { return deadline.has_passed(); }
    bool is_cancelled() override { return false; }

    Deadline deadline;
    std::string sent;
    std::string notes;
};

class OwnProgram final : public Program {
public:
    OwnProgram(const engine::Settings& settings, const std::filesystem::path& folder)
        : session_{settings, channel_} {
        session_.working_folder = folder;
    }

    gtp::Reply ask(const std::string& command, double seconds) override {
        if (session_.has_quit()) return {false, "the engine has quit"};
        channel_.deadline = Deadline{seconds};
        gtp::Reply reply = session_.handle(command).value_or(gtp::Reply{false});
        const std::string sent = std::exchange(channel_.sent, {});
        if (channel_.deadline.has_passed()) throw ProgramTimeout{command, seconds};
        // Another program's reply would hold the lines of an analysis too.
        if (reply.is_success && session_.has_streamed())
            reply.text = trim(std::string_view{sent}.substr(sent.find('\n')));
        return reply;
    }

    std::string take_errors() override { return std::exchange(channel_.notes, {}); }

private:
    TimedChannel channel_;
    gtp::Session session_;
};

} // namespace

std::unique_ptr<Program> start_own(const engine::Settings& settings,
                                   const std::filesystem::path& folder) {
    return std::make_unique<OwnProgram>(settings, folder);
}

} // namespace kosumi::match
