#include "kosumi/match/program.hpp"

#include "kosumi/support/child_process.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <csignal>

namespace kosumi::match {
namespace {

constexpr std::size_t longest_reply = std::size_t{16} << 20;

std::string shortened(std::string_view text) {
    constexpr std::size_t longest = 200;
    return printable(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

/// Takes what `ChildProcess::wait` gave.
std::string how_it_ended(std::optional<int> status) {
    if (!status) return "closed its output";
    constexpr int highest_signal = 127;
    // Windows reports a crash by an exit status such as 0xC0000005.
    if (*status < -highest_signal)
        return fmt::format("crashed with status 0x{:X}", static_cast<unsigned>(*status));
    if (*status == -SIGSEGV) return "crashed with a segmentation fault";
    if (*status == -SIGABRT) return "aborted";
    if (*status < 0) return fmt::format("was ended by signal {}", -*status);
    return *status == 0 ? "ended" : fmt::format("ended with status {}", *status);
}

class ExternalProgram final : public Program {
public:
    ExternalProgram(std::vector<std::string> words, const std::filesystem::path& folder)
        : process_{std::move(words), folder} {}
    ~ExternalProgram() override { process_.send("quit\n"); }

    gtp::Reply ask(const std::string& command, double seconds) override {
        const Deadline deadline{seconds};
        const auto next_line = [&] {
            std::optional<std::string> line = process_.read_line(deadline);
            if (!line) give_up(command, seconds);
            while (line->ends_with('\r')) line->pop_back();
            return *line;
        };
        process_.send(command + '\n');
        // Some engines greet their user on standard output before the first reply.
        std::string text;
        while (!text.starts_with('=') && !text.starts_with('?')) text = trim(next_line());
        for (std::string line = next_line(); !line.empty(); line = next_line()) {
            (text += '\n') += line;
            if (text.size() > longest_reply)
                throw ProgramFailure{"gave an endless answer to " + shortened(command)};
        }
        const bool is_numbered = command.find_first_not_of("0123456789") > 0;
        const std::size_t start = is_numbered ? text.find_first_not_of("0123456789", 1) : 1;
        return {text.front() == '=', std::string{trim(text.substr(std::min(start, text.size())))}};
    }

    std::string take_errors() override { return process_.take_errors(); }

private:
    [[noreturn]] void give_up(const std::string& command, double seconds) {
        if (!process_.has_ended()) {
            process_.kill();
            throw ProgramTimeout{command, seconds};
        }
        throw ProgramFailure{fmt::format("{} before it answered {}",
                                         how_it_ended(process_.wait(Deadline{1})),
                                         shortened(command))};
    }

    ChildProcess process_;
};

} // namespace

ProgramTimeout::ProgramTimeout(std::string_view command, double seconds)
    : ProgramFailure{fmt::format("gave no answer to {} in {:g} s", shortened(command), seconds)} {}

std::unique_ptr<Program> start_external(std::vector<std::string> words,
                                        const std::filesystem::path& folder) {
    for (std::size_t i = 0; i < words.size() && !folder.empty(); ++i) {
        const std::filesystem::path path = path_from_text(words[i]);
        std::error_code ignored;
        // A bare name of a program is looked for on the path.
        const bool is_here = i == 0 ? path.has_parent_path()
                                    : std::filesystem::is_regular_file(path, ignored) &&
                                          !std::filesystem::exists(folder / path, ignored);
        if (is_here) words[i] = std::filesystem::absolute(path).string();
    }
    return std::make_unique<ExternalProgram>(std::move(words), folder);
}

std::string last_lines(std::string_view errors) {
    constexpr std::size_t most_lines = 10;
    std::vector<std::string_view> lines = split_lines(errors);
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
    std::string text;
    for (std::size_t i = lines.size() - std::min(lines.size(), most_lines); i < lines.size(); ++i)
        text += fmt::format("    | {}\n", shortened(lines[i]));
    return text;
}

} // namespace kosumi::match
