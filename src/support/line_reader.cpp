#include "kosumi/support/line_reader.hpp"

#include "kosumi/support/system.hpp"

namespace kosumi {

std::optional<LineReader::Line> LineReader::take() {
    while (lines_.empty() && !has_ended_) read_more();
    if (lines_.empty()) return std::nullopt;
    Line line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

const LineReader::Line* LineReader::peek() {
    if (lines_.empty() && !has_ended_ && has_input(descriptor_)) read_more();
    return lines_.empty() ? nullptr : &lines_.front();
}

void LineReader::read_more() {
    const std::string bytes = read_some(descriptor_);
    has_ended_ = bytes.empty();
    if (has_ended_ && !partial_.empty()) end_line();
    std::string_view rest = bytes;
    for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        append(rest.substr(0, end));
        end_line();
        rest.remove_prefix(end + 1);
    }
    append(rest);
}

void LineReader::append(std::string_view part) {
    if (is_skipping_) return;
    partial_ += part;
    if (partial_.size() <= longest_line) return;
    // Reported at once, since the line may never end.
    lines_.push_back({partial_.substr(0, 64), true});
    partial_.clear();
    is_skipping_ = true;
}

void LineReader::end_line() {
    if (!is_skipping_) lines_.push_back({std::move(partial_)});
    partial_.clear();
    is_skipping_ = false;
}

} // namespace kosumi
