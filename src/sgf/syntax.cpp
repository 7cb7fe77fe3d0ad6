#include "kosumi/sgf/syntax.hpp"

#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>
#include <optional>

namespace kosumi::sgf {
namespace {

constexpr bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

constexpr bool is_letter(char byte) {
    return is_capital(byte) || (byte >= 'a' && byte <= 'z');
}

constexpr bool is_blank(char byte) {
    return static_cast<unsigned char>(byte) <= ' ';
}

std::string_view after(std::string_view text, bool (*skips)(char)) {
    while (!text.empty() && skips(text.front())) text.remove_prefix(1);
    return text;
}

/// Fox and Sina send their games inside JSON, and many files still have its `\r\n` for a line
/// break.
bool starts_with_spelled_blank(std::string_view text) {
    return text.starts_with("\\r") || text.starts_with("\\n") || text.starts_with("\\t");
}

std::string_view after_blanks(std::string_view text) {
    text = after(text, is_blank);
    while (starts_with_spelled_blank(text)) text = after(text.substr(2), is_blank);
    return text;
}

/// Whether a property, a value, a node or a bracket comes next.
bool continues_as_sgf(std::string_view text) {
    text = after_blanks(text);
    if (text.empty() || text.front() == ';' || text.front() == '(' || text.front() == ')')
        return true;
    if (text.front() != '[' && !is_capital(text.front())) return false;
    return after_blanks(after(text, is_letter)).starts_with('[');
}

/// What the last bytes of a text mean for a bracket that follows them.
struct Ending {
    /// Whether the bracket is escaped, or is the second byte of a character, as it can be in
    /// Shift-JIS, GBK and Big5. So can the backslash that seems to escape it.
    bool hides_next_byte = false;
    /// Whether that is only likely. The set may have one byte for each character, or the last
    /// character may be cut short.
    bool is_uncertain = false;

    explicit Ending(std::string_view text) {
        const std::size_t end = text.find_last_not_of('\\') + 1;
        std::size_t start = end;
        while (start > 0 && static_cast<unsigned char>(text[start - 1]) >= 0x80) --start;
        is_uncertain = !is_utf8(text.substr(start, end - start));
        hides_next_byte = (text.size() - (is_uncertain ? start : end)) % 2 == 1;
    }
};

/// Whether the next bracket, if there is one, plainly opens a value. Inside a value it would close
/// that value, or its partner would be escaped.
bool lies_between_values(std::string_view text) {
    const std::size_t next = text.find_first_of("[]");
    if (next == std::string_view::npos) return true;
    if (text[next] == ']') return false;
    const std::size_t partner = text.find_first_of("[]", next + 1);
    if (partner != std::string_view::npos && text[partner] == ']') {
        const Ending ending{text.substr(0, partner)};
        if (ending.hides_next_byte && !ending.is_uncertain) return false;
    }
    std::string_view gap = text.substr(0, next);
    while (!gap.empty() && is_blank(gap.back())) gap.remove_suffix(1);
    while (!gap.empty() && is_letter(gap.back())) gap.remove_suffix(1);
    if (!gap.empty() && starts_with_spelled_blank(text.substr(gap.size() - 1))) return true;
    gap = trim(gap);
    return gap.empty() || gap.ends_with(';') || gap.ends_with('(');
}

class Scanner {
public:
    /// `brackets` gets the offset of each ';' and '(' on the main line, and of each ')' that closes
    /// one of those.
    explicit Scanner(std::string_view text, std::vector<std::size_t>* brackets = nullptr)
        : text_{text}, rest_{text.substr(find_game(text))}, brackets_{brackets} {}

    void scan(const std::function<bool(const Value&)>& visit) {
        do {
            skip_blanks();
            if (rest_.empty()) fail("the file ends before the game does");
            if (rest_.front() == '[') {
                if (property_.empty()) fail("a value without a property");
                const Value value{node_, property_, take_value()};
                if (is_on_main_line_ && !visit(value)) return;
            } else if (is_letter(rest_.front())) {
                take_property();
            } else {
                take_punctuation();
            }
        } while (depth_ > 0);
        // A stray bracket would otherwise cut the game short without a word.
        skip_blanks();
        if (rest_.starts_with(";B[") || rest_.starts_with(";W["))
            fail("moves after the game's end");
    }

