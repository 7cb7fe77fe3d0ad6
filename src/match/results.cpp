#include "kosumi/match/results.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::match {
namespace {

enum Column : std::size_t {
    number_column,
    first_claim_column,
    verdict_column = first_claim_column + 2,
    swapped_column,
    duplicate_column,
    moves_column,
    first_seconds_column,
    error_column = first_seconds_column + 4, // after both wall times and both CPU times
    message_column,
};

GameRow parse_row(std::string_view line) {
    std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() <= error_column) throw InputError{"not a line of gogui-twogtp results"};
    fields.resize(message_column + 1);
    for (std::string_view& field : fields) field = trim(field);
    GameRow row{.number = integer_in_range("the game's number", fields[number_column], 0, 1 << 30),
                .verdict = std::string{fields[verdict_column]},
                .is_swapped = fields[swapped_column] == "1",
                .duplicate_of = std::string{fields[duplicate_column]},
                .moves = integer_in_range("the game's length", fields[moves_column], 0, 1 << 30)};
    for (const std::size_t side : {0, 1}) {
        row.claims[side] = fields[first_claim_column + side];
        row.seconds[side] = number_in_range("a time", fields[first_seconds_column + side], 0, 1e9);
    }
    if (fields[error_column] != "0") row.error = fields[message_column];
    return row;
}

void add_line(Results& results, std::string_view line) {
    if (line.starts_with('#')) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) return;
        results.headers[std::string{trim(line.substr(1, colon - 1))}] =
            trim(line.substr(colon + 1));
    } else if (!trim(line).empty()) {
        const GameRow row = parse_row(line);
        if (!results.games.emplace(row.number, row).second)
            throw InputError{"game {} is listed twice", row.number};
    }
}

} // namespace

std::array<std::string, 2> Results::programs() const {
    std::array<std::string, 2> names{"-black", "-white"};
    for (const std::size_t side : {0, 1}) {
        if (const auto found = headers.find(program_keys[side]); found != headers.end())
            names[side] = found->second;
    }
    return names;
}

std::optional<std::string> Results::difference_from(const Results& other,
                                                    std::span<const char* const> keys) const {
    for (const char* const key : keys) {
        const auto value_in = [&](const Results& results) {
            const auto found = results.headers.find(key);
            return found != results.headers.end() ? found->second : "";
        };
        if (value_in(*this) != value_in(other))
            return fmt::format("its {} is {}, not {}", key, excerpt(value_in(*this)),
                               excerpt(value_in(other)));
    }
    return std::nullopt;
}

void Results::swap_programs() {
    std::swap(headers[program_keys[0]], headers[program_keys[1]]);
    for (auto& [number, row] : games) {
        row.claims = {with_other_winner(row.claims[1]), with_other_winner(row.claims[0])};
        row.verdict = with_other_winner(row.verdict);
        row.is_swapped = !row.is_swapped;
        std::swap(row.seconds[0], row.seconds[1]);
    }
}

std::string with_other_winner(std::string result) {
    if (result.starts_with("B+") || result.starts_with("W+"))
        result[0] = result[0] == 'B' ? 'W' : 'B';
    return result;
}

Results parse_results(std::string_view text, std::string_view file_name) {
    Results results;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        try {
            add_line(results, line);
        } catch (const InputError& error) {
            throw InputError{"{}:{}: {}", file_name, number, error.what()};
        }
    }
    return results;
}

Results read_results(const std::filesystem::path& file) {
    return parse_results(read_text_file(file), file.string());
}

std::string format_headers(const Results& results) {
    std::string text;
    for (const auto& [key, value] : results.headers) text += fmt::format("# {}: {}\n", key, value);
    return text + "#\n#GAME\tRES_B\tRES_W\tRES_R\tALT\tDUP\tLEN\tTIME_B\tTIME_W\tCPU_B\tCPU_W\tERR"
                  "\tERR_MSG\n";
}

std::string format_row(const GameRow& row) {
    return fmt::format("{}\t{}\t{}\t{}\t{:d}\t{}\t{}\t{:.2f}\t{:.2f}\t0\t0\t{:d}\t{}\n", row.number,
                       printable(row.claims[0]), printable(row.claims[1]), printable(row.verdict),
                       row.is_swapped, row.duplicate_of, row.moves, row.seconds[0], row.seconds[1],
                       row.error.has_value(), printable(row.error.value_or("")));
}

} // namespace kosumi::match
