#pragma once

#include "reading.hpp"

/// The line-based records of the Tygem (GIB), WBaduk (NGF) and Pandanet (UGF) servers. A reader
/// returns none for a text in another format, and throws an InputError that gives the line.
namespace kosumi::sgf {

using Lines = std::span<const std::string_view>;

std::optional<Reading> read_gib(Lines lines);
std::optional<Reading> read_ngf(Lines lines);
std::optional<Reading> read_ugf(Lines lines);
/// Any of them, with its texts turned into UTF-8.
std::optional<Reading> read_server_record(std::string_view text);

/// A record that one of these read, as SGF.
std::string server_record_as_sgf(const Record& record);

// For the readers.
/// Does nothing if the value is empty or the property already has one.
void offer_property(Record& record, const std::string& name, std::string_view value);
/// "6.5" for "6,5".
std::string with_decimal_point(std::string_view number);
/// DT from the year, the month and the day. Empty if they are not all there.
std::string date_value(std::span<const std::string_view> parts);
/// Tygem and WBaduk put the stones where GTP does.
void place_handicap(Record& record, std::int64_t stones, std::size_t line_index);
/// A move off the board ends the reading.
void add_move(Reading& reading, Color color, std::int64_t column, std::int64_t from_top,
              std::size_t line_index);
void add_pass(Reading& reading, Color color, std::size_t line_index);
/// Warns if the file has fewer moves than its header says.
void check_move_count(Reading& reading, std::optional<std::int64_t> declared);

} // namespace kosumi::sgf
