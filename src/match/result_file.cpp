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

/// A power cut or a full disk can end the file in the middle of a game's line. That game is then
/// played again.
std::string without_torn_row(std::string text) {
    const std::size_t start = text.rfind('\n') + 1;
    const std::string_view last = std::string_view{text}.substr(start);
    if (last.empty() || start == 0 || (last[0] != '\0' && !parse_integer(split(last, '\t')[0])))
        return text;
    try {
        parse_results(last, "");
    } catch (const InputError&) {
        text.resize(start);
    }
    return text;
}

} // namespace

std::filesystem::path beside(const std::filesystem::path& results, std::string_view ending) {
    return std::filesystem::path{results}.replace_extension() += fmt::format("-{}", ending);
}

void require_same_terms(const std::filesystem::path& file, const Results& stored,
                        const Results& wanted) {
    for (const auto keys : {std::span<const char* const>{Results::program_keys},
                            {Results::term_keys},
                            {Results::run_keys}}) {
        if (const auto difference = stored.difference_from(wanted, keys))
            throw InputError{"{} holds another match: {}", file.string(), *difference};
    }
}

ResultFile::ResultFile(std::filesystem::path path, Results& results, int games)
    : path_{std::move(path)}, headers_{format_headers(results)} {
    const std::string old_text =
        std::filesystem::exists(path_) ? without_torn_row(read_text_file(path_)) : "";
    if (trim(old_text).empty()) {
        text_ = headers_;
    } else {
        const Results earlier = parse_results(old_text, path_.string());
        require_same_terms(path_, earlier, results);
        for (const auto& [number, row] : earlier.games) {
            if (!row.error) {
                results.games[number] = row;
            } else if (is_unsealed_record(record_path(number))) {
                unsealed_failures_.insert(number);
            }
        }
        const std::string kept = old_text.substr(0, old_text.find_last_not_of("\r\n") + 1);
        for (const std::string_view line : split_lines(kept)) {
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
    return beside(path_, fmt::format("{}.sgf", number));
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

void ResultFile::require_unchanged(bool is_same) const {
    if (is_same) return;
    throw InputError{"{} was changed while this match ran; is another match using it?",
                     path_.string()};
}

void ResultFile::add(const GameRow& row, std::string sgf) {
    const std::filesystem::path record = record_path(row.number);
    sgf = sealed(std::move(sgf), author_of(row.number));
    // Waiting for the disk can take longer than a quick game, so it is done at most once a second.
    if (next_flush_.has_passed() || std::filesystem::exists(record)) {
        require_unchanged(read_text_file(path_) == text_);
        require_free_record(row.number);
        write_file_atomically(record, sgf);
        write_file_atomically(path_, text_ += format_row(row));
        next_flush_ = Deadline{1};
        return;
    }
    try {
        append_to_file(record, sgf);
    } catch (const InputError&) {
        // A part of a record would be taken for somebody else's file.
        std::error_code ignored;
        std::filesystem::remove(record, ignored);
        throw;
    }
    const std::string line = format_row(row);
    require_unchanged(std::filesystem::file_size(path_) == text_.size());
    append_to_file(path_, line);
    text_ += line;
}

} // namespace kosumi::match
