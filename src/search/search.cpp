#include "kosumi/search/search.hpp"

#include "kosumi/board/random.hpp"
#include "kosumi/support/system.hpp"
#include "playout.hpp"
#include "summary.hpp"

namespace kosumi::search {
namespace {

/// A node with its leaf, its children and the allocator's overhead, on 19x19.
constexpr std::size_t bytes_per_node = 1400;
constexpr std::size_t largest_cache = 1 << 15;
constexpr double monitor_interval = 0.001;

/// One call of Search::run: the threads, and when they stop.
class Run {
public:
    Run(const Shared& shared, const Request& request, const Search& search, Stopwatch watch)
        : shared_{shared}, request_{request}, search_{search}, watch_{watch} {}

    void finish() {
        while (!is_done_) {
            if (shared_.tree.needs_pruning()) shared_.tree.prune();
            is_paused_ = false;
            std::vector<std::thread> helpers = start_helpers();
            // Even when time is up, so that there is a move to report.
            do {
                is_done_ = !play_one() || should_stop();
            } while (!is_done_ && !shared_.tree.needs_pruning());
            is_paused_ = true;
            for (std::thread& helper : helpers) helper.join();
        }
    }

private:
    std::vector<std::thread> start_helpers() {
        // Each thread needs a line of its own, which a tiny budget does not have.
        const std::int64_t wanted =
            std::min<std::int64_t>(request_.threads, request_.playouts / 16);
        std::vector<std::thread> helpers;
        try {
            for (int i = 1; i < wanted; ++i) {
                helpers.emplace_back([this] {
                    while (!is_paused_ && play_one()) {
                    }
                });
            }
        } catch (const std::system_error&) {
            // The system allows no more threads. Those that started will do.
        }
        return helpers;
    }

    /// False once the budget is spent.
    bool play_one() {
        if (started_.fetch_add(1) >= request_.playouts) return false;
        shared_.tree.free_some();
        while (!run_playout(shared_)) std::this_thread::yield();
        return true;
    }

    bool should_stop() {
        const double now = watch_.seconds();
        if (now >= request_.seconds) return true;
        if (request_.stops_early && is_decided(now)) return true;
        if (!request_.monitor || now < next_monitor_call_) return false;
        next_monitor_call_ = now + monitor_interval;
        return request_.monitor(search_);
    }

    bool is_decided(double now) const {
        const Node& root = *shared_.tree.root();
        if (root.leaf->candidates.size() == 1) return true;
        const std::int64_t started = started_;
        const Margin margin = leading_margin(root, shared_.utility);
        const auto gap =
            static_cast<double>(margin.visits) *
            (margin.utility > shared_.params.clear_margin ? shared_.params.clear_margin_factor : 1);
        if (gap > static_cast<double>(request_.playouts - started)) return true;
        const bool knows_speed = started >= 32 && now > 0;
        return knows_speed && gap > (request_.seconds - now) * static_cast<double>(started) / now;
    }

    const Shared& shared_;
    const Request& request_;
    const Search& search_;
    Stopwatch watch_;
    double next_monitor_call_ = 0;
    bool is_done_ = false;
    std::atomic<bool> is_paused_ = false;
    std::atomic<std::int64_t> started_ = 0;
};

bool has_deep_ban(const std::vector<Ban>& bans) {
    return std::any_of(bans.begin(), bans.end(), [](const Ban& ban) { return ban.depth > 1; });
}

int root_symmetries(const Request& request) {
    if (request.playouts < 32 || request.seconds < 0.1) return 1;
    return request.playouts < 400 ? 4 : Symmetry::count;
}

} // namespace

class Search::State {
public:
    State(const Evaluator& evaluator, std::size_t nodes, std::uint64_t seed,
          const SearchParams& params)
        : evaluator_{evaluator}, params_{params}, cache_{std::min(nodes / 4, largest_cache)},
          tree_{static_cast<std::int64_t>(nodes - std::min(nodes / 4, largest_cache))}, seed_{
                                                                                            seed} {}

    void run(const Game& game, Color color, const Request& request, const Search& search) {
        const Stopwatch watch;
        // Bans below the root shape the statistics, so such a tree serves no other search.
        const bool resumes = request.bans == bans_ && game.move_count() == game_.move_count();
        if (!resumes && (has_deep_ban(bans_) || has_deep_ban(request.bans))) tree_.clear();
        // A tree that was grown without the count has only a guess for the pass.
        if (request.final_count && !(resumes && has_count_)) tree_.clear();
        bans_ = request.bans;
        has_count_ = request.final_count.has_value();
        follow(game, color);
        evaluate_root(request);
        if (tree_.root()->children.empty()) return;
        const Shared shared{evaluator_, tree_,   cache_,   params_, game_,
                            root_,      request, utility_, seed_};
        Run{shared, request, search, watch}.finish();
    }

