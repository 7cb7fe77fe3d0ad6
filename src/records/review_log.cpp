#include "kosumi/records/review_log.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/table_file.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <cmath>

namespace kosumi::records {
namespace {

/// Turns a decimal comma into a point. One that may separate thousands, as in 1,250, stays.
std::string with_decimal_point(std::string number) {
    const std::size_t comma = number.find(',');
    if (comma != std::string::npos && number.size() - comma != 4) number[comma] = '.';
    return number;
}

/// A spreadsheet saves a time in milliseconds as 1.79829E+12, which may be over an hour off and so
/// put games out of order. A saved game's key still has the time at which it began.
std::int64_t time_played(const TableFile::Row& row) {
    if (const std::optional<std::int64_t> exact = parse_integer(row[2])) return *exact;
    const std::optional<double> rounded = parse_number(with_decimal_point(row[2]));
    if (!rounded || std::abs(*rounded) > 1e18)
        throw InputError{"played must be a time in milliseconds, not {}", excerpt(row[2])};
    const std::vector<std::string_view> key = split(row[1], '-');
    const std::optional<std::int64_t> began = key.size() > 1 ? parse_integer(key[0]) : std::nullopt;
    return began.value_or(std::llround(*rounded));
}

LoggedReview review_from(const TableFile::Row& row) {
    return {row[0],
            row[1],
            time_played(row),
            board_size_from("size", row[3]),
            integer_in_range("moves", row[4], 1, max_game_moves),
            number_in_range("points_lost", with_decimal_point(row[5]), 0, 1e9)};
}

TableFile::Row review_row(const LoggedReview& review) {
    return {review.player,
            review.game,
            std::to_string(review.played),
            short_text(review.size),
            std::to_string(review.moves),
            fmt::format("{:.1f}", review.points_lost)};
}

TableFile review_table(const std::filesystem::path& data_folder) {
    static constexpr std::array<std::string_view, 6> columns{"player", "game",  "played",
                                                             "size",   "moves", "points_lost"};
    return {data_folder, "reviews", columns,
            [](const TableFile::Row& row) { return review_row(review_from(row)); }};
}

} // namespace

std::string review_key(const GameInfo& info) {
    return fmt::format("{}-{}", info.started, trim(printable(info.id)));
}

std::vector<LoggedReview> logged_reviews(const std::filesystem::path& data_folder) {
    std::vector<LoggedReview> reviews;
    for (const TableFile::Row& row : review_table(data_folder).read())
        reviews.push_back(review_from(row));
    std::stable_sort(reviews.begin(), reviews.end(), [](const auto& left, const auto& right) {
        return left.played < right.played;
    });
    return reviews;
}

void log_review(const std::filesystem::path& data_folder, const LoggedReview& review) {
    review_table(data_folder).change([&](std::vector<TableFile::Row>& rows) {
        std::erase_if(rows, [&](const TableFile::Row& row) {
            return row[1] == review.game && is_same_player(row[0], review.player);
        });
        rows.push_back(review_row(review));
    });
}

} // namespace kosumi::records
