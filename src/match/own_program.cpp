#include "kosumi/gtp/session.hpp"
#include "kosumi/match/program.hpp"

namespace kosumi::match {
namespace {

class OwnProgram final : public Program {
public:
    OwnProgram(const engine::Settings& settings, const std::filesystem::path& folder)
        : session_{settings, channel_} {
        session_.working_folder = folder;
    }

    gtp::Reply ask(const std::string& command, double /*seconds*/) override {
        if (session_.has_quit()) return {false, "the engine has quit"};
        gtp::Reply reply = session_.handle(command).value_or(gtp::Reply{false});
        channel_ = {};
        return reply;
    }

private:
    gtp::ScriptChannel channel_;
    gtp::Session session_;
};

} // namespace

std::unique_ptr<Program> start_own(const engine::Settings& settings,
                                   const std::filesystem::path& folder) {
    return std::make_unique<OwnProgram>(settings, folder);
}

} // namespace kosumi::match
