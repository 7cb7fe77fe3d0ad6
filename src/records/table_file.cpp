#include "table_file.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"
#include "support/folder_lock.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace kosumi::records {
namespace {

constexpr std::string_view table_version = "1";

TableFile::Row fields_of(std::string_view line) {
    TableFile::Row row;
    for (const std::string_view field : split(trim(line), '\t')) row.emplace_back(trim(field));
    return row;
}

} // namespace

TableFile::TableFile(const std::filesystem::path& data_folder, std::string_view name,
                     std::span<const std::string_view> columns,
                     std::function<void(const Row&)> check)
    : path_{data_folder.empty() ? data_folder : data_folder / fmt::format("{}.tsv", name)},
      format_{fmt::format("kosumi-{}", name)}, columns_{columns}, check_{std::move(check)} {}

std::vector<TableFile::Row> TableFile::read() const {
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored)) return {};
    const std::string text = read_text_file(path_);
    std::vector<Row> rows;
    int number = 0;
    int filled_lines = 0;
    try {
        for (const std::string_view line : split_lines(text)) {
            ++number;
            if (trim(line).empty()) continue;
            Row row = fields_of(line);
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
                check_(row);
                rows.push_back(std::move(row));
            }
        }
    } catch (const InputError& error) {
        throw InputError{"{}, line {}: {}", printable(path_.string()), number, error.what()};
    }
    return rows;
}

void TableFile::change(const std::function<void(std::vector<Row>&)>& edit) const {
    if (path_.empty()) throw InputError{"there is no data folder; give one with --data-dir"};
    // If this fails, the write says why.
    std::error_code ignored;
    std::filesystem::create_directories(path_.parent_path(), ignored);
    const FolderLock lock{path_.parent_path()};
    std::vector<Row> rows = read();
    edit(rows);
    std::string text =
        fmt::format("{}\t{}\n{}\n", format_, table_version, fmt::join(columns_, "\t"));
    for (const Row& row : rows) text += fmt::format("{}\n", fmt::join(row, "\t"));
    write_file_atomically(path_, text);
}

} // namespace kosumi::records
