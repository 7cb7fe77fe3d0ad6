#include "study_store.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/explain/move_judge.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/support/drafts.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::review {
namespace {

/// It is part of each file's name too, so no release overwrites the files of another format.
constexpr std::string_view study_format = "kosumi-study 1";
constexpr std::string_view study_extension = ".study";
constexpr int largest_stored = 1'000'000'000;

int hundredths(double value) {
    return static_cast<int>(
        std::lround(std::clamp<double>(100 * value, -largest_stored, largest_stored)));
}

class NumberReader {
public:
    explicit NumberReader(std::span<const int> numbers) : rest_{numbers} {}

    bool has_more() const { return !rest_.empty(); }
    int next(int lowest, int highest) {
        if (rest_.empty() || rest_.front() < lowest || rest_.front() > highest)
            throw InputError{"a stored review is damaged"};
        const int number = rest_.front();
        rest_ = rest_.subspan(1);
        return number;
    }
    double next_fraction() { return next(-largest_stored, largest_stored) / 100.0; }
    /// A count, and then that many moves, each a pass or a point of the board.
    std::vector<Move> next_moves(const Board& board, int fewest) {
        std::vector<Move> moves(next(fewest, max_board_area));
        for (Move& move : moves) {
            move = Point::from_index(next(0, Point::grid_size - 1));
            if (!move.is_pass() && !board.contains(move.point()))
                throw InputError{"a stored review is damaged"};
        }
        return moves;
    }

private:
    std::span<const int> rest_;
};

std::vector<int> numbers_of(const GameStudy& study) {
    std::vector<int> numbers{study.rank.moves};
    for (const double value : study.rank.log_likelihood) numbers.push_back(hundredths(value));
    for (const double points : study.points_lost) numbers.push_back(hundredths(points));
    for (const auto& [kind, index, points] : study.lapses)
        numbers.insert(numbers.end(), {static_cast<int>(kind), index, hundredths(points)});
    return numbers;
}

GameStudy study_from(NumberReader numbers, const Game& game) {
    GameStudy study{.points_lost = std::vector<double>(game.moves().size())};
    study.rank.moves = numbers.next(0, game.move_count());
    for (double& value : study.rank.log_likelihood) value = numbers.next_fraction();
    for (double& points : study.points_lost) points = numbers.next_fraction();
    while (numbers.has_more()) {
        Lapse& lapse = study.lapses.emplace_back();
        lapse.kind =
            static_cast<Weakness>(numbers.next(0, static_cast<int>(all_weaknesses.back())));
        lapse.index = numbers.next(0, game.move_count() - 1);
        lapse.points = numbers.next_fraction();
    }
    return study;
}

std::vector<int> numbers_of(const std::optional<Lesson>& lesson) {
    if (!lesson) return {};
    std::vector<int> numbers{static_cast<int>(lesson->diagnosis.fault), lesson->mistake.points_lost,
                             lesson->diagnosis.stones.size()};
    for (const Point stone : lesson->diagnosis.stones) numbers.push_back(stone.index());
    for (const auto* line : {&lesson->mistake.better_line, &lesson->mistake.played_line}) {
        numbers.push_back(static_cast<int>(line->size()));
        for (const Move move : *line) numbers.push_back(move.point().index());
    }
    return numbers;
}

std::optional<Lesson> lesson_from(NumberReader numbers, const Game& game, int index) {
    if (!numbers.has_more()) return std::nullopt;
    Lesson lesson{.mistake = {.index = index, .played = game.moves().at(index)}};
    lesson.diagnosis.fault = static_cast<Fault>(numbers.next(0, static_cast<int>(Fault::passed)));
    lesson.mistake.points_lost = numbers.next(0, largest_stored);
    for (const Move stone : numbers.next_moves(game.board(), 0))
        lesson.diagnosis.stones.insert(stone.point());
    lesson.mistake.better_line = numbers.next_moves(game.board(), 1);
    lesson.mistake.played_line = numbers.next_moves(game.board(), 1);
    return lesson;
}

std::string key_of(const StudiedGame& studied, std::string_view signature) {
    const Game& game = studied.subject.game;
    const ByColor<int>& prisoners = game.setup().prisoners;
    return fmt::format("game {:016x} {} komi {} handicap {} prisoners {} {} rules {} by {}",
                       records::line_hashes(game).back(), color_name(studied.color), game.komi(),
                       game.handicap(), prisoners[Color::black], prisoners[Color::white],
                       exact_rules_text(game.rules()), signature);
}

std::string stored_text(std::string_view key, std::span<const int> numbers) {
    return sealed(
        fmt::format("{}\n{}\n{}\n{}\n", study_format, key, fmt::join(numbers, " "), blank_seal),
        study_format);
}

/// Throws an InputError unless the text is exactly what was written for this key.
std::vector<int> stored_numbers(std::string_view key, std::string_view text) {
    const std::vector<std::string_view> lines = split_lines(text);
    std::vector<int> numbers;
    for (const std::string_view word : split_words(lines.size() > 2 ? lines[2] : ""))
        numbers.push_back(
            integer_in_range("a stored number", word, -largest_stored, largest_stored));
    if (stored_text(key, numbers) != text) throw InputError{"a stored review is damaged"};
    return numbers;
}

std::string file_name_for(std::string_view key) {
    std::uint64_t hash = 0;
    for (const unsigned char byte : fmt::format("{} {}", study_format, key))
        hash = mix_bits(hash + byte);
    return fmt::format("{:016x}{}", hash, study_extension);
}

} // namespace

StudyStore::StudyStore(const std::filesystem::path& data_folder) {
    if (data_folder.empty()) return;
    folder_ = data_folder / "studies";
    // If this fails, so does the first write, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    remove_abandoned_drafts(
        folder_, [](const std::string& name) { return name.ends_with(study_extension); });
}

template <typename Decode>
auto StudyStore::remembered(const std::string& key, const std::function<Numbers()>& work,
                            const Decode& decode) {
    // A fresh answer is decoded too, so that it is rounded exactly as a remembered one is.
    if (folder_.empty()) return decode(NumberReader{work()});
    const std::filesystem::path file = folder_ / file_name_for(key);
    try {
        return decode(NumberReader{stored_numbers(key, read_file(file))});
    } catch (const InputError&) {
        // It is missing or damaged, and nothing is lost by working it out again.
    }
    const Numbers numbers = work();
    try {
        write_file_atomically(file, stored_text(key, numbers));
    } catch (const InputError& error) {
        const std::scoped_lock guard{lock_};
        failure_ = error.what();
    }
    return decode(NumberReader{numbers});
}

GameStudy StudyStore::study(const StudiedGame& game, std::string_view signature,
                            const std::function<GameStudy()>& work) {
    return remembered(
        key_of(game, signature), [&] { return numbers_of(work()); },
        [&](NumberReader numbers) { return study_from(numbers, game.subject.game); });
}

std::optional<Lesson> StudyStore::lesson(const StudiedGame& game, std::string_view signature,
                                         const Lapse& lapse,
                                         const std::function<std::optional<Lesson>()>& work) {
    return remembered(
        fmt::format("{} move {} kind {}", key_of(game, signature), lapse.index,
                    static_cast<int>(lapse.kind)),
        [&] { return numbers_of(work()); },
        [&](NumberReader numbers) { return lesson_from(numbers, game.subject.game, lapse.index); });
}

std::string StudyStore::failure() const {
    const std::scoped_lock guard{lock_};
    return failure_;
}

} // namespace kosumi::review
