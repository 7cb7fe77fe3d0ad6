#include "kosumi/search/search.hpp"

#include "averages.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/search/counting.hpp"
#include "kosumi/support/math.hpp"
#include "run.hpp"
#include "summary.hpp"

namespace kosumi::search {
namespace {

/// A node with its leaf, its children and the allocator's overhead, on 19x19.
constexpr std::size_t bytes_per_node = 1400;
constexpr std::size_t largest_cache = 1 << 15;

bool has_deep_ban(const std::vector<Ban>& bans) {
    return std::any_of(bans.begin(), bans.end(), [](const Ban& ban) { return ban.depth > 1; });
}

int root_symmetries(const Request& request) {
    if (request.playouts < 32 || request.seconds < 0.1) return 1;
    return request.playouts < 400 ? 4 : Symmetry::count;
}

/// The priors then sum to more than 1, so the root also explores more.
void widen(std::vector<Candidate>& candidates, double width) {
    const auto exponent = static_cast<float>(1 / (1 + 4 * width));
    for (Candidate& candidate : candidates)
        candidate.prior = portable::power(candidate.prior, exponent);
}

double lead_weight_for(const Evaluation& root, const SearchParams& params) {
    if (std::abs(root.lead) < params.lopsided_lead) return params.lead_weight;
    const double openness = 4 * root.win_rate * (1 - root.win_rate);
    return params.lead_weight + (1 - openness) * params.decided_lead_weight;
}

} // namespace

class Search::State {
public:
    State(const nn::Evaluator& evaluator, std::size_t nodes, std::uint64_t seed,
          const SearchParams& params)
        : evaluator_{evaluator}, params_{params.suited_to(evaluator)}, cache_{std::min(
                                                                           nodes / 4,
                                                                           largest_cache)},
          tree_{static_cast<std::int64_t>(nodes - std::min(nodes / 4, largest_cache))}, seed_{
                                                                                            seed} {}

    void run(const Game& game, Color color, const Request& request, const Search& search) {
        Limits limits{request, search};
        has_root_ = false;
        // Bans below the root shape the statistics, so such a tree serves no other search.
        const bool resumes = request.bans == bans_ && game.move_count() == game_.move_count();
        if (!resumes && (has_deep_ban(bans_) || has_deep_ban(request.bans))) tree_.clear();
        // A tree that was grown without the count has only a guess for the pass.
        if (request.final_count && !(resumes && has_count_)) tree_.clear();
        bans_ = request.bans;
        is_detailed_ = request.is_detailed;
        has_count_ = request.final_count.has_value();
        if (std::exchange(is_makeshift_, false) || request.white_advantage != root_.white_advantage)
            tree_.clear();
        follow(game, color);
        root_.white_advantage = request.white_advantage;
        evaluate_root(request, limits);
        has_root_ = true;
        if (tree_.root()->children.empty()) return;
        const Shared shared{evaluator_, tree_,   cache_,   params_,  game_,
                            root_,      request, utility_, balance_, seed_};
        if (!is_makeshift_) run_playouts(shared, limits);
        if (visits() == 0) trust_likeliest_move();
    }

    Report report() const {
        if (root() == nullptr) return {};
        Report report = summarise(*root(), Line{game_, root_}, utility_, params_);
        report.is_by_expert = evaluator_.is_expert();
        if (is_detailed_) {
            add_details(report, *root(), root_.board);
            report.evaluation = std::make_shared<const Evaluation>(root_evaluation_);
        }
        return report;
    }
    std::int64_t visits() const {
        if (root() == nullptr) return 0;
        const std::scoped_lock lock{root()->lock};
        return root()->stats.visits - root()->own.visits;
    }
    void forget_tree() { tree_.clear(); }
    const Evaluation& root_evaluation() const { return root_evaluation_; }
    const Node* root() const { return has_root_ ? tree_.root() : nullptr; }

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
        // The cache's key has only the rules that the embedded networks look at.
        if (game.rules() != game_.rules() && evaluator_.is_expert()) cache_.clear();
        game_ = game;
        root_ = game.position(color);
    }

