// WBaduk's NGF: header lines in a fixed order, then a line for each move.
#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "server_formats.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kosumi::sgf {
namespace {

/// Where a header keeps what the game needs, as indices into the file's lines.
struct NgfLayout {
    std::size_t size;
    std::size_t handicap;
    std::size_t komi;
    /// The header's last line.
    std::size_t move_count;
};

/// A name, and then a rank such as "7D*", or "9DP" for a professional.
void read_ngf_player(Record& record, std::string_view line, Color color) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() > 1 && words.back().find_first_of("123456789") == 0) {
        std::string_view rank = words.back();
        line.remove_suffix(rank.size());
        if (rank.ends_with('*')) rank.remove_suffix(1);
        const bool is_professional = lower_case(rank).ends_with("dp");
        offer_property(record, fmt::format("{}R", color_letter(color)),
                       is_professional ? fmt::format("{}p", rank.substr(0, rank.size() - 2))
                                       : std::string{rank});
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

/// "PM", two letters for the number, the colour, and the column and the row from the top left,
/// where B is the first. Then comes the point again, turned.
void read_ngf_move(Reading& reading, std::string_view line, std::size_t index) {
    const std::string text = lower_case(line);
    if (!text.starts_with("pm")) return;
    const std::optional<Color> color =
        text.size() >= 7 ? parse_color(text.substr(4, 1)) : std::nullopt;
    if (!color) throw InputError{"line {}: {} is not a move", index + 1, excerpt(line)};
    // A pass is written as a point beyond a corner of the board.
    const BoardSize size = reading.record.size;
    const int column = text[5] - 'b';
    const int from_top = text[6] - 'b';
    if (column == from_top &&
        (column == -1 || column == size.columns() || column >= max_board_size)) {
        add_pass(reading, *color, index);
    } else {
        add_move(reading, *color, column, from_top, index);
    }
}

Reading read_ngf_game(Lines lines, const NgfLayout& layout) {
    if (lines.size() <= layout.move_count)
        throw InputError{"the NGF file ends before the game begins"};
    const auto label = [](std::size_t index, std::string_view what) {
        return fmt::format("line {}: the {}", index + 1, what);
    };
    Reading reading;
    Record& record = reading.record;
    record.size = integer_in_range(label(layout.size, "board size"), lines[layout.size],
                                   min_board_size, max_board_size);
    const int handicap =
        integer_in_range(label(layout.handicap, "handicap"), lines[layout.handicap], 0, 9);
    place_handicap(record, handicap, layout.handicap);
    const double komi = number_in_range(label(layout.komi, "komi"),
                                        with_decimal_point(lines[layout.komi]), -150, 150);
    // The half point of an even game's komi is left out.
    const bool lacks_half = handicap == 0 && komi == std::floor(komi);
    offer_property(record, "KM", format_number(lacks_half ? komi + 0.5 : komi));
    for (std::size_t index = layout.move_count; index < lines.size(); ++index)
        read_ngf_move(reading, lines[index], index);
    check_move_count(reading, parse_integer(lines[layout.move_count]));
    return reading;
}

/// The lines are the title, which may be empty, then the size, White, Black, the place, the
/// handicap, a zero, the komi, the date, a number, the result and the number of moves.
Reading read_plain_ngf(Lines lines, std::size_t size_line) {
    Reading reading = read_ngf_game(lines, {.size = size_line,
                                            .handicap = size_line + 4,
                                            .komi = size_line + 6,
                                            .move_count = size_line + 10});
    Record& record = reading.record;
    if (size_line > 0) offer_property(record, "GN", lines[size_line - 1]);
    read_ngf_player(record, lines[size_line + 1], Color::white);
    read_ngf_player(record, lines[size_line + 2], Color::black);
    offer_property(record, "PC", lines[size_line + 3]);
    if (const std::string_view date = lines[size_line + 7].substr(0, 8); date.size() == 8) {
        offer_property(
            record, "DT",
            date_value(std::array{date.substr(0, 4), date.substr(4, 2), date.substr(6)}));
    }
    offer_property(record, "RE", ngf_result_of(lines[size_line + 9]));
    return reading;
}

/// In older files each line of the header begins with "GI". They are the title, two players, two
/// blanks, the date, the size, the handicap, a zero, the komi and the number of moves.
Reading read_tagged_ngf(Lines tagged, std::size_t title) {
    std::vector<std::string_view> lines{tagged.begin(), tagged.end()};
    for (std::string_view& line : lines) {
        if (line.starts_with("GI")) line = trim(line.substr(2));
    }
    Reading reading = read_ngf_game(
        lines,
        {.size = title + 6, .handicap = title + 7, .komi = title + 9, .move_count = title + 10});
    offer_property(reading.record, "GN", lines[title]);
    // Nothing says which of them is Black.
    offer_property(reading.record, "GC", fmt::format("{}\n{}", lines[title + 1], lines[title + 2]));
    offer_property(reading.record, "DT", date_value(split(lines[title + 5], '-')));
    return reading;
}

} // namespace

std::optional<Reading> read_ngf(Lines lines) {
    if (std::any_of(lines.begin(), lines.end(),
                    [](std::string_view line) { return line.find("(;") != line.npos; })) {
        return std::nullopt;
    }
    const auto line = [&](std::size_t index) {
        return index < lines.size() ? lines[index] : std::string_view{};
    };
    std::size_t first = 0;
    while (first < lines.size() && lines[first].empty()) ++first;
    if (line(first).starts_with("GI") && line(first + 1).starts_with("GI"))
        return read_tagged_ngf(lines, first);
    const std::size_t size_line = parse_integer(line(first + 1)) ? first + 1 : first;
    if (!parse_integer(line(size_line)) || !parse_integer(line(size_line + 4))) return std::nullopt;
    return read_plain_ngf(lines, size_line);
}

} // namespace kosumi::sgf
