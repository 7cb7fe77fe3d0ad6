#pragma once

#include <string>
#include <string_view>

namespace kosumi::gtp {

/// The link to the controller, as a running command sees it.
class Channel {
public:
    virtual ~Channel() = default;

    /// Protocol text, for standard output.
    virtual void send(std::string_view text) = 0;
    /// Lines for people, or GoGui's live graphics, for standard error.
    virtual void note(std::string_view lines) = 0;
    /// Whether analysis must stop: a line is waiting, or the controller has gone.
    virtual bool wants_attention() = 0;
    /// Whether a move must be given now.
    virtual bool is_interrupted() = 0;
    /// Whether a search that may be cancelled is no longer wanted.
    virtual bool is_cancelled() { return wants_attention(); }
};

/// For a script that runs in this process: the next command is always waiting.
class ScriptChannel final : public Channel {
public:
    void send(std::string_view text) override { sent += text; }
    void note(std::string_view lines) override { (notes += lines) += '\n'; }
    bool wants_attention() override { return true; }
    bool is_interrupted() override { return false; }
    bool is_cancelled() override { return false; }

    std::string sent;
    std::string notes;
};

} // namespace kosumi::gtp
