#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace kosumi::records {

/// A file of tab-separated rows in the data folder. Its first line has the format's name and
/// version, and its second the names of the columns. One that cannot be read is never overwritten.
/// It may have been through a spreadsheet, and is written so that a spreadsheet keeps text as text.
class TableFile {
public:
    /// The first field is a player's name.
    using Row = std::vector<std::string>;
    /// Returns a row in Kosumi's own spelling. Throws an InputError for one that makes no sense.
    using Tidy = std::function<Row(const Row&)>;

    /// The file is NAME.tsv.
    TableFile(const std::filesystem::path& data_folder, std::string_view name,
              std::span<const std::string_view> columns, Tidy tidy);

    // These throw an InputError that names the file, and the line if there is one.

    /// None if there is no file yet.
    std::vector<Row> read() const;
    /// Reads, edits and writes under a lock, so that two programs lose nothing of each other's.
    /// Nothing is written that could not be read again.
    void change(const std::function<void(std::vector<Row>&)>& edit) const;

private:
    std::vector<Row> parse(std::string_view text) const;

    std::filesystem::path path_;
    std::string format_;
    std::span<const std::string_view> columns_;
    Tidy tidy_;
};

} // namespace kosumi::records
