#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Lines of separated fields, as spreadsheets read and write them.
namespace kosumi {

/// Whether a spreadsheet would run this text, unless it gets an apostrophe in front.
bool looks_like_formula(std::string_view text);

/// In quotation marks, if it holds one or the separator.
std::string quoted_field(std::string_view text, char separator);
/// Undoes `quoted_field` for each field, and trims them. Quotation marks that do not enclose a
/// whole field are part of its text.
std::vector<std::string> split_fields(std::string_view line, char separator);

} // namespace kosumi
