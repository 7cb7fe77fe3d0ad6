#include "server_formats.hpp"

#include "file_charset.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/charset.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>

namespace kosumi::sgf {
namespace {

void append_move(Reading& reading, PlayedMove move, std::size_t line_index) {
    if (!reading.bad_move.empty()) return;
    if (reading.record.moves.size() == max_game_moves)
        throw InputError{"line {}: the move is past the limit of 10000 moves", line_index + 1};
    reading.record.moves.push_back(move);
}

/// Only UGF names its character set. A Korean client writes CP949, and a Chinese one GBK.
void convert_texts(Record& record) {
    std::string as_values = fmt::format("CA[{}]", record.property("CA"));
    record.properties.erase("CA");
    for (const auto& [name, value] : record.properties) as_values += fmt::format("[{}]", value);
    for (const auto& [move, comment] : record.comments) as_values += fmt::format("[{}]", comment);
    const std::string charset = charset_of(as_values);
    for (auto& [name, value] : record.properties) value = to_utf8(value, charset);
    for (auto& [move, comment] : record.comments) comment = to_utf8(comment, charset);
}

} // namespace

void offer_property(Record& record, const std::string& name, std::string_view value) {
    if (!trim(value).empty() && record.property(name).empty())
        record.properties[name] = trim(value);
}

std::string with_decimal_point(std::string_view number) {
    std::string text{number};
    std::replace(text.begin(), text.end(), ',', '.');
    return text;
}

std::string date_value(std::span<const std::string_view> parts) {
    const auto part = [&](std::size_t index) {
        return index < parts.size() ? parse_integer(trim(parts[index])).value_or(0) : 0;
    };
    if (std::min({part(0), part(1), part(2)}) <= 0) return "";
    return fmt::format("{:04}-{:02}-{:02}", part(0), part(1), part(2));
}

void place_handicap(Record& record, std::int64_t stones, std::size_t line_index) {
    if (stones == 0 || stones == 1) return;
    if (stones < 0 || stones > max_fixed_handicap(record.size)) {
        throw InputError{"line {0}: the handicap is not a number of stones that fits {1}",
                         line_index + 1, to_string(record.size)};
    }
    record.properties["HA"] = std::to_string(stones);
    record.edits.assign(1, {});
    record.edits[0].added[Color::black] = fixed_handicap(record.size, static_cast<int>(stones));
}

void add_move(Reading& reading, Color color, std::int64_t column, std::int64_t from_top,
              std::size_t line_index) {
    const BoardSize size = reading.record.size;
    if (size.contains(column, from_top)) {
        const Point point =
            Point::at(static_cast<int>(column), size.rows() - 1 - static_cast<int>(from_top));
        append_move(reading, {color, point}, line_index);
    } else if (reading.bad_move.empty()) {
        reading.bad_move =
            fmt::format("line {0}: the move is off the {1} board", line_index + 1, to_string(size));
    }
}

void add_pass(Reading& reading, Color color, std::size_t line_index) {
    append_move(reading, {color, Move::pass()}, line_index);
}

void check_move_count(Reading& reading, std::optional<std::int64_t> declared) {
    const std::int64_t found = std::ssize(reading.record.moves);
    if (!reading.bad_move.empty() || declared.value_or(0) <= found) return;
    reading.record.warnings.push_back(
        fmt::format("The file may be cut short: it announces {}, and holds {}.",
                    count_of(declared.value_or(0), "move"), found));
}

std::optional<Reading> read_server_record(std::string_view text) {
    // Spares a large SGF file the splitting into lines.
    if (trim(text).starts_with("(;")) return std::nullopt;
    std::vector<std::string_view> lines = split_lines(text);
    for (std::string_view& line : lines) line = trim(line);
    std::optional<Reading> reading = read_ugf(lines);
    if (!reading) reading = read_gib(lines);
    if (!reading) reading = read_ngf(lines);
    if (!reading) return std::nullopt;
    // Tygem and WBaduk count territory.
    offer_property(reading->record, "RU", "Korean");
    convert_texts(reading->record);
    return reading;
}

std::string server_record_as_sgf(const Record& record) {
    std::string text = fmt::format("(;GM[1]FF[4]CA[UTF-8]SZ[{}]", short_text(record.size, ':'));
    for (const auto& [name, value] : record.properties)
        text += fmt::format("{}[{}]", name, escape(value));
    for (const Edit& edit : record.edits) {
        for (const Color color : both_colors) {
            if (!edit.added[color].empty()) text += fmt::format("A{}", color_letter(color));
            for (const Point stone : edit.added[color])
                text += fmt::format("[{}]", point_letters(stone, record.size));
        }
    }
    int written = 0;
    const auto add_comment = [&] {
        if (const auto found = record.comments.find(written); found != record.comments.end())
            text += fmt::format("C[{}]", escape(found->second));
    };
    add_comment();
    for (const auto& [color, move] : record.moves) {
        if (written++ % 12 == 0) text += '\n';
        text += fmt::format(";{}[{}]", color_letter(color), point_letters(move, record.size));
        add_comment();
    }
    return text + ")\n";
}

} // namespace kosumi::sgf