    std::size_t offset() const { return text_.size() - rest_.size(); }
    /// The offset of each `\r`, `\n` and `\t` that was passed outside a value.
    const std::vector<std::size_t>& spelled_blanks() const { return spelled_blanks_; }

private:
    void skip_blanks() {
        const std::size_t end = text_.size() - after_blanks(rest_).size();
        for (; offset() < end; rest_.remove_prefix(1)) {
            if (rest_.front() == '\\') spelled_blanks_.push_back(offset());
        }
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError{"{}: {}", place_in(text_, rest_.data()), cause};
    }

    void take_punctuation() {
        const bool closes_main_line = rest_.front() == ')' && depth_ == main_depth_;
        if (brackets_ != nullptr && (is_on_main_line_ || closes_main_line)) {
            brackets_->push_back(rest_.data() - text_.data());
        }
        switch (rest_.front()) {
        case ';': ++node_; break;
        case '(':
            if (++depth_ > max_nesting) fail("variations nested more than 10000 deep");
            if (is_on_main_line_) main_depth_ = depth_;
            break;
        case ')':
            main_depth_ = std::min(main_depth_, --depth_);
            is_on_main_line_ = false;
            break;
        default: fail("unexpected " + excerpt(rest_.substr(0, 1)));
        }
        property_.clear();
        rest_.remove_prefix(1);
    }

    void take_property() {
        const std::string_view name =
            rest_.substr(0, rest_.size() - after(rest_, is_letter).size());
        const std::string_view next = after(rest_.substr(name.size()), is_blank);
        if (!next.empty() && next.front() != '[') fail("unexpected " + excerpt(name));
        property_.clear();
        for (const char letter : name) {
            if (is_capital(letter)) property_ += letter;
        }
        if (property_.empty()) {
            for (const char letter : name) property_ += static_cast<char>(letter - 'a' + 'A');
        }
        rest_.remove_prefix(name.size());
        // Sina leaves out the root's semicolon.
        node_ = std::max(node_, 0);
    }

    std::string_view take_value() {
        int open_brackets = 0;
        for (std::size_t at = 1; at < rest_.size(); ++at) {
            if (rest_[at] != '[' && rest_[at] != ']') continue;
            const std::string_view raw = rest_.substr(1, at - 1);
            const std::string_view next = rest_.substr(at + 1);
            const Ending ending{raw};
            if (rest_[at] == '[') {
                if (!ending.hides_next_byte) ++open_brackets;
                continue;
            }
            // Chat such as "guest [5k]: hi" is often saved without its escape.
            const bool is_text =
                ending.hides_next_byte
                    ? !ending.is_uncertain || !lies_between_values(next)
                    : (open_brackets-- > 0 || ending.is_uncertain) && !continues_as_sgf(next);
            if (is_text) continue;
            rest_ = next;
            return raw;
        }
        fail("the file ends inside this value");
    }

