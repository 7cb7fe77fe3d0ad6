#include "result_file.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::match {

ResultFile::ResultFile(std::filesystem::path path, Results& results) : path_{std::move(path)} {
    const std::string old_text = std::filesystem::exists(path_) ? read_text_file(path_) : "";
    if (trim(old_text).empty()) {
        text_ = format_headers(results);
    } else {
        const Results earlier = read_results(path_);
        for (const auto keys : {std::span<const char* const>{Results::program_keys},
                                {Results::term_keys},
                                {Results::run_keys}}) {
            if (const auto difference = earlier.difference_from(results, keys))
                throw InputError{"{} holds another match: {}", path_.string(), *difference};
        }
        results.games = earlier.games;
        std::erase_if(results.games,
                      [](const auto& game) { return game.second.error.has_value(); });
        for (const std::string_view line : split_lines(trim(old_text))) {
            const auto number = parse_integer(trim(line.substr(0, line.find('\t'))));
            if (!number || results.games.contains(static_cast<int>(*number)))
                (text_ += line) += '\n';
        }
    }
    write_file_atomically(path_, text_);
}

void ResultFile::add(const GameRow& row, std::string_view sgf) {
    if (read_text_file(path_) != text_)
        throw InputError{"{} was changed while this match ran; is another match using it?",
                         path_.string()};
    std::filesystem::path record = path_;
    write_file_atomically(record.replace_extension() += fmt::format("-{}.sgf", row.number), sgf);
    write_file_atomically(path_, text_ += format_row(row));
}

} // namespace kosumi::match
