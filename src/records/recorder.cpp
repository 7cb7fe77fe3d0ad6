#include "kosumi/records/recorder.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::records {
namespace {

/// A take-back of more moves than this keeps a backup of the line that it drops.
constexpr int longest_casual_take_back = 8;

} // namespace

Recorder::Recorder(Archive archive, std::string player, Referee referee,
                   std::function<void(const std::string&)> warn)
    : archive_{std::move(archive)}, player_{std::move(player)}, referee_{std::move(referee)},
      warn_{std::move(warn)} {}

void Recorder::before_engine_move(const Game& game, Color color, const std::string& level) {
    if (!is_current(game, color)) {
        if (std::optional<SavedGame> saved = find_saved(archive_, player_, game, color)) {
            resume(std::move(*saved));
        } else {
            begin(game, {.engine_color = color});
        }
    }
    if (current_->info.engine_color == opponent(color)) note_hint(game);
    current_->info.note_level(level);
    turn_to(game);
}

bool Recorder::is_current(const Game& game, Color engine_color) const {
    if (!current_) return false;
    const int shared = shared_moves(current_->game, game);
    const bool goes_on = shared == current_->game.move_count();
    if (current_->info.engine_color != engine_color && shared < identifying_moves) {
        // Players often swap colours, and open the next game on the same point.
        return goes_on && !was_replayed_;
    }
    return (goes_on && !known_lines_.empty()) || known_lines_.is_taken_back_to(game);
}

/// Kosumi is asked to move for the person.
void Recorder::note_hint(const Game& game) {
    if (current_->info.is_finished()) {
        // The finished game stays as it is. This line is an experiment of its own.
        begin(game, {});
        return;
    }
    current_->info.engine_color.reset();
    if (!has_person_moved_) remove_file();
}

void Recorder::turn_to(const Game& game) {
    const int dropped = current_->game.move_count() - shared_moves(current_->game, game);
    if (dropped > longest_casual_take_back) written_.clear();
    current_->game = game;
}

void Recorder::after_engine_move(const Game& game, bool may_be_last) {
    known_lines_.add_last_move(game);
    was_replayed_ = false;
    update(game, may_be_last);
}

void Recorder::after_other_move(const Game& game) {
    const Color mover = game.moves().back().color;
    if (game.move_count() == 1) was_replayed_ = true;
    // No move request follows the pass that ends a game, so the game must be identified here.
    const bool is_known_end =
        game.is_over() && (is_current(game, opponent(mover)) || resume_ended(game));
    if (!current_) return;
    const GameInfo& info = current_->info;
    const int length = current_->game.move_count();
    const bool is_next =
        game.move_count() == length + 1 && shared_moves(current_->game, game) == length;
    // Stones after a final result may be mere analysis. A move request will tell.
    const bool is_open = !info.is_finished() || info.ending == Ending::provisional;
    if (!(is_next || is_known_end) || !is_open || mover == info.engine_color) return;
    has_person_moved_ = true;
    turn_to(game);
    update(game, false);
}

bool Recorder::resume_ended(const Game& game) {
    const Color engine_color = game.to_move();
    std::optional<SavedGame> saved = find_saved(archive_, player_, game, engine_color);
    if (!saved || saved->info.is_finished() || saved->info.engine_color != engine_color ||
        shared_moves(saved->game, game) < game.move_count() - 1) {
        return false;
    }
    resume(std::move(*saved));
    return true;
}

void Recorder::update(const Game& game, bool may_be_last) {
    if (!current_) return;
    current_->game = game;
    if (const std::optional<Color> engine = current_->info.engine_color) {
        has_person_moved_ =
            has_person_moved_ || has_move_by(game, opponent(*engine), game.move_count());
    }
    if (game.is_over()) {
        set_result(Ending::count, result_text(referee_.count(game)));
    } else if (may_be_last && game.moves().back().move.is_pass()) {
        set_result(Ending::provisional, result_text(referee_.count(game)));
    } else {
        set_result(Ending::none, "");
    }
}

void Recorder::after_resignation(Color loser) {
    set_result(Ending::resignation, fmt::format("{}+R", color_letter(opponent(loser))));
}

void Recorder::note_strength(int strength) {
    if (current_) current_->info.strength = strength;
}

void Recorder::begin(const Game& game, GameInfo info) {
    abandon();
    info.player = player_;
    info.started = unix_milliseconds();
    current_.emplace(SavedGame{{}, std::move(info), game});
}

void Recorder::resume(SavedGame saved) {
    close();
    written_ = saved.text();
    has_person_moved_ = true;
    for (const Color color : both_colors) {
        if (saved.info.engine_color != opponent(color))
            known_lines_.add_moves_by(color, saved.game);
    }
    current_ = std::move(saved);
}

void Recorder::reopen(const Game& game) {
    if (!current_) return;
    turn_to(game);
    // The file is named after the first move, which may now change.
    if (game.moves().empty()) remove_file();
    set_result(Ending::none, "");
}

void Recorder::abandon() {
    if (current_ && !current_->info.is_finished()) {
        const std::optional<Color> engine = current_->info.engine_color;
        if (const auto margin =
                engine ? referee_.clear_win(current_->game, *engine) : std::nullopt) {
            set_result(Ending::estimate, result_text(*margin));
        }
    }
    close();
}

void Recorder::close() {
    if (current_ && current_->info.ending == Ending::provisional) {
        current_->info.ending = Ending::count;
        save();
    }
    current_.reset();
    known_lines_ = {};
    written_.clear();
    has_person_moved_ = false;
    was_replayed_ = false;
}

void Recorder::set_result(Ending ending, std::string result) {
    if (!current_) return;
    current_->info.ending = ending;
    current_->info.result = std::move(result);
    current_->info.changed = unix_milliseconds();
    save();
}

void Recorder::remove_file() {
    std::error_code ignored;
    std::filesystem::remove(current_->path, ignored);
    current_->path.clear();
}

void Recorder::save() {
    SavedGame& saved = *current_;
    const bool is_self_play =
        !saved.info.engine_color && !has_person_moved_ && saved.info.seats[Color::black].empty();
    if (is_self_play || (saved.path.empty() && saved.game.moves().empty())) return;
    if (saved.path.empty()) saved.path = archive_.new_path(saved.game, saved.info.started);
    try {
        keep_outside_changes(saved);
        std::string text = saved.text();
        archive_.write(saved.path, text);
        written_ = std::move(text);
    } catch (const InputError& error) {
        if (!has_warned_)
            warn_(fmt::format("Warning: the game is not being saved. {}", error.what()));
        has_warned_ = true;
    }
}

void Recorder::keep_outside_changes(SavedGame& saved) {
    std::error_code error;
    if (!std::filesystem::exists(saved.path, error)) return;
    const std::string found = read_file(saved.path);
    if (found == written_) return;
    archive_.write(fmt::format("{}.{}.bak", saved.path.string(), unix_milliseconds()), found);
    written_ = found;
    try {
        const sgf::Record record = sgf::parse_record(found);
        const GameInfo corrected = info_of(record);
        saved.info.is_forgotten = corrected.is_forgotten;
        const bool has_same_stones =
            sgf::to_game(record).board().hash() == saved.game.board().hash();
        if (corrected.ending == Ending::settled && has_same_stones) {
            saved.info.ending = corrected.ending;
            saved.info.result = corrected.result;
        }
    } catch (const InputError&) {
        // Whatever the file held is in the backup.
    }
}

} // namespace kosumi::records
