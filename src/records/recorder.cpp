#include "kosumi/records/recorder.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::records {
namespace {

/// Different games can share a short opening, but hardly this many moves.
constexpr int identifying_moves = 12;

int shared_moves(const Game& first, const Game& second) {
    if (first.size() != second.size() || first.setup().stones != second.setup().stones) return -1;
    const std::vector<PlayedMove>& moves = first.moves();
    const auto differing =
        std::mismatch(moves.begin(), moves.end(), second.moves().begin(), second.moves().end());
    return static_cast<int>(differing.first - moves.begin());
}

bool has_move_by(const Game& game, Color color, int among_first) {
    return std::any_of(game.moves().begin(), game.moves().begin() + among_first,
                       [&](const PlayedMove& move) { return move.color == color; });
}

} // namespace

Recorder::Recorder(Archive archive, std::string player, Referee referee,
                   std::function<void(const std::string&)> warn)
    : archive_{std::move(archive)}, player_{std::move(player)}, referee_{std::move(referee)},
      warn_{std::move(warn)} {}

void Recorder::before_engine_move(const Game& game, Color color, const std::string& level) {
    if (!is_current(game)) {
        // Only moves in Kosumi's own colour can have come from an earlier game.
        const bool is_replayed = has_move_by(game, color, game.move_count());
        std::optional<SavedGame> saved = is_replayed ? find_saved(game, color) : std::nullopt;
        if (saved) {
            resume(std::move(*saved));
        } else {
            begin(game, {.engine_color = color});
        }
    }
    if (!current_) return;
    GameInfo& info = current_->info;
    if (info.engine_color) is_muted_ = false;
    if (info.engine_color == opponent(color)) note_other_color_request();
    if (is_muted_ || !current_) return;
    info.note_level(level);
    current_->game = game;
}

bool Recorder::is_current(const Game& game) const {
    if (!current_) return false;
    const int length = current_->game.move_count();
    if (shared_moves(current_->game, game) == length && !current_->info.is_finished()) return true;
    const std::vector<std::uint64_t> lines = line_hashes(game);
    return std::any_of(lines.begin(), lines.end(),
                       [&](std::uint64_t line) { return known_lines_.contains(line); });
}

std::optional<SavedGame> Recorder::find_saved(const Game& game, Color engine_color) const {
    std::optional<SavedGame> best;
    int most_shared = 0;
    for (const Entry& entry : archive_.list_same_opening(game).entries) {
        const int needed = std::min((entry.move_count + 1) / 2, identifying_moves);
        if (entry.info.player != player_ || needed > game.move_count()) continue;
        try {
            SavedGame saved = Archive::load(entry.path);
            const int shared = shared_moves(saved.game, game);
            // Where the lines part, the shared moves may be no more than a common opening.
            const bool parts = shared < std::min(entry.move_count, game.move_count() - 1);
            if (shared < std::max(parts ? identifying_moves : needed, most_shared)) continue;
            if (!has_move_by(game, engine_color, shared)) continue;
            most_shared = shared;
            best = std::move(saved);
        } catch (const InputError&) {
            // A game that cannot be replayed is not the one on the board.
        }
    }
    return best;
}

void Recorder::note_other_color_request() {
    if (!current_) return;
    GameInfo& info = current_->info;
    is_muted_ = info.is_finished() || !has_person_moved_;
    if (info.is_finished()) return;
    info.engine_color.reset();
    if (!has_person_moved_) {
        std::error_code ignored;
        std::filesystem::remove(current_->path, ignored);
    }
}

void Recorder::after_engine_move(const Game& game, bool may_be_last) {
    known_lines_.insert(line_hashes(game).back());
    update(game, may_be_last);
}

void Recorder::after_other_move(const Game& game) {
    if (!current_ || game.moves().empty()) return;
    const GameInfo& info = current_->info;
    const int length = current_->game.move_count();
    const bool is_next =
        game.move_count() == length + 1 && shared_moves(current_->game, game) == length;
    // Stones after a final result may be mere analysis. A move request will tell.
    const bool is_open = !info.is_finished() || info.ending == Ending::provisional;
    if (is_next && is_open && game.moves().back().color != info.engine_color) update(game, false);
}

void Recorder::update(const Game& game, bool may_be_last) {
    if (!current_ || is_muted_) return;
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
    current_ = std::move(saved);
    remember_engine_moves();
}

void Recorder::remember_engine_moves() {
    if (!current_) return;
    const std::vector<std::uint64_t> lines = line_hashes(current_->game);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (current_->game.moves()[i - 1].color == current_->info.engine_color)
            known_lines_.insert(lines[i]);
    }
}

void Recorder::reopen(const Game& game) {
    if (!current_) return;
    current_->game = game;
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
    known_lines_.clear();
    written_.clear();
    has_person_moved_ = false;
    is_muted_ = false;
}

void Recorder::set_result(Ending ending, std::string result) {
    if (!current_ || is_muted_) return;
    current_->info.ending = ending;
    current_->info.result = std::move(result);
    current_->info.changed = unix_milliseconds();
    save();
}

void Recorder::save() {
    if (!current_) return;
    SavedGame& saved = *current_;
    if (saved.path.empty()) {
        if (saved.game.moves().empty()) return;
        saved.path = archive_.new_path(saved.game, saved.info.started);
    }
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
        saved.info.is_forgotten = info_of(sgf::parse_record(found)).is_forgotten;
    } catch (const InputError&) {
        // Whatever the file held is in the backup.
    }
}

} // namespace kosumi::records
