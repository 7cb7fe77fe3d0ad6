#include "kosumi/companion/companion.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/pass_text.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"

#include <utility>

namespace kosumi::companion {

Companion::Companion(Settings& settings, play::Bot& bot, RecordKeeper& keeper, Notify warn)
    : settings_{settings}, bot_{bot}, keeper_{keeper}, warn_{std::move(warn)},
      game_{Setup{.size = settings.size.value_or(max_board_size)}, settings.rules,
            settings.komi.value_or(default_komi)} {}

void Companion::start(const Setup& setup) {
    game_ = Game{setup, settings_.rules, game_.komi()};
    bot_.start_game();
    keeper_.note_new_game();
}

void Companion::play(Color color, Move move) {
    if (const MoveResult result = game_.play(color, move); result != MoveResult::ok) {
        throw InputError{"{}", why_refused(result)};
    }
    keeper_.set_hurried(bot_.clock().allowance(opponent(color), game_.board()).has_value());
    keeper_.after_other_move(game_);
}

void Companion::undo(int moves) {
    if (moves > game_.move_count()) throw InputError{"cannot undo"};
    for (int i = 0; i < moves; ++i) game_.undo();
}

void Companion::resume(records::SavedGame saved) {
    restore_level(saved.info);
    game_ = saved.game;
    bot_.clock().restart();
    if (records::Recorder* const recorder = keeper_.recorder()) recorder->resume(std::move(saved));
}

play::Decision Companion::generate(const play::MoveRequest& request) {
    const Stopwatch watch;
    const Color color = request.color;
    if (game_.move_count() == max_game_moves) return {};
    keeper_.set_hurried(request.seconds.has_value());
    UnrecordedMove move{.color = color, .level = request.level.name};
    const bool is_auto = request.level.name == play::auto_level;
    // Level auto cannot wait, because its rank depends on which game this is and how the last
    // ended.
    if (request.seconds && !is_auto) {
        move.before = game_;
    } else {
        keeper_.before_engine_move(game_, color, request.level.name);
    }
    play::MoveRequest exact = request;
    if (is_auto) exact.level = play::at_rank(request.level, keeper_.rank_for(game_, color));
    if (exact.seconds) exact.seconds = std::max(0.0, *exact.seconds - watch.seconds());

    play::Decision decision = bot_.choose(game_, exact);
    if (decision.reason.empty()) decision.reason = explain::describe(decision.unfinished);
    if (decision.move.is_pass() || !game_.has_just_passed(opponent(color))) decision.reason.clear();
    if (!decision.resigns) {
        if (game_.play(color, decision.move) != MoveResult::ok) {
            throw std::logic_error{"the player chose an illegal move"};
        }
        if (game_.is_in_cycle())
            decision.reason = "it keeps the cycle, so there is no result unless you give way";
    }
    bot_.clock().charge(color, watch.seconds());
    move.resigns = decision.resigns;
    unrecorded_ = std::move(move);
    if (!request.seconds) record_move();
    return decision;
}

void Companion::record_move() {
    const std::optional<UnrecordedMove> move = std::exchange(unrecorded_, std::nullopt);
    if (!move) return;
    if (move->before) keeper_.before_engine_move(*move->before, move->color, move->level);
    if (move->resigns) {
        keeper_.after_resignation(game_, move->color);
    } else {
        keeper_.after_engine_move(game_);
    }
}

explain::Hint Companion::hint(Color color) {
    if (records::Recorder* const recorder = keeper_.recorder()) recorder->count_hint(game_);
    return explain::give_hint(game_, color, scorer(), bot_.networks().strongest(game_.size()));
}

void Companion::restore_level(const records::GameInfo& info) {
    if (play::is_preset(info.level)) return settings_.choose_level(info.level);
    std::string problem = "The game does not say how its custom level plays";
    try {
        if (!info.level_keys.empty()) return settings_.restore_level(info.level_keys);
    } catch (const InputError& error) {
        problem = fmt::format("The game's custom level cannot be restored ({})", error.what());
    }
    const std::string level = settings_.level().name;
    if (info.level == play::custom_level && level != play::custom_level)
        warn_(fmt::format("{}, so it goes on at {}.", problem, level));
}

} // namespace kosumi::companion