    Report report() const {
        return tree_.root() != nullptr
                   ? summarise(*tree_.root(), Line{game_, root_}, utility_, params_)
                   : Report{};
    }
    void forget_tree() { tree_.clear(); }
    const Evaluation& root_evaluation() const { return root_evaluation_; }
    const Node* root() const { return tree_.root(); }
    const Board& board() const { return root_.board; }

private:
    void follow(const Game& game, Color color) {
        const std::vector<PlayedMove>& before = game_.moves();
        const std::vector<PlayedMove>& now = game.moves();
        const bool continues = game.setup() == game_.setup() && game.komi() == game_.komi() &&
                               game.compensation() == game_.compensation() &&
                               game.rules() == game_.rules() && now.size() >= before.size() &&
                               std::equal(before.begin(), before.end(), now.begin());
        Color mover = root_.to_move;
        for (std::size_t i = before.size(); continues && i < now.size(); ++i) {
            if (now[i].color != mover) tree_.clear();
            tree_.descend(now[i].move);
            mover = opponent(mover);
        }
        if (!continues || mover != color) tree_.clear();
        game_ = game;
        root_ = game.position(color);
    }

    /// The pass is among them, unless it is banned.
    PointSet root_moves(const Request& request) const {
        const Color mover = root_.to_move;
        PointSet moves = Ban::of_pass(mover).moves;
        if (request.tries_every_move) {
            for (const Point point : root_.board.empty_points()) {
                if (game_.check(mover, point) == MoveResult::ok) moves.insert(point);
            }
        } else {
            const Line line{game_, root_};
            for (const Point point : sensible_points(root_)) {
                if (line.allows(point)) moves.insert(point);
            }
        }
        for (const Ban& ban : request.bans) {
            if (ban.color == mover && ban.depth > 0) moves -= ban.moves;
        }
        return moves;
    }

    /// The result of a pass at the root, if that ends the game and can be counted exactly.
    std::optional<Evaluation> ending(const Request& request) const {
        if (request.final_count) return request.final_count;
        if (game_.rules().removes_dead_stones || Line{game_, root_}.passes() == 0)
            return std::nullopt;
        return count_as_it_stands(root_);
    }

    void evaluate_root(const Request& request) {
        const PointSet moves = root_moves(request);
        const PointSet points = moves & root_.board.points();
        const auto first = static_cast<int>(mix_bits(seed_ ^ root_.board.hash()) % Symmetry::count);
        root_evaluation_ = evaluator_.average(root_, root_symmetries(request), first);
        Evaluation evaluation = root_evaluation_;
        const bool may_pass = moves.contains(Move::pass().point());
        if (request.final_count && may_pass && points.empty()) {
            evaluation = *request.final_count;
        } else if (const std::optional<Evaluation> result = ending(request); result && may_pass) {
            allow_for_ending(evaluation, *result);
        }
        tree_.replace_root(make_leaf(root_, evaluation, params_,
                                     candidates_of(evaluation, points, may_pass, max_board_area,
                                                   params_.root_policy_temperature)));
        utility_ = {.expected_lead = evaluation.lead,
                    .lead_scale = params_.lead_scale * root_.board.size(),
                    .lead_weight = params_.lead_weight};
        tree_.root()->update_stats();
    }

    const Evaluator& evaluator_;
    SearchParams params_;
    LeafCache cache_;
    Tree tree_;
    std::uint64_t seed_;
    Game game_{Setup{}};
    Position root_ = game_.position(Color::black);
    Utility utility_;
    Evaluation root_evaluation_;
    std::vector<Ban> bans_;
    bool has_count_ = false;
};

Search::Search(const Evaluator& evaluator, std::size_t memory_bytes, std::uint64_t seed,
               const SearchParams& params)
    : state_{std::make_unique<State>(
          evaluator, std::max<std::size_t>(memory_bytes / bytes_per_node, 256), seed, params)} {}

Search::Search(const Evaluator& evaluator, std::size_t memory_bytes, std::uint64_t seed)
    : Search{evaluator, memory_bytes, seed, {}} {}

Search::~Search() = default;

Report Search::run(const Game& game, Color color, const Request& request) {
    state_->run(game, color, request, *this);
    return report();
}

Report Search::report() const {
    return state_->report();
}

void Search::forget_tree() {
    state_->forget_tree();
}

const Evaluation& Search::root_evaluation() const {
    return state_->root_evaluation();
}

ByPoint<float> Search::ownership_after(Move move) const {
    const Node* const root = state_->root();
    return root != nullptr ? ownership_below(*root, move, state_->board()) : ByPoint<float>{};
}

std::vector<std::int64_t> Search::visits_along(std::span<const Move> line) const {
    return visits_below(state_->root(), line);
}

} // namespace kosumi::search
