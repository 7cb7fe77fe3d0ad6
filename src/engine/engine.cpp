#include "kosumi/engine/engine.hpp"

#include "kosumi/board/rule_text.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/scoring/analysis_request.hpp"

namespace kosumi::engine {

Engine::Engine(Settings settings, companion::Notify warn, std::unique_ptr<play::Player> player)
    : settings_{std::move(settings)}, bot_{settings_, warn, std::move(player)},
      keeper_{settings_, bot_.scorer(), warn}, companion_{settings_, bot_, keeper_,
                                                          std::move(warn)} {}

play::Networks& Engine::networks() {
    return bot_.networks();
}

play::Clock& Engine::clock() {
    return bot_.clock();
}

scoring::Scorer& Engine::scorer() {
    return bot_.scorer();
}

void Engine::configure(std::string_view key, std::string_view value) {
    settings_.set(key, value);
    if (key == "rules") companion_.set_rules(settings_.rules);
}

void Engine::configure_katago(const KeysAndValues& changes) {
    settings_ = with_katago_keys(settings_, changes);
}

void Engine::set_client(const companion::ClientTraits& traits) {
    keeper_.set_traits(traits);
    if (settings_.are_rules_given) return;
    const bool has_rules_of_file = game().rules() != settings_.rules;
    settings_.rules = parse_katago_rules(traits.rules).rules;
    if (!has_rules_of_file) companion_.set_rules(settings_.rules);
}

const Game& Engine::game() const {
    return companion_.game();
}

void Engine::start(const Setup& setup) {
    companion_.start(setup);
}

void Engine::set_game(Game game) {
    companion_.set_game(std::move(game));
}

void Engine::set_komi(double komi) {
    companion_.set_komi(komi);
}

void Engine::play(Color color, Move move) {
    companion_.play(color, move);
}

void Engine::undo(int moves) {
    companion_.undo(moves);
}

void Engine::resume(records::SavedGame saved) {
    companion_.resume(std::move(saved));
}

play::MoveRequest Engine::request_for(Color color) const {
    play::MoveRequest request = companion_.request_for(color);
    request.white_advantage = settings_.preferences.white_advantage(color);
    // As in KataGo, the lag takes at most half of a move's time.
    if (request.seconds) *request.seconds -= std::min(settings_.lag_seconds, *request.seconds / 2);
    return request;
}

play::Decision Engine::generate(const play::MoveRequest& request) {
    return companion_.generate(request);
}

void Engine::record_move() {
    companion_.record_move();
}

play::Decision Engine::propose(const play::MoveRequest& request) {
    return game().move_count() < max_game_moves ? bot_.choose(game(), request) : play::Decision{};
}

Move Engine::suggest(play::MoveRequest request) {
    return bot_.suggest(game(), std::move(request));
}

search::Report Engine::analyze(Color color, search::Request request) {
    return bot_.analyze(game(), color,
                        scoring::for_analysis(std::move(request), game(), color, scorer()));
}

void Engine::analyze(const Analysis& analysis, search::Monitor monitor) {
    search::Request request = analysis.search_request(scorer());
    request.monitor = std::move(monitor);
    bot_.analyze(analysis.game(), analysis.mover(), std::move(request));
}

void Engine::forget_searches() {
    bot_.forget_searches();
}

void Engine::ponder(const search::Monitor& monitor) {
    bot_.ponder(game(), monitor);
}

} // namespace kosumi::engine
