#include "bot.hpp"

#include "kosumi/support/system.hpp"
#include "level_options.hpp"
#include "rank_player.hpp"
#include "search_player.hpp"

namespace kosumi::play {
namespace {

/// A program may take a level that has a rank, and then set its playouts or temperature itself.
bool plays_by_rank(const Level& level) {
    if (!level.rank) return false;
    return search_alike(level, preset("easy")) || search_alike(level, preset("normal")) ||
           search_alike(level, at_rank({}, static_cast<int>(level.rank->on(max_board_size))));
}

} // namespace

Bot::Bot(const Settings& settings, std::unique_ptr<Player> player)
    : settings_{settings}, evaluator_{settings.network_file, settings.kernel},
      given_player_{std::move(player)} {}

std::size_t Bot::memory_for_each_search() const {
    // The program, the network and the threads' buffers come first.
    const int overhead_mb = 12 + settings_.threads / 4;
    return static_cast<std::size_t>(std::max(2, settings_.max_memory_mb - overhead_mb)) *
           (1 << 20) * 45 / 100;
}

std::uint64_t Bot::next_seed() const {
    return settings_.seed ? *settings_.seed : random_seed();
}

std::unique_ptr<Player> Bot::make_player(const Level& level, std::uint64_t seed) {
    if (plays_by_rank(level)) return std::make_unique<RankPlayer>(settings_.kernel, seed);
    return std::make_unique<SearchPlayer>(evaluator_, scorer_, memory_for_each_search(), seed,
                                          settings_.search);
}

Player& Bot::player(const Level& level) {
    if (given_player_) return *given_player_;
    std::unique_ptr<Player>& own = plays_by_rank(level) ? rank_player_ : search_player_;
    if (!own) own = make_player(level, next_seed());
    return *own;
}

void Bot::start_game() {
    // With one seed for a whole match, a level that plays the best move would repeat its games.
    if (!settings_.seed) {
        search_player_.reset();
        rank_player_.reset();
    }
    clock_.restart();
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
    evaluator_.evaluate(position, Symmetry{});
    seconds_per_point_ = std::min(seconds_per_point_, watch.seconds() / position.board.area());
    if (++network_timings_ == enough_timings) clock_.set_evaluation_time(seconds_per_point_);
}

Decision Bot::choose(const Game& game, const MoveRequest& request) {
    // The ranks play with small networks of their own.
    if (request.seconds && !plays_by_rank(request.level))
        time_network(game.position(request.color));
    Decision decision = player(request.level).choose(game, request);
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
    return make_player(request.level, game.board().hash())->choose(game, request).move;
}

search::Report Bot::analyze(const Game& game, Color color, search::Request request) {
    if (!analysis_) {
        analysis_ = std::make_unique<search::Search>(evaluator_, memory_for_each_search(),
                                                     next_seed(), settings_.search);
    }
    request.threads = settings_.threads;
    return analysis_->run(game, color, request);
}

void Bot::ponder(const Game& game, const search::Monitor& monitor) {
    if (!settings_.ponders || board_to_ponder_ != game.board().hash() || game.is_over()) return;
    board_to_ponder_.reset();
    MoveRequest request = request_for(game, game.to_move());
    request.monitor = monitor;
    player(request.level).ponder(game, request);
}

} // namespace kosumi::play
