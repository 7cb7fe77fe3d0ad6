#include "kosumi/records/recorder.hpp"

#include "abandoned_games.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <utility>

namespace kosumi::records {
namespace {

bool is_rengo(const GameInfo& info) {
    return !info.seats[Color::black].empty();
}

std::string new_game_id() {
    return fmt::format("{:016x}", random_seed());
}

} // namespace

Recorder::Recorder(Archive archive, std::string player, ResultSource results,
                   std::function<void(const std::string&)> warn)
    : archive_{std::move(archive)}, player_{std::move(player)}, results_{std::move(results)},
      saver_{std::move(warn)} {}

std::filesystem::path Recorder::saved_path() const {
    return file_ && !is_save_due_ ? file_->latest_path() : std::filesystem::path{};
}

void Recorder::before_engine_move(const Game& game, Color color, const std::string& level) {
    recognise_late(game, color);
    if (!is_current(game, color)) {
        if (std::optional<SavedGame> saved = find_saved(archive_, player_, game, color)) {
            resume(std::move(*saved));
        } else {
            start(game, {.engine_color = color});
        }
    }
    if (current_->info.engine_color == opponent(color)) note_hint(game);
    if (!is_rengo(current_->info)) current_->info.note_level(level, game.size());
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
    return (goes_on && (was_announced_ || !known_lines_.empty())) ||
           known_lines_.is_taken_back_to(game);
}

/// Someone who studies an old game from its start may ask for a move, get the old one, and step on.
/// What was saved as a new game then turns out to be the old one's beginning.
void Recorder::recognise_late(const Game& game, Color engine_color) {
    if (!current_ || current_->info.is_finished() || file_->has_result()) return;
    const int length = current_->game.move_count();
    const bool has_jumped = game.move_count() > length + 1;
    if (!has_jumped || shared_moves(current_->game, game) < length) return;
    std::optional<SavedGame> saved = find_saved(archive_, player_, game, engine_color);
    if (!saved || saved->info.is_same_game(current_->info) ||
        shared_moves(saved->game, game) <= length + 1) {
        return;
    }
    discard_file();
    resume(std::move(*saved));
}

/// Kosumi is asked to move for the person.
void Recorder::note_hint(const Game& game) {
    if (current_->info.is_finished() || file_->has_result()) {
        // The finished game stays as it is. This line is an experiment of its own.
        start(game, {});
        return;
    }
    current_->info.engine_color.reset();
    if (!has_person_moved_) discard_file();
}

void Recorder::turn_to(const Game& game) {
    // Only playing on from Kosumi's pass shows that the game did not end there.
    if (shared_moves(current_->game, game) < current_->game.move_count()) {
        confirm_result();
        // A GUI also goes back to have Kosumi choose its last move again.
        const std::span undone = std::span{current_->game.moves()}.subspan(
            std::max(0, shared_moves(current_->game, game)));
        const auto is_persons = [&](const PlayedMove& move) {
            return move.color != current_->info.engine_color;
        };
        if (!current_->info.is_finished() && std::any_of(undone.begin(), undone.end(), is_persons))
            ++current_->info.take_backs;
    }
    // A result that is still unwritten must not be lost to the moves that come after it.
    const bool is_final =
        current_->info.is_finished() && current_->info.ending != Ending::provisional;
    if (is_final && std::exchange(is_save_due_, false)) saver_.save_later(*current_, *file_);
    current_->game = game;
}

void Recorder::after_engine_move(const Game& game, bool may_be_last) {
    known_lines_.add_last_move(game);
    was_replayed_ = false;
    update(game, may_be_last);
}

void Recorder::after_other_move(const Game& game) {
    const Color mover = game.moves().back().color;
    if (game.move_count() == 1 && current_ && !current_->game.moves().empty()) was_replayed_ = true;
    // No move request follows the pass that ends a game, so the game must be identified here.
    if (game.is_over()) recognise_late(game, opponent(mover));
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
        set_result(Ending::count, result_text(results_.count(game)));
    } else if (game.is_in_cycle()) {
        // Either side may still give way.
        set_result(Ending::provisional, std::string{no_result});
    } else if (may_be_last && game.moves().back().move.is_pass()) {
        set_result(Ending::provisional, result_text(results_.count(game)));
    } else {
        set_result(Ending::none, "");
    }
}

