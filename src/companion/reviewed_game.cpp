#include "reviewed_game.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/sgf/annotation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"

#include <cmath>
#include <utility>

namespace kosumi::companion {
namespace {

std::filesystem::path latest_game(const Settings& settings) {
    const records::Archive archive{settings.data_folder};
    const std::vector<records::Entry> games = archive.games_of(settings.player);
    if (games.empty()) {
        throw InputError{"{} has no saved game in {}; name an SGF file, or play a game first",
                         settings.player, printable(archive.folder().string())};
    }
    return games.front().path;
}

std::string loss_text(const Mistake& mistake) {
    const Move better = mistake.better_line.front();
    return fmt::format("{} lost about {}. Better was {}.",
                       mistake.played.move.is_pass() ? "The pass" : to_string(mistake.played.move),
                       count_of(std::lround(mistake.points_lost), "point"),
                       better.is_pass() ? "a pass" : to_string(better));
}

} // namespace

ReviewedGame load_for_review(const std::optional<std::filesystem::path>& file,
                             const Settings& settings) {
    const std::filesystem::path path = file ? *file : latest_game(settings);
    std::string bytes = read_file(path);
    try {
        sgf::Record record = sgf::parse_record(bytes);
        // Such as the removal of dead stones, which would start the game anew.
        std::erase_if(record.edits, [&](const sgf::Edit& edit) {
            return edit.moves_before == std::ssize(record.moves);
        });
        Game game = sgf::to_game(record, settings.rules, settings.komi.value_or(default_komi));
        if (game.moves().empty()) throw InputError{"there are no moves to review"};
        return {path, std::move(bytes), std::move(record), std::move(game)};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", printable(path.string()), error.what()};
    }
}

std::vector<Color> colors_to_review(const sgf::Record& record, std::string_view player) {
    if (const auto engine_color = parse_color(record.property("KSC")))
        return {opponent(*engine_color)};
    const auto is_player = [&](std::string_view property) {
        return records::is_same_player(trim(record.property(property)), player);
    };
    if (is_player("PB") != is_player("PW")) return {is_player("PB") ? Color::black : Color::white};
    return {both_colors.begin(), both_colors.end()};
}

std::string mistakes_text(const ReviewedGame& subject, const Review& review, Color color) {
    std::string lines;
    for (const Mistake& mistake : review.mistakes) {
        if (mistake.played.color != color) continue;
        lines += fmt::format("  Move {}: {}\n", subject.number_of(mistake), loss_text(mistake));
    }
    if (lines.empty())
        return fmt::format("Kosumi finds no move by {} that lost a point.\n", color_name(color));
    return fmt::format("{}'s costliest moves:\n{}", color_name(color), lines);
}

std::string annotated_game(const ReviewedGame& subject, const Review& review) {
    std::map<int, sgf::Note> notes;
    int number = subject.skipped_moves();
    for (const auto& [win_rate, lead] : review.outlooks) {
        // Sabaki draws its graphs from these two.
        notes[number++].values = {{"SBKV", fmt::format("{:.1f}", 100 * win_rate)},
                                  {"SBKS", fmt::format("{:.1f}", lead)}};
    }
    for (const Mistake& mistake : review.mistakes) {
        sgf::Note& note = notes[subject.number_of(mistake)];
        note.is_bad_move = true;
        note.signature = "Kosumi: ";
        note.comment = note.signature + loss_text(mistake);
        note.labels = {{mistake.played.move, "?"}, {mistake.better_line.front(), "A"}};
        note.alternative_comment = "Kosumi: better than the game, and how play might go on.";
        Color color = mistake.played.color;
        for (const Move move : mistake.better_line) {
            note.alternative.push_back({std::exchange(color, opponent(color)), move});
        }
    }
    const std::string text = sgf::annotate(subject.bytes, notes);
    // A copy among the saved games must not count as a second game.
    const bool is_saved = !subject.record.property("KSV").empty();
    return is_saved ? sgf::with_root_properties(text, {{"KSV", ""}}) : text;
}

} // namespace kosumi::companion
