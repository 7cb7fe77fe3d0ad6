#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace kosumi {

/// Splits bytes into lines as they arrive, in bounded memory however long the lines are.
class LineSplitter {
public:
    static constexpr std::size_t longest_line = std::size_t{1} << 20;

    struct Line {
        /// Only the beginning, if the line is too long.
        std::string text;
        bool is_too_long = false;
    };

    void add(std::string_view bytes);
    /// Completes a last line that has no line break.
    void end();

    /// The whole lines that are waiting. `first` and `take` need one.
    std::size_t count() const { return lines_.size(); }
    const Line& first() const { return lines_.front(); }
    const Line& at(std::size_t place) const { return lines_.at(place); }
    Line take();

private:
    void append(std::string_view part);
    void end_line();

    std::deque<Line> lines_;
    std::string partial_;
    bool is_skipping_ = false;
};

/// Reads the lines of an open input.
class LineReader {
public:
    static constexpr std::size_t longest_line = LineSplitter::longest_line;
    using Line = LineSplitter::Line;

    explicit LineReader(int descriptor) : descriptor_{descriptor} {}

    /// Waits. None at the end of the input.
    std::optional<Line> take();
    /// Does not wait. Null if no whole line has arrived after the first `skipped`.
    const Line* peek(std::size_t skipped = 0);
    /// As far as `take` and `peek` have seen.
    bool has_ended() const { return has_ended_ && lines_.count() == 0; }

private:
    void read_more();

    int descriptor_;
    LineSplitter lines_;
    bool has_ended_ = false;
};

} // namespace kosumi
