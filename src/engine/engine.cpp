#include "kosumi/engine/engine.hpp"

#include "companion/pass_text.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "play/bot.hpp"

namespace kosumi::engine {

Engine::Engine(Settings settings, Notify warn, std::unique_ptr<Player> player)
    : settings_{std::move(settings)}, bot_{std::make_unique<play::Bot>(settings_,
                                                                       std::move(player))},
      scorekeeper_{settings_, bot_->scorer(), std::move(warn)},
      game_{Setup{.size = settings_.size.value_or(max_board_size)}, settings_.rules,
            settings_.komi.value_or(default_komi)} {}

Engine::~Engine() = default;

Clock& Engine::clock() {
    return bot_->clock();
}

Scorer& Engine::scorer() {
    return bot_->scorer();
}

void Engine::configure(std::string_view key, std::string_view value) {
    settings_.set(key, value);
    if (key == "rules") game_.set_rules(settings_.rules);
}

void Engine::start(const Setup& setup) {
    game_ = Game{setup, settings_.rules, game_.komi()};
    bot_->start_game();
    scorekeeper_.note_new_game();
}

void Engine::play(Color color, Move move) {
    if (const MoveResult result = game_.play(color, move); result != MoveResult::ok) {
        throw InputError{"{}", explain(result)};
    }
    scorekeeper_.after_other_move(game_);
}

void Engine::undo(int moves) {
    if (moves > game_.move_count()) throw InputError{"cannot undo"};
    for (int i = 0; i < moves; ++i) game_.undo();
}

void Engine::resume(records::SavedGame saved) {
    if (records::is_preset(saved.info.level)) settings_.set("level", saved.info.level);
    game_ = saved.game;
    clock().restart();
    if (records::Recorder* const recorder = scorekeeper_.recorder())
        recorder->resume(std::move(saved));
}

MoveRequest Engine::request_for(Color color) const {
    return bot_->request_for(game_, color);
}

Decision Engine::generate(const MoveRequest& request) {
    const Stopwatch watch;
    const Color color = request.color;
    if (game_.move_count() == max_game_moves) return {};
    scorekeeper_.before_engine_move(game_, color, request.level.name);
    MoveRequest exact = request;
    if (request.level.name == records::auto_level) {
        exact.level = at_strength(request.level, scorekeeper_.strength_for(game_, color));
    }
    Decision decision = bot_->choose(game_, exact);
    if (decision.reason.empty()) decision.reason = companion::describe(decision.unfinished);
    if (decision.move.is_pass() || !game_.has_just_passed(opponent(color))) decision.reason.clear();
    if (decision.resigns) {
        scorekeeper_.after_resignation(game_, color);
    } else {
        if (game_.play(color, decision.move) != MoveResult::ok) {
            throw std::logic_error{"the player chose an illegal move"};
        }
        scorekeeper_.after_engine_move(game_);
    }
    clock().charge(color, watch.seconds());
    return decision;
}

Move Engine::suggest(MoveRequest request) {
    return bot_->suggest(game_, std::move(request));
}

search::Report Engine::analyze(Color color, search::Request request) {
    return bot_->analyze(game_, color, std::move(request));
}

void Engine::ponder(const search::Monitor& monitor) {
    bot_->ponder(game_, monitor);
}

} // namespace kosumi::engine
