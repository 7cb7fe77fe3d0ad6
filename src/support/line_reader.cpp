#include "kosumi/support/line_reader.hpp"

#include "kosumi/support/system.hpp"

namespace kosumi {

void LineSplitter::add(std::string_view bytes) {
    for (std::size_t at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n')) {
        append(bytes.substr(0, at));
        end_line();
        bytes.remove_prefix(at + 1);
    }
    append(bytes);
}

void LineSplitter::end() {
    if (!partial_.empty()) end_line();
}

LineSplitter::Line LineSplitter::take() {
    Line line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

void LineSplitter::append(std::string_view part) {
    if (is_skipping_) return;
    partial_ += part;
    if (partial_.size() <= longest_line) return;
    // Reported at once, since the line may never end.
    lines_.push_back({partial_.substr(0, 64), true});
    partial_.clear();
    is_skipping_ = true;
}

void LineSplitter::end_line() {
    if (!is_skipping_) lines_.push_back({std::move(partial_)});
    partial_.clear();
    is_skipping_ = false;
}

std::optional<LineReader::Line> LineReader::take() {
    while (lines_.count() == 0 && !has_ended_) read_more();
    if (lines_.count() == 0) return std::nullopt;
    return lines_.take();
}

const LineReader::Line* LineReader::peek(std::size_t skipped) {
    if (lines_.count() <= skipped && !has_ended_ && has_input(descriptor_)) read_more();
    return lines_.count() <= skipped ? nullptr : &lines_.at(skipped);
}

void LineReader::read_more() {
    const std::string bytes = read_some(descriptor_);
    lines_.add(bytes);
    has_ended_ = bytes.empty();
    if (has_ended_) lines_.end();
}

} // namespace kosumi
