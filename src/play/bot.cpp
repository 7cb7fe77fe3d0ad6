#include "kosumi/play/bot.hpp"

#include "kosumi/board/random.hpp"
#include "kosumi/support/system.hpp"
#include "rank_player.hpp"
#include "request_terms.hpp"
#include "search_player.hpp"

namespace kosumi::play {

Bot::Bot(const Settings& settings, Networks::Warn warn, std::unique_ptr<Player> player)
    : settings_{settings}, networks_{settings, std::move(warn)}, given_player_{std::move(player)} {
    networks_.prepare_for(settings.level());
}

std::size_t Bot::memory_for(const nn::Evaluator& evaluator) const {
    // The program, the network and the threads' buffers come first.
    const int overhead_mb = 12 + settings_.threads / 4;
    // An expert's tree grows far more slowly.
    const std::size_t percent = evaluator.is_expert() ? 10 : 45;
    return static_cast<std::size_t>(std::max(2, settings_.max_memory_mb - overhead_mb)) *
           (1 << 20) * percent / 100;
}

std::uint64_t Bot::next_seed() const {
    if (told_seed_) return *told_seed_;
    return settings_.seed ? *settings_.seed : random_seed();
}

std::function<bool()> Bot::asking(const search::Monitor& monitor) {
    if (!monitor) return {};
    return [&, idle = std::shared_ptr<search::Search>{}]() mutable {
        if (!idle) idle = std::make_shared<search::Search>(networks_.own(), 0, 0);
        return monitor(*idle);
    };
}

const nn::Evaluator& Bot::plan(const Game& game, MoveRequest& request) {
    const BoardSize size = game.size();
    Level& level = request.level;
    if (level.is_rank()) return networks_.own();
    const bool is_given = level.name == custom_level && settings_.given_playouts();
    Budget budget{.seconds = seconds_for_search(game, request.color, seconds_for_move(request))};
    if (is_given) budget.given_playouts = level.search().playouts;
    const Stopwatch watch;
    const nn::Evaluator& evaluator =
        networks_.for_level(level, size, budget, asking(request.monitor));
    // Waiting for the expert to load has taken some of the time.
    for (auto* const limit : {&request.seconds, &level.time_cap, &level.search().move_time}) {
        if (*limit) *limit = std::max(0.0, **limit - watch.seconds());
    }
    if (level.search().playouts && !is_given)
        level.search().playouts =
            static_cast<int>(evaluator.affordable(*level.search().playouts, size));
    return evaluator;
}

std::unique_ptr<Player> Bot::make_player(const Level& level, const nn::Evaluator& evaluator,
                                         std::uint64_t seed) {
    if (level.is_rank()) return std::make_unique<RankPlayer>(settings_.kernel, seed);
    return std::make_unique<SearchPlayer>(evaluator, scorer_, memory_for(evaluator), seed,
                                          settings_.search);
}

Player& Bot::player(const Level& level, const nn::Evaluator& evaluator) {
    if (given_player_) return *given_player_;
    const bool is_expert = evaluator.is_expert();
    std::unique_ptr<Player>& embedded = level.is_rank() ? rank_player_ : search_player_;
    std::unique_ptr<Player>& chosen = is_expert ? expert_player_ : embedded;
    if (!chosen) chosen = make_player(level, evaluator, is_expert ? expert_seed_ : next_seed());
    return *chosen;
}

void Bot::drop_players() {
    search_player_.reset();
    expert_player_.reset();
    rank_player_.reset();
    expert_seed_ = next_seed();
}

void Bot::set_seed(std::uint64_t seed) {
    told_seed_ = mix_bits(seed) ^ settings_.seed.value_or(0);
    drop_players();
}

void Bot::start_game() {
    // With one seed for a whole match, a level that plays the best move would repeat its games.
    if (told_seed_) told_seed_ = mix_bits(*told_seed_ + 1);
    if (told_seed_ || !settings_.seed) drop_players();
    clock_.restart();
}

void Bot::forget_searches() {
    search_player_.reset();
    expert_player_.reset();
    analysis_.reset();
    expert_seed_ = next_seed();
}

MoveRequest Bot::request_for(const Game& game, Color color) const {
    return {.color = color,
            .level = settings_.level(),
            .threads = settings_.threads,
            .seconds = clock_.allowance(color, game.board())};
}

void Bot::time_network(const Position& position) {
    // A few timings, on different moves, since any one of them may be interrupted.
    constexpr int enough_timings = 4;
    if (network_timings_ == enough_timings) return;
    const Stopwatch watch;
    networks_.own().evaluate(position, Symmetry{});
    seconds_per_point_ = std::min(seconds_per_point_, watch.seconds() / position.board.area());
    if (++network_timings_ == enough_timings) clock_.set_evaluation_time(seconds_per_point_);
}

Decision Bot::choose(const Game& game, const MoveRequest& request) {
    // The ranks play with small networks of their own.
    if (request.seconds && !request.level.is_rank()) time_network(game.position(request.color));
    MoveRequest fitted = request;
    const nn::Evaluator& evaluator = plan(game, fitted);
    Decision decision = player(fitted.level, evaluator).choose(game, fitted);
    if (decision.resigns) return decision;
    if (game.check(request.color, decision.move) != MoveResult::ok)
        throw std::logic_error{"the player chose an illegal move"};
    const Board& board = game.board();
    board_to_ponder_ = decision.move.is_pass()
                           ? board.hash()
                           : board.hash_after(request.color, decision.move.point());
    return decision;
}

Move Bot::suggest(const Game& game, MoveRequest request) {
    request.level.resigns = false;
    request.level.time_cap.reset();
    request.threads = 1;
    request.seconds.reset();
    // The fresh player borrows the analysis's share of the memory.
    analysis_.reset();
    const nn::Evaluator& evaluator = plan(game, request);
    return make_player(request.level, evaluator, game.board().hash())->choose(game, request).move;
}

search::Report Bot::analyze(const Game& game, Color color, search::Request request) {
    const Stopwatch watch;
    const nn::Evaluator& evaluator =
        networks_.strongest(game.size(), {.seconds = request.seconds}, asking(request.monitor));
    request.seconds -= watch.seconds();
    if (!analysis_ || analysis_evaluator_ != &evaluator) {
        analysis_.reset();
        const std::uint64_t seed = evaluator.is_expert() ? expert_seed_ : next_seed();
        analysis_ = std::make_unique<search::Search>(evaluator, memory_for(evaluator), seed,
                                                     settings_.search);
        analysis_evaluator_ = &evaluator;
    }
    if (request.playouts != search::Request::unlimited)
        request.playouts = evaluator.affordable(request.playouts, game.size());
    request.threads = settings_.threads;
    return analysis_->run(game, color, request);
}

void Bot::ponder(const Game& game, const search::Monitor& monitor) {
    if (!settings_.ponders || board_to_ponder_ != game.board().hash() || game.is_over()) return;
    board_to_ponder_.reset();
    MoveRequest request = request_for(game, game.to_move());
    request.monitor = monitor;
    const nn::Evaluator& evaluator = plan(game, request);
    player(request.level, evaluator).ponder(game, request);
}

} // namespace kosumi::play
