#include "kosumi/sgf/annotation.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/syntax.hpp"
#include "kosumi/support/text.hpp"
#include "server_formats.hpp"

#include <fmt/format.h>

namespace kosumi::sgf {
namespace {

/// Changes to a text, all by offsets into the original.
class Splices {
public:
    /// Of several insertions at one offset, what belongs to a property comes first, then what
    /// belongs to the node, and then what comes between nodes.
    enum class Part { value, property, bracket };

    explicit Splices(std::string_view text) : text_{text} {}

    void insert(std::size_t offset, Part part, std::string addition) {
        splices_.emplace(std::pair{offset, part}, Splice{0, std::move(addition)});
    }
    void replace(std::string_view old, std::string replacement) {
        splices_.emplace(std::pair{old.data() - text_.data(), Part::value},
                         Splice{old.size(), std::move(replacement)});
    }

    std::string result() const {
        std::string text;
        std::size_t copied = 0;
        for (const auto& [place, splice] : splices_) {
            text.append(text_.substr(copied, place.first - copied)).append(splice.addition);
            copied = place.first + splice.removed;
        }
        return text.append(text_.substr(copied));
    }

private:
    struct Splice {
        std::size_t removed;
        std::string addition;
    };
    std::string_view text_;
    std::multimap<std::pair<std::size_t, Part>, Splice> splices_;
};

class Annotator {
    using Part = Splices::Part;

public:
    Annotator(std::string_view text, const Record& record)
        : text_{text}, size_{record.size}, places_{main_line_nodes(text)},
          values_(places_.size()), splices_{text} {
        scan_main_line(text, [&](const Value& value) {
            values_.at(value.node).emplace_back(value.property, value.raw);
            if (value.property == "B" || value.property == "W") nodes_.push_back(value.node);
            return true;
        });
    }

    std::string apply(const std::map<int, Note>& notes) {
        int last_node = -1;
        // Backwards, because a later move's variation must close inside an earlier one's.
        for (auto entry = notes.rbegin(); entry != notes.rend(); ++entry) {
            const int node = nodes_.at(entry->first);
            // A node with two moves, or a root with one, takes only the last of its notes.
            if (node != last_node) add_note(node, entry->second);
            last_node = node;
        }
        return splices_.result();
    }

private:
    void add_note(int node, const Note& note) {
        for (const auto& [name, value] : note.values) {
            if (const std::optional<std::string_view> old = last_value(node, name)) {
                splices_.replace(*old, escape(value));
            } else {
                add_property(node, name, value);
            }
        }
        const std::optional<std::string_view> comment = last_value(node, "C");
        if (!note.comment.empty()) {
            const std::string sign = escape(note.signature.empty() ? note.comment : note.signature);
            if (!comment) {
                add_property(node, "C", note.comment);
            } else if (comment->find(sign) == std::string_view::npos) {
                splices_.insert(end_of(*comment), Part::value, "\n\n" + escape(note.comment));
            } else {
                // The game has been reviewed before.
                return;
            }
        }
        if (note.is_bad_move && !is_judged(node)) add_property(node, "BM", "1");
        add_labels(node, note);
        if (node > 0 && !note.alternative.empty()) add_alternative(places_[node], note);
    }

    bool is_judged(int node) const {
        return last_value(node, "BM") || last_value(node, "TE") || last_value(node, "DO") ||
               last_value(node, "IT");
    }

    void add_labels(int node, const Note& note) {
        std::string labels;
        for (const auto& [move, label] : note.labels) {
            const std::string point = point_letters(move, size_);
            const auto labels_point = [&](const auto& value) {
                return value.first == "LB" && trim(value.second).starts_with(point);
            };
            if (!move.is_pass() &&
                std::none_of(values_[node].begin(), values_[node].end(), labels_point)) {
                labels += fmt::format("[{}:{}]", point, escape(label));
            }
        }
        if (labels.empty()) return;
        if (const std::optional<std::string_view> old = last_value(node, "LB")) {
            splices_.insert(end_of(*old) + 1, Part::value, labels);
        } else {
            splices_.insert(end_of_node(node), Part::property, "LB" + labels);
        }
    }

    void add_alternative(const NodePlace& place, const Note& note) {
        std::string line;
        for (const auto& [color, move] : note.alternative) {
            const bool is_commented = line.empty() && !note.alternative_comment.empty();
            line += fmt::format(";{}[{}]", color_letter(color), point_letters(move, size_));
            if (is_commented) line += fmt::format("C[{}]", escape(note.alternative_comment));
        }
        if (!place.opens_variation) splices_.insert(place.start, Part::bracket, "\n(");
        splices_.insert(place.siblings_end, Part::bracket,
                        fmt::format("{}\n({})", place.opens_variation ? "" : ")", line));
    }

    void add_property(int node, std::string_view name, std::string_view value) {
        splices_.insert(end_of_node(node), Part::property,
                        fmt::format("{}[{}]", name, escape(value)));
    }

    std::optional<std::string_view> last_value(int node, std::string_view property) const {
        for (auto value = values_[node].rbegin(); value != values_[node].rend(); ++value) {
            if (value->first == property) return value->second;
        }
        return std::nullopt;
    }

    std::size_t end_of(std::string_view raw) const {
        return raw.data() + raw.size() - text_.data();
    }
    std::size_t end_of_node(int node) const {
        return values_[node].empty() ? places_[node].start + 1
                                     : end_of(values_[node].back().second) + 1;
    }

    std::string_view text_;
    BoardSize size_;
    std::vector<NodePlace> places_;
    /// For each node, each value's property and its raw text.
    std::vector<std::vector<std::pair<std::string, std::string_view>>> values_;
    /// The root, and then the node of each move.
    std::vector<int> nodes_{0};
    Splices splices_;
};

} // namespace

std::string annotate(std::string text, const std::map<int, Note>& notes) {
    if (const std::optional<Reading> foreign = read_server_record(text))
        text = server_record_as_sgf(foreign->record);
    text = with_standard_syntax(text);
    return Annotator{text, read_any_record(text).record}.apply(notes);
}

} // namespace kosumi::sgf
