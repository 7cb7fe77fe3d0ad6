#include "review_log.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "table_file.hpp"

namespace kosumi::records {
namespace {

LoggedReview review_from(const TableFile::Row& row) {
    const std::optional<std::int64_t> played = parse_integer(row[2]);
    if (!played) throw InputError{"played must be a time, not {}", excerpt(row[2])};
    return {row[0],
            row[1],
            *played,
            integer_in_range("size", row[3], min_board_size, max_board_size),
            integer_in_range("moves", row[4], 1, max_game_moves),
            number_in_range("points_lost", row[5], 0, 1e9)};
}

TableFile review_table(const std::filesystem::path& data_folder) {
    static constexpr std::array<std::string_view, 6> columns{"player", "game",  "played",
                                                             "size",   "moves", "points_lost"};
    return {data_folder, "reviews", columns, review_from};
}

} // namespace

std::string review_key(const GameInfo& info) {
    return fmt::format("{}-{}", info.started, printable(info.id));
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
        rows.push_back({review.player, review.game, std::to_string(review.played),
                        std::to_string(review.size), std::to_string(review.moves),
                        fmt::format("{:.1f}", review.points_lost)});
    });
}

} // namespace kosumi::records
