// Pandanet's UGF and UGI: sections as in an INI file, with a line for each move under [Data].
#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "server_formats.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace kosumi::sgf {
namespace {

/// In small letters. Empty if the line opens no section.
std::string ugf_section(std::string_view line) {
    if (!line.starts_with('[') || !line.ends_with(']')) return "";
    const std::string name = lower_case(trim(line.substr(1, line.size() - 2)));
    return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == name.npos ? name : "";
}

/// One of a list with commas. Empty if the list is too short.
std::string_view ugf_field(std::string_view list, std::size_t index) {
    const std::vector<std::string_view> fields = split(list, ',');
    return index < fields.size() ? trim(fields[index]) : std::string_view{};
}

/// All that follows the first field. It may be a number with a decimal comma.
std::string_view after_first_field(std::string_view list) {
    const std::size_t comma = list.find(',');
    return comma == list.npos ? std::string_view{} : trim(list.substr(comma + 1));
}

/// Without the zeros of "6.50". A text that is no number stays as it is.
std::string ugf_number(std::string_view text) {
    const std::optional<double> number = parse_number(with_decimal_point(text));
    return number ? format_number(*number) : std::string{text};
}

/// From "B,2.50", or "W,C" for a resignation.
std::string ugf_result(std::string_view entry) {
    const std::string winner = lower_case(ugf_field(entry, 0));
    if (winner == "d") return "0";
    if (winner.starts_with('n')) return std::string{no_result};
    const std::optional<Color> color = parse_color(winner);
    if (!color) return "";
    const std::string how = ugf_number(lower_case(after_first_field(entry)));
    const std::string won = fmt::format("{}+", color_letter(*color));
    if (how.starts_with('c')) return won + 'R';
    if (how.starts_with('t')) return won + 'T';
    if (how.starts_with('f')) return won + 'F';
    return parse_number(how) > 0 ? won + how : won;
}

class UgfReader {
public:
    Reading read(Lines lines, std::size_t header_line) {
        std::string section = "header";
        bool has_data = false;
        for (index_ = header_line + 1; index_ < lines.size(); ++index_) {
            const std::string_view line = lines[index_];
            const std::string opened = ugf_section(line);
            if (opened == "header") {
                warn("The file holds more than one game. This is the first.");
                break;
            }
            if (opened == "data" && !std::exchange(has_data, true)) read_header();
            if (!opened.empty()) {
                section = opened;
                commented_move_.reset();
            } else if (section == "header") {
                const std::size_t equals = line.find('=');
                header_.emplace(lower_case(trim(line.substr(0, equals))),
                                equals == line.npos ? "" : trim(line.substr(equals + 1)));
            } else if (section == "data") {
                read_stone(line);
            } else if (section == "figure" || section == "reviewcomment") {
                read_commentary(line);
            }
        }
        if (!has_data) throw InputError{"the UGF file ends before the game begins"};
        check_move_count(reading_, parse_integer(entry("moves")));
        return std::move(reading_);
    }

private:
    /// Empty if it is absent.
    std::string_view entry(const std::string& key) const {
        const auto found = header_.find(key);
        return found == header_.end() ? std::string_view{} : found->second;
    }

    void warn(std::string sentence) { reading_.record.warnings.push_back(std::move(sentence)); }

    void read_header() {
        Record& record = reading_.record;
        if (parse_integer(ugf_field(entry("crypt"), 0)).value_or(0) != 0)
            throw InputError{"the UGF file is encrypted"};
        if (!entry("size").empty()) {
            record.size =
                integer_in_range("the board size", entry("size"), min_board_size, max_board_size);
        }
        if (const std::string_view stones = ugf_field(entry("hdcp"), 0); !stones.empty()) {
            if (integer_in_range("the handicap", stones, 0, max_board_area) >= 2)
                offer_property(record, "HA", stones);
        }
        offer_property(record, "KM", ugf_number(after_first_field(entry("hdcp"))));
        offer_property(record, "CA", entry("lang"));
        offer_property(record, "RU", lower_case(entry("rule")) == "ch" ? "Chinese" : "");
        offer_property(record, "RU", lower_case(entry("rule")) == "jpn" ? "" : entry("rule"));
        offer_property(record, "RU", "Japanese");
        offer_property(record, "RE", ugf_result(entry("winner")));
        offer_property(record, "DT", date_value(split(ugf_field(entry("date"), 0), '/')));
        offer_property(record, "PC", entry("place"));
        offer_property(record, "GC", entry("comment"));
        offer_property(record, "CP", entry("copyright"));
        std::vector<std::string_view> title = split(entry("title"), ',');
        std::erase_if(title, [](std::string_view part) { return trim(part).empty(); });
        offer_property(record, "EV", fmt::format("{}", fmt::join(title, ", ")));
        for (const Color color : both_colors) read_players(color);
    }

