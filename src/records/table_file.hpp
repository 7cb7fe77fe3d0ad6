#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace kosumi::records {

/// A file of tab-separated rows in the data folder. Its first line has the format's name and
/// version, and its second the names of the columns. One that cannot be read is never overwritten.
class TableFile {
public:
    /// No field may hold a tab or a line break.
    using Row = std::vector<std::string>;

    /// The file is NAME.tsv. `check` throws an InputError for a row that makes no sense.
    TableFile(const std::filesystem::path& data_folder, std::string_view name,
              std::span<const std::string_view> columns, std::function<void(const Row&)> check);

    // These throw an InputError that names the file, and the line if there is one.

    /// None if there is no file yet.
    std::vector<Row> read() const;
    /// Reads, edits and writes under a lock, so that two programs lose nothing of each other's.
    void change(const std::function<void(std::vector<Row>&)>& edit) const;

private:
    std::filesystem::path path_;
    std::string format_;
    std::span<const std::string_view> columns_;
    std::function<void(const Row&)> check_;
};

} // namespace kosumi::records
