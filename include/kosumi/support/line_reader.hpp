#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace kosumi {

/// Splits an input into lines, in bounded memory however long they are.
class LineReader {
public:
    static constexpr std::size_t longest_line = std::size_t{1} << 20;

    struct Line {
        /// Only the beginning, if the line is too long.
        std::string text;
        bool is_too_long = false;
    };

    explicit LineReader(int descriptor) : descriptor_{descriptor} {}

    /// Waits. None at the end of the input.
    std::optional<Line> take();
    /// Does not wait. Null if no whole line has arrived.
    const Line* peek();
    /// As far as `take` and `peek` have seen.
    bool has_ended() const { return has_ended_ && lines_.empty(); }

private:
    void read_more();
    void append(std::string_view part);
    void end_line();

    int descriptor_;
    std::deque<Line> lines_;
    std::string partial_;
    bool is_skipping_ = false;
    bool has_ended_ = false;
};

} // namespace kosumi
