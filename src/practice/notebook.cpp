#include "kosumi/practice/notebook.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/records/known_players.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/records/review_log.hpp"
#include "kosumi/records/table_file.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/calendar.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <set>

namespace kosumi::practice {
namespace {

using records::TableFile;

constexpr std::string_view never_due = "learnt";

/// The position before a move, with as much history as a ko and the network need.
Game position_before(const Game& game, int index) {
    constexpr int moves_kept = 3;
    const int first = std::max(0, index - moves_kept);
    Setup setup = explain::game_after(game, first).flattened();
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
    if (const auto day = parse_day(text)) return format_day(*day);
    throw InputError{"{} must be a day with the year first, such as 2026-12-31, not {}", what,
                     excerpt(text)};
}

/// Release 1.6.0 wrote years such as 58955, for a game whose time was damaged.
bool is_unknown_day(std::string_view text) {
    const std::string_view year = text.substr(0, text.find('-', 1));
    return text.empty() || text == "?" ||
           (text.size() == year.size() + 6 && parse_integer(year) &&
            (year.size() > 4 || year.starts_with('-')));
}

Exercise exercise_from(const TableFile::Row& row) {
    const sgf::Record record = sgf::parse_record(row[8]);
    Game position = sgf::to_game(record);
    const auto move_field = [&](const std::string& text) {
        const std::optional<Move> move = parse_move(text, position.size());
        if (!move || !(move->is_pass() || position.board().is_empty(move->point())))
            throw InputError{"{} is no move in this position", excerpt(text)};
        return *move;
    };
    const Move played = move_field(row[3]);
    const Move better = move_field(row[4]);
    const std::string loss{record.property("KPL")};
    return {row[0],
            is_unknown_day(row[1]) ? "" : day_field("day", row[1]),
            integer_in_range("move", row[2], 1, max_game_moves),
            std::move(position),
            played,
            better,
            lower_case(row[5]) == never_due ? "" : day_field("due", row[5]),
            integer_in_range("misses", row[6], 0, 1'000'000),
            integer_in_range("streak", row[7], 0, 1'000'000),
            printable(record.property("SO")),
            loss.empty() ? std::nullopt : std::optional{integer_in_range("KPL", loss, 0, 2000)}};
}

TableFile::Row row_of(const Exercise& exercise) {
    const std::string loss = exercise.points_lost ? std::to_string(*exercise.points_lost) : "";
    std::string position =
        sgf::write_game(exercise.position, {{"SO", exercise.source}, {"KPL", loss}});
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
    return {folder, "practice", columns,
            [](const TableFile::Row& row) { return row_of(exercise_from(row)); }};
}

std::vector<Exercise> exercises_from(const std::vector<TableFile::Row>& rows) {
    std::vector<Exercise> exercises;
    exercises.reserve(rows.size());
    for (const TableFile::Row& row : rows) exercises.push_back(exercise_from(row));
    return exercises;
}

void change_exercises(const std::filesystem::path& folder,
                      const std::function<void(std::vector<Exercise>&)>& edit) {
    practice_table(folder).change([&](std::vector<TableFile::Row>& rows) {
        std::vector<Exercise> exercises = exercises_from(rows);
        edit(exercises);
        rows.clear();
        for (const Exercise& exercise : exercises) rows.push_back(row_of(exercise));
    });
}

/// The exercise on the list that is the same as this one, which is first added if there is none.
Exercise& listed(std::vector<Exercise>& exercises, const Exercise& exercise) {
    for (Exercise& known : exercises) {
        if (known.is_same(exercise)) return known;
    }
    return exercises.emplace_back(exercise);
}

/// The later this day, the sooner an exercise is set. A game from a file is as fresh as its review,
/// however long ago it was played.
const std::string& freshness(const Exercise& exercise) {
    return exercise.source.empty() ? exercise.day : exercise.due;
}

} // namespace

void Notebook::add_mistakes(const review::ReviewedGame& subject,
                            std::span<const review::Mistake> mistakes) const {
    const std::int64_t now = unix_milliseconds();
    const std::string day = subject.when_played(now).second;
    const bool is_saved = subject.saved_info() && subject.source.is_saved_in(folder_);
    std::vector<Exercise> found;
    for (const review::Mistake& mistake : mistakes) {
        found.push_back({.player = player_,
                         .day = day,
                         .move_number = subject.number_of(mistake),
                         .position = position_before(subject.game, mistake.index),
                         .played = mistake.played.move,
                         .better = mistake.better_line.front(),
                         .due = day_of(now),
                         .source = is_saved ? "" : subject.source.short_name(),
                         .points_lost = mistake.points_lost});
    }
    change_exercises(folder_, [&](std::vector<Exercise>& exercises) {
        for (const Exercise& exercise : found) {
            Exercise& known = listed(exercises, exercise);
            if (known.move_number != exercise.move_number || known.played != exercise.played)
                continue;
            known.day = exercise.day;
            known.source = exercise.source;
            known.points_lost = exercise.points_lost;
        }
    });
}

void Notebook::add_review(const review::ReviewedGame& subject, const review::Review& review,
                          Color color) const {
    const std::vector<review::PhaseLoss> phases = review::phase_losses(subject, review, color);
    if (phases.empty()) return;
    add_mistakes(subject, review::mistakes_of(review, color));
    const std::int64_t played = subject.when_played(unix_milliseconds()).first;
    const std::optional<records::GameInfo> info = subject.saved_info();
    records::log_review(folder_,
                        {player_,
                         info ? records::review_key(*info)
                              : fmt::format("{:016x}", records::line_hashes(subject.game).back()),
                         played, subject.game.size(), phases.back().moves, phases.back().points});
}

std::vector<std::filesystem::path> Notebook::unreviewed_games() const {
    std::set<std::string> reviewed;
    for (const records::LoggedReview& review : records::logged_reviews(folder_)) {
        if (records::is_same_player(review.player, player_)) reviewed.insert(review.game);
    }
    std::vector<std::filesystem::path> paths;
    for (const records::Entry& game :
         records::Archive{folder_}.recent_games_of(player_, std::nullopt)) {
        if (game.info.outcome() != records::Outcome::none &&
            game.move_count >= review::fewest_moves_to_learn_from &&
            !reviewed.contains(records::review_key(game.info))) {
            paths.push_back(game.path);
        }
    }
    return paths;
}

std::vector<Exercise> Notebook::exercises() const {
    std::vector<TableFile::Row> rows = practice_table(folder_).read();
    // A row that names no player is kept for everyone, since otherwise nobody would be set it.
    std::erase_if(rows, [&](const TableFile::Row& row) {
        return !row[0].empty() && !records::is_same_player(row[0], player_);
    });
    return exercises_from(rows);
}

std::string Notebook::other_players_line() const {
    std::vector<std::string> names = records::known_players(folder_);
    for (const TableFile::Row& row : practice_table(folder_).read()) names.push_back(row[0]);
    const std::string text = records::unknown_player_text(player_, names);
    return text.empty() ? "" : text + '\n';
}

std::vector<Exercise> Notebook::due_exercises(std::int64_t now) const {
    std::vector<Exercise> due = exercises();
    const std::string today = day_of(now);
    std::erase_if(due, [&](const Exercise& one) { return one.due.empty() || one.due > today; });
    std::reverse(due.begin(), due.end());
    std::stable_sort(due.begin(), due.end(), [](const Exercise& left, const Exercise& right) {
        return std::pair{left.misses > 0, freshness(left)} >
               std::pair{right.misses > 0, freshness(right)};
    });
    return due;
}

void Notebook::save(const Exercise& exercise) const {
    change_exercises(
        folder_, [&](std::vector<Exercise>& exercises) { listed(exercises, exercise) = exercise; });
}

std::string Notebook::outlook(std::int64_t now) const {
    const std::vector<Exercise> all = exercises();
    std::map<std::string, int> waiting;
    for (const Exercise& exercise : all) {
        if (!exercise.due.empty()) ++waiting[std::max(exercise.due, day_of(now))];
    }
    if (waiting.empty()) {
        return fmt::format("{}{} Those come from your own games:\n"
                           "  kosumi play                 play Kosumi here, or play it in a GUI\n"
                           "  kosumi practice GAME.sgf    use a game that you played elsewhere",
                           all.empty() ? other_players_line() : "",
                           all.empty() ? fmt::format("{} has no mistakes to practise yet.", player_)
                                       : "No mistakes are left to practise.");
    }
    const auto& [day, count] = *waiting.begin();
    if (day == day_of(now))
        return fmt::format("Still waiting today: {}.", count_of(count, "problem"));
    return fmt::format(
        "That is all for today. Come back on {} for {}, or play a game for new ones.", day,
        count_of(count, "problem"));
}

bool keep_review(const review::ReviewedGame& subject, const review::Review& review,
                 std::span<const Color> colors, const records::Settings& settings) {
    // Everyone who plays on this computer has a notebook. The player of a game that was saved
    // elsewhere is a stranger.
    const std::optional<records::GameInfo> info = subject.saved_info();
    const std::string player = info && subject.source.is_saved_in(settings.data_folder)
                                   ? records::player_of(*info)
                                   : settings.player;
    const std::optional<Color> own = review::own_color(subject, player);
    if (settings.recording == records::Recording::never || !own || player.empty() ||
        subject.game.move_count() < review::fewest_moves_to_learn_from ||
        std::find(colors.begin(), colors.end(), *own) == colors.end()) {
        return false;
    }
    Notebook{settings.data_folder, player}.add_review(subject, review, *own);
    return true;
}

} // namespace kosumi::practice