    /// The pass is among them, unless it is banned.
    PointSet root_moves(const Request& request) const {
        const Color mover = root_.to_move;
        PointSet moves = Ban::of_pass(mover).moves;
        if (request.tries_every_move) {
            moves |= game_.legal_among(mover, root_.board.empty_points());
        } else {
            const Line line{game_, root_};
            for (const Point point : points_worth_searching(root_)) {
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

    /// There was no time for one playout. So that there is a move to report, the likeliest one is
    /// taken to keep the root's value.
    void trust_likeliest_move() {
        Node& root = *tree_.root();
        root.children.front().stats = root.own.counted_as(1);
        root.update_stats();
        is_makeshift_ = true;
    }

    Evaluation judge_root(const Request& request, Limits& limits) {
        if (!evaluator_.is_costly(root_.board.size())) {
            const auto first =
                static_cast<int>(mix_bits(seed_ ^ root_.board.hash()) % Symmetry::count);
            return balance_.restored(
                evaluator_.average(balance_.shown(root_), root_symmetries(request), first), root_);
        }
        // One symmetry has to do. It is that of a playout, so the last search may have paid for it.
        const Symmetry symmetry = symmetry_for(LeafCache::key_of(root_), seed_);
        const std::optional<Evaluation> evaluation = evaluator_.try_evaluate(
            root_, {.symmetry = symmetry, .should_stop = [&] { return limits.are_reached(); }});
        is_makeshift_ = !evaluation;
        return evaluation ? *evaluation : evaluator_.stand_in().evaluate(root_, symmetry);
    }

    std::optional<float> known_lead() const {
        const Node* const kept = tree_.root();
        return kept != nullptr ? std::optional{kept->stats.lead} : std::nullopt;
    }

    void evaluate_root(const Request& request, Limits& limits) {
        const PointSet moves = root_moves(request);
        const PointSet points = moves & root_.board.points();
        balance_ = Balance{evaluator_, root_, params_, known_lead()};
        root_evaluation_ = judge_root(request, limits);
        Evaluation evaluation = root_evaluation_;
        discourage_dead_ladders(evaluation, root_, params_);
        const bool may_pass = moves.contains(Move::pass().point());
        if (request.final_count && may_pass && points.empty()) {
            evaluation = *request.final_count;
        } else if (const std::optional<Evaluation> result = ending(request); result && may_pass) {
            allow_for_ending(evaluation, *result);
        }
        std::vector<Candidate> candidates = candidates_of(
            evaluation, points, may_pass, max_board_area, params_.root_policy_temperature);
        if (request.root_width > 0) widen(candidates, request.root_width);
        tree_.replace_root(make_leaf(root_, evaluation, params_, std::move(candidates)));
        utility_ = {.expected_lead = evaluation.lead,
                    .lead_scale = params_.lead_scale * root_.board.size().mean_side(),
                    .lead_weight = lead_weight_for(evaluation, params_)};
        tree_.root()->update_stats();
    }

    const nn::Evaluator& evaluator_;
    SearchParams params_;
    LeafCache cache_;
    Tree tree_;
    std::uint64_t seed_;
    Game game_{Setup{}};
    Position root_ = game_.position(Color::black);
    Utility utility_;
    Balance balance_;
    Evaluation root_evaluation_;
    std::vector<Ban> bans_;
    bool has_count_ = false;
    bool is_detailed_ = false;
    /// False while the root is being evaluated, when the tree is still that of the last search.
    bool has_root_ = false;
    /// Whether the tree holds guesses for which there was no time, and so must not be kept.
    bool is_makeshift_ = false;
};

Search::Search(const nn::Evaluator& evaluator, std::size_t memory_bytes, std::uint64_t seed,
               const SearchParams& params)
    : state_{std::make_unique<State>(
          evaluator, std::max<std::size_t>(memory_bytes / bytes_per_node, 256), seed, params)} {}

Search::Search(const nn::Evaluator& evaluator, std::size_t memory_bytes, std::uint64_t seed)
    : Search{evaluator, memory_bytes, seed, {}} {}

Search::~Search() = default;

Report Search::run(const Game& game, Color color, const Request& request) {
    state_->run(game, color, request, *this);
    return report();
}

Report Search::report() const {
    return state_->report();
}

std::int64_t Search::visits() const {
    return state_->visits();
}

void Search::forget_tree() {
    state_->forget_tree();
}

const Evaluation& Search::root_evaluation() const {
    return state_->root_evaluation();
}

} // namespace kosumi::search
