#include "result_file.hpp"

#include "kosumi/support/drafts.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/file_refusal.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::match {
namespace {

/// Whether the file is a record as release 1.6.0 wrote it, without comments or variations.
bool is_unsealed_record(const std::filesystem::path& path) {
    if (!std::filesystem::exists(path)) return false;
    const std::string text = read_file(path);
    return text.starts_with("(;GM[1]FF[4]CA[UTF-8]AP[Kosumi:") && !has_seal(text) &&
           text.find("C[") == std::string::npos && text.find("(;", 1) == std::string::npos;
}

} // namespace

ResultFile::ResultFile(std::filesystem::path path, Results& results, int games)
    : path_{std::move(path)}, headers_{format_headers(results)} {
    const std::string old_text = std::filesystem::exists(path_) ? read_text_file(path_) : "";
    if (trim(old_text).empty()) {
        text_ = headers_;
    } else {
        const Results earlier = read_results(path_);
        for (const auto keys : {std::span<const char* const>{Results::program_keys},
                                {Results::term_keys},
                                {Results::run_keys}}) {
            if (const auto difference = earlier.difference_from(results, keys))
                throw InputError{"{} holds another match: {}", path_.string(), *difference};
        }
        for (const auto& [number, row] : earlier.games) {
            if (!row.error) {
                results.games[number] = row;
            } else if (is_unsealed_record(record_path(number))) {
                unsealed_failures_.insert(number);
            }
        }
        for (const std::string_view line : split_lines(trim(old_text))) {
            const auto number = parse_integer(trim(line.substr(0, line.find('\t'))));
            if (!number || results.games.contains(static_cast<int>(*number)))
                (text_ += line) += '\n';
        }
    }
    // Before the first game, so that the match does not stop hours later.
    for (int number = 0; number < games; ++number) {
        if (!results.games.contains(number)) require_free_record(number);
    }
    remove_abandoned_drafts(folder_of(path_), [&](const std::string& name) {
        return name == path_.filename().string() ||
               (name.starts_with(path_.stem().string() + '-') && name.ends_with(".sgf"));
    });
    write_file_atomically(path_, text_);
}

std::filesystem::path ResultFile::record_path(int number) const {
    return std::filesystem::path{path_}.replace_extension() += fmt::format("-{}.sgf", number);
}

/// A record may be replaced only by the same game of the same match.
std::string ResultFile::author_of(int number) const {
    return headers_ + std::to_string(number);
}

void ResultFile::require_free_record(int number) const {
    if (unsealed_failures_.contains(number) || may_replace(record_path(number), author_of(number)))
        return;
    refuse_file(record_path(number), "this file is not a game as this match wrote it, and so is "
                                     "never overwritten; give -o another name, or move the file");
}

void ResultFile::add(const GameRow& row, std::string sgf) {
    if (read_text_file(path_) != text_)
        throw InputError{"{} was changed while this match ran; is another match using it?",
                         path_.string()};
    require_free_record(row.number);
    write_file_atomically(record_path(row.number), sealed(std::move(sgf), author_of(row.number)));
    write_file_atomically(path_, text_ += format_row(row));
}

} // namespace kosumi::match
