#include "kosumi/match/program.hpp"

#include "kosumi/support/child_process.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::match {
namespace {

class ExternalProgram final : public Program {
public:
    explicit ExternalProgram(const std::vector<std::string>& words) : process_{words} {}

    gtp::Reply ask(const std::string& command, double seconds) override {
        const Deadline deadline{seconds};
        const auto next_line = [&] {
            const std::optional<std::string> line = process_.read_line(deadline);
            if (line) return std::string{trim(*line)};
            throw ProgramFailure{(process_.has_ended() ? "ended before it answered "
                                                       : "gave no answer in time to ") +
                                 command};
        };
        process_.send(command + '\n');
        // Some engines greet their user on standard output before the first reply.
        std::string first = next_line();
        while (!first.starts_with('=') && !first.starts_with('?')) first = next_line();
        // No command of a match needs more than the first line of its reply.
        while (!next_line().empty()) {
        }
        return {first.front() == '=', std::string{trim(std::string_view{first}.substr(1))}};
    }

private:
    ChildProcess process_;
};

} // namespace

std::unique_ptr<Program> start_external(const std::vector<std::string>& words) {
    return std::make_unique<ExternalProgram>(words);
}

} // namespace kosumi::match
