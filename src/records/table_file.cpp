#include "kosumi/records/table_file.hpp"

#include "kosumi/support/drafts.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/file_refusal.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/folder_lock.hpp"
#include "kosumi/support/spreadsheet.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace kosumi::records {
namespace {

constexpr std::string_view table_version = "1";

/// Whether a spreadsheet would take the field for a formula, or a name such as 007 for a number.
/// Apostrophes in front are passed over, so that adding one can always be undone.
bool needs_apostrophe(std::string_view text, std::size_t column) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    const bool looks_like_number =
        !text.empty() && text.find_first_not_of("0123456789.,:/%- ") == std::string_view::npos;
    return looks_like_formula(text) || (column == 0 && looks_like_number);
}

std::string line_of(TableFile::Row row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string text{trim(printable(row[column]))};
        row[column] = quoted_field(needs_apostrophe(text, column) ? "'" + text : text, '\t');
    }
    return fmt::format("{}\n", fmt::join(row, "\t"));
}

/// Empty for a blank line.
TableFile::Row fields_of(std::string_view line, char separator) {
    if (!is_utf8(line)) throw InputError{"this is not UTF-8; save the file as UTF-8 text"};
    TableFile::Row row = split_fields(line, separator);
    // A spreadsheet pads all lines to one length.
    while (!row.empty() && row.back().empty()) row.pop_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (row[column].starts_with('\'') && needs_apostrophe(row[column], column))
            row[column].erase(0, 1);
    }
    return row;
}

} // namespace

TableFile::TableFile(const std::filesystem::path& data_folder, std::string_view name,
                     std::span<const std::string_view> columns, Tidy tidy)
    : path_{data_folder.empty() ? data_folder : data_folder / fmt::format("{}.tsv", name)},
      format_{fmt::format("kosumi-{}", name)}, columns_{columns}, tidy_{std::move(tidy)} {}

std::vector<TableFile::Row> TableFile::read() const {
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored)) return {};
    return parse(read_text_file(path_));
}

std::vector<TableFile::Row> TableFile::parse(std::string_view text) const {
    // A spreadsheet may have saved it with commas or semicolons.
    const std::size_t first_separator = text.find_first_of("\t,;");
    const char separator = first_separator == std::string_view::npos ? '\t' : text[first_separator];
    std::vector<Row> rows;
    int number = 0;
    int filled_lines = 0;
    try {
        for (const std::string_view line : split_lines(text)) {
            ++number;
            const Row row = fields_of(line, separator);
            if (row.empty()) continue;
            if (++filled_lines == 1) {
                if (row.size() != 2 || row[0] != format_)
                    throw InputError{"expected {}, a tab and a version", format_};
                if (row[1] != table_version)
                    throw InputError{"version {} needs a newer Kosumi", excerpt(row[1])};
            } else if (filled_lines == 2) {
                if (!std::equal(row.begin(), row.end(), columns_.begin(), columns_.end()))
                    throw InputError{"expected the columns {}", fmt::join(columns_, ", ")};
            } else {
                if (row.size() != columns_.size())
                    throw InputError{"expected {} fields with tabs between", columns_.size()};
                rows.push_back(tidy_(row));
            }
        }
    } catch (const InputError& error) {
        throw InputError{"{}, line {}: {}", printable(path_.string()), number, error.what()};
    }
    return rows;
}

void TableFile::change(const std::function<void(std::vector<Row>&)>& edit) const {
    const FolderLock lock{path_.parent_path()};
    std::vector<Row> rows = read();
    edit(rows);
    std::string text =
        fmt::format("{}\t{}\n{}\n", format_, table_version, fmt::join(columns_, "\t"));
    for (Row& row : rows) text += line_of(std::move(row));
    if (text.size() > max_file_bytes) refuse_file(path_, "the table is full; delete its old rows");
    parse(text);
    remove_abandoned_drafts_of(path_);
    write_file_atomically(path_, text);
}

} // namespace kosumi::records
