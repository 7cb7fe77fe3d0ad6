#include "kosumi/engine/engine.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/engine/search_player.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"

namespace kosumi::engine {

Engine::Engine(Settings settings, Notify warn, std::unique_ptr<Player> player)
    : settings_{std::move(settings)}, evaluator_{settings_.network_file, settings_.kernel},
      scorekeeper_{settings_, scorer_, std::move(warn)}, given_player_{std::move(player)},
      game_{Setup{.size = settings_.size.value_or(max_board_size)}, settings_.rules,
            settings_.komi.value_or(default_komi)} {}

Player& Engine::player() {
    if (given_player_) return *given_player_;
    if (!search_player_) {
        search_player_ = std::make_unique<SearchPlayer>(
            evaluator_, scorer_, memory_for_each_search(), settings_.seed.value_or(random_seed()));
    }
    return *search_player_;
}

std::size_t Engine::memory_for_each_search() const {
    // The program, the network and the threads' buffers come first.
    const int overhead_mb = 12 + settings_.threads / 4;
    return static_cast<std::size_t>(std::max(2, settings_.max_memory_mb - overhead_mb)) *
           (1 << 20) * 45 / 100;
}

void Engine::configure(std::string_view key, std::string_view value) {
    settings_.set(key, value);
    if (key == "rules") game_.set_rules(settings_.rules);
}

void Engine::start(const Setup& setup) {
    game_ = Game{setup, settings_.rules, game_.komi()};
    // With one seed for a whole match, a level that plays the best move would repeat its games.
    if (!settings_.seed) search_player_.reset();
    scorekeeper_.note_new_game();
    clock_.restart();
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
    clock_.restart();
    if (records::Recorder* const recorder = scorekeeper_.recorder())
        recorder->resume(std::move(saved));
}

MoveRequest Engine::request_for(Color color) const {
    return {.color = color,
            .level = settings_.level(),
            .threads = settings_.threads,
            .seconds = clock_.allowance(color, game_.board())};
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
    Decision decision = player().choose(game_, exact);
    if (decision.move.is_pass() || !game_.has_just_passed(opponent(color))) decision.reason.clear();
    if (decision.resigns) {
        scorekeeper_.after_resignation(game_, color);
    } else {
        if (game_.play(color, decision.move) != MoveResult::ok) {
            throw std::logic_error{"the player chose an illegal move"};
        }
        scorekeeper_.after_engine_move(game_);
        board_to_ponder_ = game_.board().hash();
    }
    clock_.charge(color, watch.seconds());
    return decision;
}

Move Engine::suggest(MoveRequest request) {
    request.level.resigns = false;
    request.level.time_cap.reset();
    request.threads = 1;
    request.seconds.reset();
    // The fresh search borrows the analysis's share of the memory.
    analysis_.reset();
    SearchPlayer fresh{evaluator_, scorer_, memory_for_each_search(), game_.board().hash()};
    return fresh.choose(game_, request).move;
}

search::Report Engine::analyze(Color color, search::Request request) {
    if (!analysis_) {
        analysis_ = std::make_unique<search::Search>(evaluator_, memory_for_each_search(),
                                                     settings_.seed.value_or(random_seed()));
    }
    request.threads = settings_.threads;
    return analysis_->run(game_, color, request);
}

void Engine::ponder(const search::Monitor& monitor) {
    if (!settings_.ponders || board_to_ponder_ != game_.board().hash() || game_.is_over()) return;
    board_to_ponder_.reset();
    MoveRequest request = request_for(game_.to_move());
    request.monitor = monitor;
    player().ponder(game_, request);
}

} // namespace kosumi::engine