    std::string_view text_;
    std::string_view rest_;
    std::vector<std::size_t>* brackets_;
    std::vector<std::size_t> spelled_blanks_;
    std::string property_;
    int node_ = -1;
    int depth_ = 0;
    /// How many of the open brackets are the main line's.
    int main_depth_ = 0;
    bool is_on_main_line_ = true;
};

/// Whether a root without its semicolon comes next, and not a remark such as "(KM[6.5])".
bool starts_bare_root(std::string_view text) {
    if (text.starts_with("GM[") || text.starts_with("FF[")) return true;
    if (text.size() < 3 || !is_capital(text[0]) || !is_capital(text[1]) || text[2] != '[')
        return false;
    const std::size_t end = text.find_first_of("[]", 3);
    if (end == std::string_view::npos) return false;
    const std::string_view next = after_blanks(text.substr(end + 1));
    return text[end] == '[' || Ending{text.substr(0, end)}.hides_next_byte ||
           (!next.starts_with(')') && continues_as_sgf(next));
}

bool lacks_root_semicolon(std::string_view text, std::size_t opening) {
    const std::string_view inside = after_blanks(text.substr(opening + 1));
    return !inside.empty() && is_letter(inside.front());
}

std::optional<std::size_t> start_of_game(std::string_view text) {
    for (std::size_t at = text.find('('); at != std::string_view::npos;
         at = text.find('(', at + 1)) {
        const std::string_view inside = after_blanks(text.substr(at + 1));
        if (starts_bare_root(inside)) return at;
        if (!inside.starts_with(';')) continue;
        const std::string_view node = after_blanks(inside.substr(1));
        const bool is_smiley = node.starts_with(')') && !trim(node.substr(1)).empty();
        if (!is_smiley && (continues_as_sgf(node) || after(node, is_letter).starts_with('[')))
            return at;
    }
    return std::nullopt;
}

} // namespace

bool has_game(std::string_view text) {
    return start_of_game(text).has_value();
}

std::size_t find_game(std::string_view text) {
    if (const std::optional<std::size_t> start = start_of_game(text)) return *start;
    throw InputError{"not an SGF file: no game starts in it"};
}

std::size_t end_of_game(std::string_view text) {
    Scanner scanner{text};
    scanner.scan([](const Value&) { return true; });
    return scanner.offset();
}

void scan_main_line(std::string_view text, const std::function<bool(const Value&)>& visit) {
    Scanner{text}.scan(visit);
}

std::vector<NodePlace> main_line_nodes(std::string_view text) {
    std::vector<std::size_t> brackets;
    Scanner{text, &brackets}.scan([](const Value&) { return true; });
    std::vector<NodePlace> nodes;
    // The main line's brackets all open before any closes, so they pair off from both ends.
    auto closing = brackets.rbegin();
    std::size_t sequence_end = 0;
    std::size_t parent_end = 0;
    for (const std::size_t at : brackets) {
        if (text[at] == '(') sequence_end = *closing++;
        if (text[at] != ';' && (at != brackets.front() || !lacks_root_semicolon(text, at)))
            continue;
        nodes.push_back({at, sequence_end != parent_end, parent_end});
        parent_end = sequence_end;
    }
    return nodes;
}

std::string with_standard_syntax(std::string_view text) {
    Scanner scanner{text};
    scanner.scan([](const Value&) { return true; });
    const std::size_t opening = find_game(text);
    std::string standard{text.substr(0, opening + 1)};
    if (lacks_root_semicolon(text, opening)) standard += ';';
    std::size_t copied = opening + 1;
    for (const std::size_t at : scanner.spelled_blanks()) {
        standard.append(text.substr(copied, at - copied)).append(text[at + 1] == 'n' ? "\n" : "");
        copied = at + 2;
    }
    return standard.append(text.substr(copied));
}

std::string place_in(std::string_view text, const char* position) {
    const std::string_view before{text.data(), position};
    const std::size_t line_start = before.rfind('\n') + 1;
    return fmt::format("line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                       before.size() - line_start + 1);
}

std::string escape(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        if (byte == ']' || byte == '\\') escaped += '\\';
        escaped += byte;
    }
    return escaped;
}

std::string unescape(std::string_view raw) {
    std::string text;
    for (std::size_t at = 0; at < raw.size(); ++at) {
        if (raw.substr(at, 4) == "\\r\\n") {
            text += '\n';
            at += 3;
            continue;
        }
        const bool is_escaped = raw[at] == '\\' && at + 1 < raw.size();
        if (is_escaped) ++at;
        if (raw.substr(at, 2) == "\r\n") ++at;
        if (!is_escaped || (raw[at] != '\n' && raw[at] != '\r')) text += raw[at];
    }
    return text;
}

} // namespace kosumi::sgf
