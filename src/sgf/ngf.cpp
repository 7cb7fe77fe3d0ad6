// WBaduk's NGF: twelve header lines in a fixed order, then a line for each move.
#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "server_formats.hpp"

#include <algorithm>
#include <cmath>

namespace kosumi::sgf {
namespace {

/// Counted from the board size, because the title above it may be empty.
enum NgfLine : std::size_t {
    ngf_size,
    ngf_white,
    ngf_black,
    ngf_place,
    ngf_handicap,
    ngf_komi = 6,
    ngf_date,
    ngf_result = 9,
    ngf_move_count,
    ngf_header_length,
};

/// A name, and then a rank such as "7D*".
void read_ngf_player(Record& record, std::string_view line, Color color) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() > 1 && words.back().find_first_of("123456789") == 0) {
        std::string_view rank = words.back();
        line.remove_suffix(rank.size());
        if (rank.ends_with('*')) rank.remove_suffix(1);
        offer_property(record, fmt::format("{}R", color_letter(color)), rank);
    }
    offer_property(record, fmt::format("P{}", color_letter(color)), line);
}

/// From a sentence such as "White wins by 3.5!" or "Black loses on time".
std::string ngf_result_of(std::string_view sentence) {
    const std::string text = lower_case(sentence);
    const auto says = [&](std::string_view words) { return text.find(words) != text.npos; };
    const bool black_wins = says("black win") || says("white los");
    if (!black_wins && !says("white win") && !says("black los")) return "";
    const std::string winner = black_wins ? "B+" : "W+";
    if (says("resign")) return winner + 'R';
    if (says("time")) return winner + 'T';
    const std::string digits = text.substr(std::min(text.find_first_of("0123456789"), text.size()));
    const auto margin = parse_number(digits.substr(0, digits.find_first_not_of("0123456789.")));
    return margin ? winner + format_number(*margin) : winner;
}

void read_ngf_header(Record& record, Lines header, std::size_t start) {
    const auto place = [&](std::size_t line) { return fmt::format("line {}", start + line + 1); };
    record.size = integer_in_range(place(ngf_size) + ": the board size", header[ngf_size],
                                   min_board_size, max_board_size);
    read_ngf_player(record, header[ngf_white], Color::white);
    read_ngf_player(record, header[ngf_black], Color::black);
    const int handicap =
        integer_in_range(place(ngf_handicap) + ": the handicap", header[ngf_handicap], 0, 9);
    place_handicap(record, handicap, start + ngf_handicap);
    const double komi =
        number_in_range(place(ngf_komi) + ": the komi", header[ngf_komi], -150, 150);
    // The half point of an even game's komi is left out.
    const bool lacks_half = handicap == 0 && komi == std::floor(komi);
    offer_property(record, "KM", format_number(lacks_half ? komi + 0.5 : komi));
    if (const std::string_view date = header[ngf_date].substr(0, 8);
        date.size() == 8 && date.find_first_not_of("0123456789") == date.npos) {
        offer_property(
            record, "DT",
            fmt::format("{}-{}-{}", date.substr(0, 4), date.substr(4, 2), date.substr(6)));
    }
    offer_property(record, "PC", header[ngf_place]);
    offer_property(record, "RE", ngf_result_of(header[ngf_result]));
}

/// "PM", two letters for the number, the colour, and the column and the row from the top left,
/// where B is the first. Then comes the point again, turned.
void read_ngf_move(Reading& reading, std::string_view line, std::size_t index) {
    const std::string text = lower_case(line);
    if (!text.starts_with("pm")) return;
    const std::optional<Color> color =
        text.size() >= 7 ? parse_color(text.substr(4, 1)) : std::nullopt;
    if (!color) throw InputError{"line {}: {} is not a move", index + 1, excerpt(line)};
    // A pass is written as a point just off the board.
    const int size = reading.record.size;
    const int column = text[5] - 'b';
    const int from_top = text[6] - 'b';
    if (column == from_top && (column == -1 || column == size || column == max_board_size)) {
        add_pass(reading, *color, index);
    } else {
        add_move(reading, *color, column, from_top, index);
    }
}

} // namespace

std::optional<Reading> read_ngf(Lines lines) {
    const auto is_number = [](std::string_view line) { return parse_integer(line).has_value(); };
    const auto is_sgf = [](std::string_view line) { return line.find("(;") != line.npos; };
    const auto title = std::find_if(lines.begin(), lines.end(),
                                    [](std::string_view line) { return !line.empty(); });
    auto start = static_cast<std::size_t>(title - lines.begin());
    if (start + 1 < lines.size() && is_number(lines[start + 1])) ++start;
    if (lines.size() <= start + ngf_handicap || !is_number(lines[start]) ||
        !is_number(lines[start + ngf_handicap]) ||
        std::any_of(lines.begin(), lines.end(), is_sgf)) {
        return std::nullopt;
    }
    if (lines.size() < start + ngf_header_length)
        throw InputError{"the NGF file ends before the game begins"};

    Reading reading;
    read_ngf_header(reading.record, lines.subspan(start), start);
    if (start > 0) offer_property(reading.record, "GN", lines[start - 1]);
    for (std::size_t index = start + ngf_move_count; index < lines.size(); ++index)
        read_ngf_move(reading, lines[index], index);
    check_move_count(reading, parse_integer(lines[start + ngf_move_count]));
    return reading;
}

} // namespace kosumi::sgf