    /// Each entry is a name and a rank. In Pair Go a side has two.
    void read_players(Color color) {
        const char letter = color_letter(color);
        std::vector<std::string_view> names;
        std::vector<std::string_view> ranks;
        for (const char* const key : {"player{}", "player{}2", "{}memb1", "{}memb2"}) {
            const std::string_view player =
                entry(lower_case(fmt::format(fmt::runtime(key), letter)));
            if (!ugf_field(player, 0).empty()) names.push_back(ugf_field(player, 0));
            if (!ugf_field(player, 1).empty()) ranks.push_back(ugf_field(player, 1));
        }
        offer_property(reading_.record, fmt::format("P{}", letter),
                       fmt::format("{}", fmt::join(names, " & ")));
        offer_property(reading_.record, fmt::format("{}R", letter),
                       fmt::format("{}", fmt::join(ranks, " & ")));
    }

    /// "QP,B1,7,0": the column and the row, the colour and which of its players, the move's number,
    /// and the time. Stones that are set up have the number 0.
    void read_stone(std::string_view line) {
        if (line.empty() || line.starts_with('.') || line.starts_with('#')) return;
        Record& record = reading_.record;
        const std::string point = lower_case(ugf_field(line, 0));
        const std::string player = lower_case(ugf_field(line, 1));
        const std::optional<Color> color = parse_color(player.substr(0, 1));
        const std::optional<std::int64_t> number = parse_integer(ugf_field(line, 2));
        const bool is_pass = point.starts_with('y') || point.starts_with('z') || point == "tt";
        // Such a line marks a place in the record, and is nobody's move.
        if (is_pass && player == "mk") return;
        if (point.size() != 2 || !color || !number)
            throw InputError{"line {}: {} is not a move", index_ + 1, excerpt(line)};
        const int column = point[0] - 'a';
        const int row = point[1] - 'a';
        // Pandanet counts its rows from the bottom, and Japanese records from the top.
        const int from_top =
            lower_case(entry("coordinatetype")) == "igs" ? record.size.rows() - 1 - row : row;
        if (*number == 0 && record.moves.empty()) {
            if (!record.size.contains(column, from_top))
                throw InputError{"line {}: the stone is off the board", index_ + 1};
            record.edits.resize(1);
            const Point stone = Point::at(column, record.size.rows() - 1 - from_top);
            record.edits[0].added[opponent(*color)].erase(stone);
            record.edits[0].added[*color].insert(stone);
        } else if (is_pass) {
            add_pass(reading_, *color, index_);
        } else {
            add_move(reading_, *color, column, from_top, index_);
        }
    }

    /// A commentary has ".Text,MOVE" before each comment, and a review ".Comment,NODE", where the
    /// empty board is node 1. Other lines with a dot are labels and variations.
    void read_commentary(std::string_view line) {
        if (line.starts_with(".#")) return;
        if (line.starts_with('.') && !line.starts_with("..")) {
            const std::string_view kind = ugf_field(line, 0);
            const std::int64_t first = kind == ".Comment" ? 1 : 0;
            const std::int64_t number = parse_integer(ugf_field(line, 1)).value_or(-1);
            commented_move_.reset();
            if ((kind == ".Comment" || kind == ".Text") && number >= first &&
                number - first <= std::ssize(reading_.record.moves)) {
                commented_move_ = static_cast<int>(number - first);
            }
        } else if (commented_move_ && !line.empty()) {
            std::string& comment = reading_.record.comments[*commented_move_];
            comment.append(comment.empty() ? "" : "\n").append(line);
        }
    }

    Reading reading_;
    std::map<std::string, std::string_view> header_;
    std::size_t index_ = 0;
    std::optional<int> commented_move_;
};

} // namespace

std::optional<Reading> read_ugf(Lines lines) {
    // An SGF comment may quote a UGF file, so the header must come before any game.
    const auto first = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
        return ugf_section(line) == "header" || has_game(line) || line == "(";
    });
    if (first == lines.end() || ugf_section(*first) != "header") return std::nullopt;
    return UgfReader{}.read(lines, first - lines.begin());
}

} // namespace kosumi::sgf
