#include "notebook.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "records/review_log.hpp"
#include "records/table_file.hpp"
#include "review_text.hpp"

namespace kosumi::companion {
namespace {

using records::TableFile;

constexpr std::string_view never_due = "learnt";

/// The position before a move, with as much history as a ko and the network need.
Game position_before(const Game& game, int index) {
    constexpr int moves_kept = 3;
    const int first = std::max(0, index - moves_kept);
    Setup setup = game_after(game, first).flattened();
    setup.first_player = game.moves()[first].color;
    Game position{setup, game.rules(), game.komi()};
    for (int place = first; place <= index; ++place) {
        const auto [color, move] = game.moves()[place];
        const bool is_legal = (color == position.to_move() ||
                               position.replay(opponent(color), Move::pass()) == MoveResult::ok) &&
                              (place == index || position.replay(color, move) == MoveResult::ok);
        if (!is_legal) throw std::logic_error{"replay"};
    }
    return position;
}

std::string day_field(std::string_view what, const std::string& text) {
    const std::vector<std::string_view> parts = split(text, '-');
    if (text.size() != 10 || parts.size() != 3 || parts[0].size() != 4 || parts[1].size() != 2 ||
        text.find_first_not_of("0123456789-") != std::string::npos) {
        throw InputError{"{} must be a day such as 2026-12-31, not {}", what, excerpt(text)};
    }
    return text;
}

Exercise exercise_from(const TableFile::Row& row) {
    Game position = sgf::to_game(sgf::parse_record(row[8]));
    const auto move_field = [&](const std::string& text) {
        const std::optional<Move> move = parse_move(text, position.size());
        if (!move || !(move->is_pass() || position.board().is_empty(move->point())))
            throw InputError{"{} is no move in this position", excerpt(text)};
        return *move;
    };
    const Move played = move_field(row[3]);
    const Move better = move_field(row[4]);
    return {row[0],
            day_field("day", row[1]),
            integer_in_range("move", row[2], 1, max_game_moves),
            std::move(position),
            played,
            better,
            row[5] == never_due ? "" : day_field("due", row[5]),
            integer_in_range("misses", row[6], 0, 1'000'000),
            integer_in_range("streak", row[7], 0, 1'000'000)};
}

TableFile::Row row_of(const Exercise& exercise) {
    std::string position = sgf::write_game(exercise.position);
    std::erase(position, '\n');
    return {exercise.player,
            exercise.day,
            std::to_string(exercise.move_number),
            to_string(exercise.played),
            to_string(exercise.better),
            exercise.due.empty() ? std::string{never_due} : exercise.due,
            std::to_string(exercise.misses),
            std::to_string(exercise.streak),
            position};
}

TableFile practice_table(const std::filesystem::path& folder) {
    static constexpr std::array<std::string_view, 9> columns{
        "player", "day", "move", "played", "better", "due", "misses", "streak", "position"};
    return {folder, "practice", columns, exercise_from};
}

TableFile::Row* find_row(std::vector<TableFile::Row>& rows, const Exercise& exercise) {
    for (TableFile::Row& row : rows) {
        if (exercise_from(row).is_same(exercise)) return &row;
    }
    return nullptr;
}

} // namespace

void Notebook::add_review(const ReviewedGame& subject, const Review& review, Color color) const {
    const std::vector<PhaseLoss> phases = phase_losses(subject, review, color);
    if (phases.empty()) return;
    const std::int64_t now = unix_milliseconds();
    const std::optional<records::GameInfo> info = subject.saved_info();
    const std::int64_t played = info ? info->changed : now;
    practice_table(folder_).change([&](std::vector<TableFile::Row>& rows) {
        for (const Mistake& mistake : mistakes_of(review, color)) {
            const Exercise exercise{.player = player_,
                                    .day = day_of(played),
                                    .move_number = subject.number_of(mistake),
                                    .position = position_before(subject.game, mistake.index),
                                    .played = mistake.played.move,
                                    .better = mistake.better_line.front(),
                                    .due = day_of(now)};
            if (find_row(rows, exercise) == nullptr) rows.push_back(row_of(exercise));
        }
    });
    records::log_review(folder_,
                        {player_,
                         info ? records::review_key(*info)
                              : fmt::format("{:016x}", records::line_hashes(subject.game).back()),
                         played, subject.game.size(), phases.back().moves, phases.back().points});
}

std::vector<std::filesystem::path> Notebook::unreviewed_games() const {
    const std::vector<records::LoggedReview> reviews = records::logged_reviews(folder_);
    std::vector<std::filesystem::path> paths;
    for (const records::Entry& game :
         records::Archive{folder_}.recent_games_of(player_, std::nullopt)) {
        const std::string key = records::review_key(game.info);
        const auto is_its = [&](const records::LoggedReview& review) { return review.game == key; };
        if (game.info.outcome() != records::Outcome::none &&
            game.move_count >= fewest_moves_to_learn_from &&
            std::none_of(reviews.begin(), reviews.end(), is_its)) {
            paths.push_back(game.path);
        }
    }
    return paths;
}

std::vector<Exercise> Notebook::exercises() const {
    std::vector<Exercise> own;
    for (const TableFile::Row& row : practice_table(folder_).read()) {
        if (records::is_same_player(row[0], player_)) own.push_back(exercise_from(row));
    }
    return own;
}

std::vector<Exercise> Notebook::due_exercises(std::int64_t now) const {
    std::vector<Exercise> due = exercises();
    const std::string today = day_of(now);
    std::erase_if(due, [&](const Exercise& one) { return one.due.empty() || one.due > today; });
    std::reverse(due.begin(), due.end());
    std::stable_sort(due.begin(), due.end(), [](const Exercise& left, const Exercise& right) {
        return std::pair{left.misses > 0, left.day} > std::pair{right.misses > 0, right.day};
    });
    return due;
}

void Notebook::save(const Exercise& exercise) const {
    practice_table(folder_).change([&](std::vector<TableFile::Row>& rows) {
        TableFile::Row* const row = find_row(rows, exercise);
        (row != nullptr ? *row : rows.emplace_back()) = row_of(exercise);
    });
}

std::string Notebook::outlook(std::int64_t now) const {
    const std::vector<Exercise> all = exercises();
    std::map<std::string, int> waiting;
    for (const Exercise& exercise : all) {
        if (!exercise.due.empty()) ++waiting[std::max(exercise.due, day_of(now))];
    }
    if (waiting.empty()) {
        return fmt::format("{} Problems come from your own games:\n"
                           "  kosumi play                 play Kosumi here, or play it in a GUI\n"
                           "  kosumi practice GAME.sgf    use a game that you played elsewhere",
                           all.empty() ? fmt::format("{} has nothing to practise yet.", player_)
                                       : "Nothing is left to practise.");
    }
    const auto& [day, count] = *waiting.begin();
    if (day == day_of(now))
        return fmt::format("Still waiting today: {}.", count_of(count, "problem"));
    return fmt::format(
        "That is all for today. Come back on {} for {}, or play a game for new ones.", day,
        count_of(count, "problem"));
}

bool keep_review(const ReviewedGame& subject, const Review& review, std::span<const Color> colors,
                 const Settings& settings) {
    const std::optional<Color> own = own_color(subject, settings.player);
    if (settings.recording == Recording::never || !own ||
        subject.game.move_count() < fewest_moves_to_learn_from ||
        std::find(colors.begin(), colors.end(), *own) == colors.end()) {
        return false;
    }
    const std::optional<records::GameInfo> info = subject.saved_info();
    Notebook{settings.data_folder, info ? printable(info->player) : settings.player}.add_review(
        subject, review, *own);
    return true;
}

} // namespace kosumi::companion
