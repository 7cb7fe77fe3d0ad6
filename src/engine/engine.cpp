#include "kosumi/engine/engine.hpp"

#include "board/rule_text.hpp"
#include "companion/companion.hpp"
#include "scoring/analysis_request.hpp"

namespace kosumi::engine {

Engine::Engine(Settings settings, Notify warn, std::unique_ptr<Player> player)
    : settings_{std::move(settings)}, bot_{std::make_unique<play::Bot>(settings_, warn,
                                                                       std::move(player))},
      scorekeeper_{settings_, bot_->scorer(), warn},
      companion_{std::make_unique<companion::Companion>(settings_, *bot_, scorekeeper_,
                                                        std::move(warn))} {}

Engine::~Engine() = default;

play::Networks& Engine::networks() {
    return bot_->networks();
}

Clock& Engine::clock() {
    return bot_->clock();
}

Scorer& Engine::scorer() {
    return bot_->scorer();
}

void Engine::configure(std::string_view key, std::string_view value) {
    settings_.set(key, value);
    if (key == "rules") companion_->set_rules(settings_.rules);
}

void Engine::set_client(const companion::ClientTraits& traits) {
    scorekeeper_.set_traits(traits);
    if (settings_.are_rules_given) return;
    const bool has_rules_of_file = game().rules() != settings_.rules;
    settings_.rules = parse_katago_rules(traits.rules).rules;
    if (!has_rules_of_file) companion_->set_rules(settings_.rules);
}

const Game& Engine::game() const {
    return companion_->game();
}

void Engine::start(const Setup& setup) {
    companion_->start(setup);
}

void Engine::set_game(Game game) {
    companion_->set_game(std::move(game));
}

void Engine::set_komi(double komi) {
    companion_->set_komi(komi);
}

void Engine::play(Color color, Move move) {
    companion_->play(color, move);
}

void Engine::undo(int moves) {
    companion_->undo(moves);
}

void Engine::resume(records::SavedGame saved) {
    companion_->resume(std::move(saved));
}

MoveRequest Engine::request_for(Color color) const {
    return companion_->request_for(color);
}

Decision Engine::generate(const MoveRequest& request) {
    return companion_->generate(request);
}

void Engine::record_move() {
    companion_->record_move();
}

Move Engine::suggest(MoveRequest request) {
    return bot_->suggest(game(), std::move(request));
}

search::Report Engine::analyze(Color color, search::Request request) {
    return bot_->analyze(game(), color,
                         scoring::for_analysis(std::move(request), game(), color, scorer()));
}

void Engine::ponder(const search::Monitor& monitor) {
    bot_->ponder(game(), monitor);
}

} // namespace kosumi::engine