void Recorder::after_resignation(Color loser) {
    set_result(Ending::resignation, fmt::format("{}+R", color_letter(opponent(loser))));
}

void Recorder::after_timeout(Color loser) {
    set_result(Ending::resignation, fmt::format("{}+T", color_letter(opponent(loser))));
}

void Recorder::count_hint(const Game& game) {
    if (!current_ || current_->info.is_finished() || current_->game.setup() != game.setup() ||
        current_->game.moves() != game.moves()) {
        return;
    }
    ++current_->info.hints;
    set_result(Ending::none, "");
}

void Recorder::note_rank(int rank) {
    if (!current_) return;
    current_->info.strength = play::strength_of_rank(rank, current_->game.size());
    current_->info.rank = rank;
}

void Recorder::note_level_keys(std::string keys) {
    if (current_) current_->info.level_keys = std::move(keys);
}

void Recorder::note_clock(std::string clock, ByColor<std::string> time_left) {
    if (!current_) return;
    current_->info.clock = std::move(clock);
    current_->info.time_left = std::move(time_left);
}

void Recorder::begin(const Game& game, GameInfo info) {
    start(game, std::move(info));
    was_announced_ = true;
}

void Recorder::start(const Game& game, GameInfo info) {
    abandon();
    info.player = player_;
    info.started = unix_milliseconds();
    info.id = new_game_id();
    file_.emplace(archive_, current_.emplace(SavedGame{{}, std::move(info), game}));
}

void Recorder::resume(SavedGame saved) {
    leave();
    was_announced_ = true;
    has_person_moved_ = true;
    for (const Color color : both_colors) {
        if (saved.info.engine_color != opponent(color))
            known_lines_.add_moves_by(color, saved.game);
    }
    file_.emplace(archive_, current_.emplace(std::move(saved)));
}

void Recorder::reopen(const Game& game) {
    if (!current_) return;
    turn_to(game);
    // A game is known by its first move, which may now change.
    if (game.moves().empty()) discard_file();
    set_result(Ending::none, "");
}

void Recorder::abandon() {
    if (current_ && !file_->has_result()) {
        if (std::optional<std::string> loss = estimated_loss(*current_, results_))
            set_result(Ending::estimate, std::move(*loss));
    }
    judge_games_left_by_quitting(archive_, player_, current_, results_, saver_);
    leave();
}

void Recorder::close() {
    leave();
    saver_.close();
}

void Recorder::leave() {
    confirm_result();
    if (is_save_due_) saver_.save_later(*current_, *file_);
    saver_.retry();
    if (!std::exchange(has_removed_drafts_, true)) archive_.remove_abandoned_drafts();
    current_.reset();
    file_.reset();
    known_lines_ = {};
    saver_.note_new_game();
    is_save_due_ = was_announced_ = has_person_moved_ = was_replayed_ = false;
}

void Recorder::set_result(Ending ending, std::string result) {
    if (!current_) return;
    saver_.retry();
    GameInfo& info = current_->info;
    info.ending = ending;
    info.result = std::move(result);
    info.changed = unix_milliseconds();
    const bool is_self_play = !info.engine_color && !has_person_moved_ && !is_rengo(info);
    if (is_self_play || current_->game.moves().empty()) return;
    is_save_due_ = !saver_.attempt([&](auto patience) { file_->save(*current_, patience); });
}

void Recorder::confirm_result() {
    if (!current_ || current_->info.ending != Ending::provisional) return;
    if (!is_save_due_ && file_->latest_path().empty()) return;
    current_->info.ending = Ending::count;
    is_save_due_ = !saver_.attempt([&](auto patience) { file_->save_late(*current_, patience); });
}

/// What is played from here on is another game.
void Recorder::discard_file() {
    if (!saver_.attempt([&](auto patience) { file_->discard(*current_, patience); }))
        saver_.discard_later(*current_, *file_);
    current_->path.clear();
    current_->info.id = new_game_id();
    current_->info.is_forgotten = false;
    file_.emplace(archive_, *current_);
    is_save_due_ = false;
}

} // namespace kosumi::records
