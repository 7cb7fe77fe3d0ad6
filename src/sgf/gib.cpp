// Tygem's GIB: header lines such as \[GAMEBLACKNAME=kim (2D)\], then a line for each event.
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "server_formats.hpp"

#include <algorithm>

namespace kosumi::sgf {
namespace {

class GibHeader {
public:
    explicit GibHeader(Lines lines) {
        for (const std::string_view line : lines) {
            const std::size_t equals = line.find('=');
            if (!line.starts_with("\\[") || equals == std::string_view::npos) continue;
            std::string_view value = line.substr(equals + 1);
            if (value.ends_with("\\]")) value.remove_suffix(2);
            entries_.emplace(line.substr(2, equals - 2), value);
        }
    }

    /// Empty if it is absent.
    std::string_view entry(std::string_view name) const {
        const auto found = entries_.find(name);
        return found == entries_.end() ? std::string_view{} : found->second;
    }

    /// Some entries are lists, such as "GRLT:3,ZIPSU:0".
    std::string_view item(std::string_view name, std::string_view prefix) const {
        for (const std::string_view part : split(entry(name), ',')) {
            if (trim(part).starts_with(prefix)) return trim(part).substr(prefix.size());
        }
        return {};
    }

    /// Files have their figures in the main list, in the short one, or in both.
    std::optional<std::int64_t> figure(std::string_view key, std::string_view short_key) const {
        const std::optional<std::int64_t> main = parse_integer(item("GAMEINFOMAIN", key));
        return main ? main : parse_integer(item("GAMETAG", short_key));
    }

private:
    std::map<std::string_view, std::string_view> entries_;
};

std::string tenths_text(std::int64_t tenths) {
    return format_number(static_cast<double>(tenths) / 10);
}

std::string gib_result(const GibHeader& header) {
    const std::int64_t margin = header.figure("ZIPSU:", "Z").value_or(0);
    const std::string points = margin > 0 ? tenths_text(margin) : "";
    switch (header.figure("GRLT:", "W").value_or(-1)) {
    case 0: return "B+" + points;
    case 1: return "W+" + points;
    case 3: return "B+R";
    case 4: return "W+R";
    case 7: return "B+T";
    case 8: return "W+T";
    default: return "";
    }
}

void read_gib_player(Record& record, const GibHeader& header, Color color) {
    const bool is_black = color == Color::black;
    std::string_view name = trim(header.entry(is_black ? "GAMEBLACKNAME" : "GAMEWHITENAME"));
    if (const std::size_t open = name.rfind('('); name.ends_with(')') && open != name.npos) {
        offer_property(record, is_black ? "BR" : "WR",
                       name.substr(open + 1, name.size() - open - 2));
        name = name.substr(0, open);
    }
    for (const std::string_view candidate :
         {name, is_black ? header.item("BUSERINFO", "BID:") : header.item("WUSERINFO", "WID:"),
          header.item("GAMETAG", is_black ? "B:" : "A:")}) {
        offer_property(record, is_black ? "PB" : "PW", candidate);
    }
}

void read_gib_header(Record& record, const GibHeader& header) {
    if (const std::string_view size = header.item("GAMEINFOMAIN", "LINE:"); !size.empty())
        record.size = integer_in_range("the board size", size, min_board_size, max_board_size);
    for (const Color color : both_colors) read_gib_player(record, header, color);
    std::optional<std::int64_t> komi = header.figure("GONGJE:", "G");
    if (!komi) komi = parse_integer(header.entry("GAMEGONGJE"));
    if (komi) offer_property(record, "KM", tenths_text(*komi));
    if (const std::int64_t gift = header.figure("DUM:", "D").value_or(0); gift != 0) {
        // The files do not show whether this is in points or, like the komi, in tenths.
        record.warnings.push_back(
            fmt::format("The file's reverse komi (DUM {}) is left out of the count.", gift));
    }
    offer_property(record, "RE", gib_result(header));
    // "2020:06:14:01:26" and "2020- 6-14- 1-26-14".
    offer_property(record, "DT", date_value(split(header.item("GAMETAG", "C"), ':')));
    offer_property(record, "DT", date_value(split(header.item("GAMEINFOSUB", "GDATE:"), '-')));
    offer_property(record, "DT", date_value(split(header.entry("GAMEDATE"), '-')));
    offer_property(record, "GN", header.entry("GAMENAME"));
    offer_property(record, "PC", header.entry("GAMEPLACE"));
}

/// "INI 0 1 HANDICAP", "STO 0 NUMBER COLOUR X Y" from the top left, or "SKI 0 NUMBER" for a pass.
void read_gib_event(Reading& reading, std::string_view line, std::size_t index) {
    const std::vector<std::string_view> words = split_words(line);
    const auto number = [&](std::size_t at) {
        if (const auto value = at < words.size() ? parse_integer(words[at]) : std::nullopt)
            return *value;
        throw InputError{"line {}: {} lacks a number", index + 1, excerpt(line)};
    };
    const Record& record = reading.record;
    if (words.empty()) return;
    if (words[0] == "INI") {
        if (!record.moves.empty())
            throw InputError{"line {}: the handicap comes after the first move", index + 1};
        place_handicap(reading.record, number(3), index);
    } else if (words[0] == "STO") {
        if (number(3) != 1 && number(3) != 2)
            throw InputError{"line {}: {} is neither Black's nor White's", index + 1,
                             excerpt(line)};
        add_move(reading, number(3) == 1 ? Color::black : Color::white, number(4), number(5),
                 index);
    } else if (words[0] == "SKI") {
        const Color first = record.edits.empty() ? Color::black : Color::white;
        add_pass(reading, record.moves.empty() ? first : opponent(record.moves.back().color),
                 index);
    }
}

} // namespace

std::optional<Reading> read_gib(Lines lines) {
    const auto has_line = [&](std::string_view start) {
        return std::any_of(lines.begin(), lines.end(),
                           [&](std::string_view line) { return line.starts_with(start); });
    };
    // An SGF comment may quote a GIB file, so the header must come before any bracket.
    const auto first = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
        return line == "\\HS" || line.starts_with("\\[G") || line.find('(') != line.npos;
    });
    if (first == lines.end() || !first->starts_with('\\')) return std::nullopt;
    if (!has_line("\\GS") && !has_line("STO ") && !has_line("INI "))
        throw InputError{"the GIB file ends before the game begins"};

    Reading reading;
    const GibHeader header{lines};
    read_gib_header(reading.record, header);
    std::size_t index = 0;
    for (; index < lines.size() && lines[index] != "\\GE"; ++index)
        read_gib_event(reading, lines[index], index);
    if (index == lines.size())
        reading.record.warnings.emplace_back("The file may be cut short: it lacks its end mark.");
    return reading;
}

} // namespace kosumi::sgf
