#include "kosumi/sgf/record.hpp"

#include "file_charset.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/sgf/syntax.hpp"
#include "kosumi/support/charset.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "rules_property.hpp"
#include "server_formats.hpp"

#include <utility>

namespace kosumi::sgf {
namespace {

class RecordReader {
public:
    explicit RecordReader(std::string_view text) : text_{text}, charset_{charset_of(text)} {}

    Reading read() {
        // Points need the board size, which may come after them.
        scan_main_line(text_, [&](const Value& v) { return read_header(v); });
        scan_main_line(text_, [&](const Value& value) {
            if (bad_move_.empty()) {
                read_comment(value);
                read_play(value);
            }
            return true;
        });
        file_comment();
        read_other_names();
        return {std::move(record_), std::move(bad_move_)};
    }

private:
    [[noreturn]] void fail(const Value& value, std::string_view cause) const {
        throw InputError{"{}: {} {} {}", place_in(text_, value.raw.data()), value.property,
                         excerpt(value.raw), cause};
    }

    bool read_header(const Value& value) {
        if (first_move_node_ && value.node > *first_move_node_) return false;
        if (value.property == "B" || value.property == "W") first_move_node_ = value.node;
        // Fox names another application first, and itself last.
        if (value.property == "AP") record_.properties.erase("AP");
        if (value.property.size() > 3 || record_.properties.contains(value.property)) return true;

        const std::string_view content = trim(value.raw);
        if (value.property == "GM" && !content.empty() && parse_integer(content) != 1) {
            fail(value, "is not the game of Go");
        }
        if (value.property == "SZ" && !content.empty()) read_size(value);
        record_.properties.emplace(value.property, text_of(value));
        return true;
    }

    /// Sina and Cyberoro have names of their own for some properties. In standard SGF, KO has no
    /// value and TE is a number.
    void read_other_names() {
        offer_property(record_, "KM", record_.property("KO"));
        offer_property(record_, "DT", record_.property("RD"));
        if (parse_integer(record_.property("HD")) >= 2)
            offer_property(record_, "HA", record_.property("HD"));
        if (!parse_integer(record_.property("TE")))
            offer_property(record_, "EV", record_.property("TE"));
    }

    std::string text_of(const Value& value) const { return unescape(to_utf8(value.raw, charset_)); }

    /// A comment may come before or after the move in its node, so it waits for the node's end.
    void read_comment(const Value& value) {
        if (value.node != comment_node_) file_comment();
        if (value.property != "C") return;
        comment_ += text_of(value);
        comment_node_ = value.node;
    }

    void file_comment() {
        if (comment_.empty()) return;
        std::string& filed = record_.comments[static_cast<int>(record_.moves.size())];
        filed += (filed.empty() ? "" : "\n") + std::exchange(comment_, {});
    }

    void read_size(const Value& value) {
        const std::optional<BoardSize> size = parse_board_size(value.raw);
        if (!size) fail(value, "is not a board from 2x2 to 19x19");
        record_.size = *size;
    }

    void read_play(const Value& value) {
        const std::string_view name = value.property;
        if (name == "B" || name == "W") {
            if (record_.moves.size() == max_game_moves)
                fail(value, "is past the limit of 10000 moves");
            try {
                record_.moves.push_back(
                    {name == "B" ? Color::black : Color::white, read_move(value)});
            } catch (const InputError& error) {
                bad_move_ = error.what();
            }
        } else if (name == "AB" || name == "AW" || name == "AE") {
            read_setup(value);
        } else if (name == "PL") {
            const std::string player = lower_case(trim(value.raw).substr(0, 1));
            if (player == "b" || player == "1") current_edit().player = Color::black;
            if (player == "w" || player == "2") current_edit().player = Color::white;
        }
    }

    void read_setup(const Value& value) {
        const std::string_view name = value.property;
        const PointSet points = read_points(value);
        if (points.empty()) return;
        Edit& edit = current_edit();
        edit.cleared |= points;
        for (const Color color : both_colors) edit.added[color] -= points;
        if (name != "AE") edit.added[name == "AB" ? Color::black : Color::white] |= points;
    }

    Edit& current_edit() {
        const auto moves = static_cast<int>(record_.moves.size());
        if (record_.edits.empty() || record_.edits.back().moves_before != moves) {
            record_.edits.push_back({.moves_before = moves});
        }
        return record_.edits.back();
    }

    Point read_point(const Value& value, std::string_view letters) const {
        if (letters.size() != 2) fail(value, "is not a point");
        const int column = letters[0] - 'a';
        const int from_top = letters[1] - 'a';
        if (!record_.size.contains(column, from_top)) {
            fail(value, fmt::format("is off the {0} board", to_string(record_.size)));
        }
        return Point::at(column, record_.size.rows() - 1 - from_top);
    }

    Move read_move(const Value& value) const {
        const std::string_view letters = trim(value.raw);
        const bool is_pass = letters.empty() || letters == "tt" ||
                             (letters.size() == 4 && lower_case(letters) == "pass");
        return is_pass ? Move::pass() : read_point(value, letters);
    }

    PointSet read_points(const Value& value) const {
        const std::string_view letters = trim(value.raw);
        if (letters.empty()) return {};
        const std::size_t colon = letters.find(':');
        const Point first = read_point(value, trim(letters.substr(0, colon)));
        const Point last = read_point(value, trim(letters.substr(colon + 1)));
        const auto [left, right] = std::minmax({first.column(), last.column()});
        const auto [bottom, top] = std::minmax({first.row(), last.row()});
        PointSet points;
        for (int row = bottom; row <= top; ++row) {
            for (int column = left; column <= right; ++column)
                points.insert(Point::at(column, row));
        }
        return points;
    }

    std::string_view text_;
    std::string charset_;
    Record record_;
    std::string bad_move_;
    std::string comment_;
    int comment_node_ = 0;
    std::optional<int> first_move_node_;
};

} // namespace

std::string Record::property(std::string_view name) const {
    const auto found = properties.find(name);
    return found == properties.end() ? std::string{} : found->second;
}

Reading read_any_record(std::string bytes) {
    const std::string text = decode_unicode(std::move(bytes));
    std::optional<Reading> foreign = read_server_record(text);
    Reading reading = foreign ? std::move(*foreign) : RecordReader{text}.read();
    for (const std::string& warning :
         {recorded_rules(reading.record).warning, recorded_komi(reading.record).warning}) {
        if (!warning.empty()) reading.record.warnings.push_back(warning);
    }
    return reading;
}

Record parse_record(std::string bytes) {
    Reading reading = read_any_record(std::move(bytes));
    if (!reading.bad_move.empty()) throw InputError{"{}", reading.bad_move};
    return std::move(reading.record);
}

Record parse_playable_part(std::string bytes) {
    Reading reading = read_any_record(std::move(bytes));
    Record& record = reading.record;
    if (const std::optional<OccupiedPoint> occupied = first_occupied_point(record)) {
        record.moves.resize(occupied->moves_before);
        std::erase_if(record.edits,
                      [&](const Edit& edit) { return edit.moves_before > occupied->moves_before; });
        reading.bad_move = occupied->message;
    }
    if (reading.bad_move.empty()) return std::move(record);
    if (record.moves.empty()) throw InputError{"{}", reading.bad_move};
    record.warnings.push_back(fmt::format("Only the first {} can be played: {}.",
                                          count_of(std::ssize(record.moves), "move"),
                                          reading.bad_move));
    return std::move(record);
}

} // namespace kosumi::sgf
