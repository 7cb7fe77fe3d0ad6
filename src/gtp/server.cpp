#include "kosumi/gtp/server.hpp"

#include "clients.hpp"
#include "commands.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/line_reader.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fstream>
#include <thread>

namespace kosumi::gtp {
namespace {

/// `echo genmove b | kosumi` deserves a real move, but an abandoned engine must not think for long.
constexpr double grace_after_last_input = 1;

class StandardStreams final : public Channel {
public:
    explicit StandardStreams(const std::filesystem::path& log_file) {
        if (log_file.empty()) return;
        log_.open(log_file, std::ios::app);
        if (!log_) throw InputError{"log: cannot write to {}", printable(log_file.string())};
    }

    std::optional<LineReader::Line> receive() {
        if (is_gone_) return std::nullopt;
        std::optional<LineReader::Line> line = input_.take();
        if (line) log("<", line->text);
        return line;
    }

    /// A line that `receive` will give after `skipped` others. Empty unless it comes in a moment.
    std::string coming_line(std::size_t skipped) {
        constexpr double patience_in_seconds = 0.3;
        for (const Stopwatch watch; watch.seconds() < patience_in_seconds;) {
            if (const LineReader::Line* const line = input_.peek(skipped)) return line->text;
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        return "";
    }

    void send(std::string_view text) override {
        log(">", text);
        if (!write_all(standard_output, text)) is_gone_ = has_lost_reply_ = true;
    }

    bool has_lost_reply() const { return has_lost_reply_; }

    void note(std::string_view lines) override {
        log("#", lines);
        std::string text;
        for (const std::string_view line : split_lines(lines)) (text += printable(line)) += '\n';
        write_all(standard_error, text);
    }

    bool wants_attention() override {
        return input_.peek() != nullptr || input_.has_ended() || is_gone();
    }

    bool is_interrupted() override {
        if (const LineReader::Line* const next = input_.peek()) {
            return trim(next->text) == "# interrupt" || is_gone();
        }
        if (input_.has_ended() && !since_end_) since_end_.emplace();
        return is_gone() || (since_end_ && since_end_->seconds() > grace_after_last_input);
    }

private:
    bool is_gone() { return is_gone_ = is_gone_ || is_closed(standard_output); }

    void log(std::string_view direction, std::string_view text) {
        if (!log_.is_open()) return;
        const std::string time = format_local_time(unix_milliseconds(), "%Y-%m-%d %H:%M:%S");
        for (const std::string_view line : split_lines(text)) {
            if (!line.empty()) log_ << time << ' ' << direction << ' ' << line << '\n';
        }
        if (log_.flush()) return;
        log_.close();
        note("Warning: the log cannot be written, and ends here.");
    }

    LineReader input_{standard_input};
    std::ofstream log_;
    std::optional<Stopwatch> since_end_;
    bool is_gone_ = false;
    bool has_lost_reply_ = false;
};

/// A GUI gives up on an engine that does not soon say who it is.
bool is_answered_while_loading(std::string_view line) {
    const std::optional<Request> request = parse_request(line);
    const std::span<const Command> quick = protocol_commands();
    return !request || std::any_of(quick.begin(), quick.end(), [&](const Command& command) {
        return command.name == request->name;
    });
}

void look_for_lizzie(Session& session, StandardStreams& streams, const std::string& first_line) {
    const auto line_number = [&](std::size_t number) {
        return number == 0 ? first_line : streams.coming_line(number - 1);
    };
    if (opens_as_lizzie(line_number)) session.recognise("lizzie");
}

void greet_person(StandardStreams& streams) {
    streams.note(fmt::format("Kosumi is waiting for GTP commands. For a game{}",
                             has_own_window() ? ", close this window and double-click Play Go."
                                              : " here, type quit and run: kosumi play"));
}

} // namespace

void serve(engine::Settings settings) {
    settings.loads_in_background = true;
    StandardStreams streams{settings.log_file};
    Session session{settings, streams};
    if (is_terminal(standard_input)) greet_person(streams);
    play::Networks& networks = session.engine().networks();
    bool has_begun = false;
    bool is_first_line = true;
    while (!session.has_quit()) {
        while (!streams.wants_attention() && networks.is_loading()) {
        }
        if (!streams.wants_attention()) networks.finish_loading();
        const std::optional<LineReader::Line> line = streams.receive();
        if (!line) break;
        if (std::exchange(is_first_line, false)) look_for_lizzie(session, streams, line->text);
        if (line->is_too_long) {
            const std::string id = parse_request(line->text).value_or(Request{}).id;
            streams.send(format_reply(id, {false, "the line is longer than 1 MiB"}));
        } else {
            // The commands that set up a game wait, so that no clock runs meanwhile.
            if (!has_begun && !is_answered_while_loading(line->text)) {
                networks.finish_loading();
                has_begun = true;
            }
            session.handle(line->text);
        }
        if (!session.has_quit() && !streams.wants_attention()) {
            session.engine().ponder(
                [&](const search::Search&) { return streams.wants_attention(); });
        }
    }
    session.close();
    // A named file that is of no use is an error, even if nothing has needed it.
    if (networks.has_named_expert()) networks.finish_loading();
    if (streams.has_lost_reply()) fail_unless_output_is_closed();
}

} // namespace kosumi::gtp
