#include "playout.hpp"

#include "kosumi/board/random.hpp"
#include "kosumi/search/counting.hpp"
#include "line.hpp"

namespace kosumi::search {
namespace {

/// Also bounds every recursion over the tree.
constexpr int deepest_line = 200;

class Playout {
public:
    Playout(const Shared& shared, const std::function<bool()>& should_stop)
        : shared_{shared}, params_{shared.params},
          should_stop_{should_stop}, line_{shared.game, shared.root}, utility_{shared.utility} {}

    PlayoutEnd run() {
        for (Node* node = shared_.tree.root(); node != nullptr;) {
            switch (step(node)) {
            case Step::taken: break;
            case Step::blocked: unwind(); return PlayoutEnd::blocked;
            case Step::ended: back_up(nullptr); return PlayoutEnd::counted;
            }
        }
        try {
            back_up(next_node());
            return PlayoutEnd::counted;
        } catch (const Stopped&) {
            unwind();
            return PlayoutEnd::stopped;
        }
    }

private:
    enum class Step { taken, blocked, ended };
    struct Stopped {};
    struct Link {
        Node* node;
        std::size_t child;
    };

    /// Moves `node` down to the chosen child, which is null if that has no node yet. If the playout
    /// ends at `node` instead, its statistics are left in `result_`.
    Step step(Node*& node) {
        const std::scoped_lock lock{node->lock};
        // Other move orders have searched this position further than this one knows. Passing that
        // on costs no evaluation.
        const bool is_ahead = !path_.empty() && node->stats.visits > last_child_visits_;
        if (!is_ahead) {
            const bool is_end = node->leaf->candidates.empty() || line_.length() == deepest_line;
            if (Child* const child = is_end ? nullptr : allowed_child(*node)) {
                follow(*node, *child);
                node = child->node.get();
                return Step::taken;
            }
            const auto is_open = [](const Child& child) { return !child.is_banned; };
            if (!is_end && std::any_of(node->children.begin(), node->children.end(), is_open))
                return Step::blocked;
            ++node->own.visits;
            node->own.weight += node->leaf->weight;
            node->update_stats();
        }
        result_ = node->stats;
        return Step::ended;
    }

    Child* allowed_child(Node& node) const {
        // Most candidates are never tried, so their legality is checked only now.
        while (true) {
            Child* const child = select_child(node, utility_, params_, path_.empty());
            if (child == nullptr || is_allowed(child->move)) return child;
            child->is_banned = true;
        }
    }

    bool is_allowed(Move move) const {
        const auto forbids = [&](const Ban& ban) {
            return ban.color == line_.position().to_move && line_.length() < ban.depth &&
                   ban.moves.contains(move.point());
        };
        // The root has only candidates that were checked when it was made.
        const std::vector<Ban>& bans = shared_.request.bans;
        return path_.empty() ||
               (std::none_of(bans.begin(), bans.end(), forbids) && line_.allows(move));
    }

    void follow(Node& node, Child& child) {
        // A playout in flight may have reached the child's node already.
        last_child_visits_ = child.stats.visits + child.pending;
        result_ = child.stats.for_opponent();
        ++child.pending;
        path_.push_back({&node, static_cast<std::size_t>(&child - node.children.data())});
        line_.play(child.move);
        utility_ = utility_.for_opponent();
    }

    /// The node for the end of the line, with its statistics in `result_`.
    std::shared_ptr<Node> next_node() {
        // Another line may reach the same position without a cycle.
        const bool is_void = line_.is_in_cycle();
        const std::uint64_t key = is_void ? Tree::unshared : transposition_key();
        if (std::shared_ptr<Node> known = shared_.tree.find(key)) {
            const std::scoped_lock lock{known->lock};
            result_ = known->stats;
            return known;
        }
        auto node = std::make_shared<Node>(is_void ? void_leaf() : new_leaf());
        if (result_.visits > 0) {
            // The move's subtree was pruned. The new node starts from what that had found.
            node->own = result_;
            ++node->own.visits;
        }
        node->update_stats();
        result_ = node->stats;
        shared_.tree.add(node, key);
        return node;
    }

    /// Only positions with the same move number are shared, so that the graph can have no cycle.
    std::uint64_t transposition_key() const {
        if (!params_.shares_transpositions) return Tree::unshared;
        const int number = shared_.game.move_count() + line_.length();
        return position_key(line_.position()) + mix_bits(3 * number + line_.passes());
    }

    Evaluation evaluate(std::uint64_t key) const {
        const std::optional<Evaluation> evaluation =
            shared_.evaluator.try_evaluate(shared_.balance.shown(line_.position()),
                                           {.symmetry = symmetry_for(key, shared_.seed),
                                            .optimism = static_cast<float>(params_.policy_optimism),
                                            .should_stop = std::cref(should_stop_)});
        if (!evaluation) throw Stopped{};
        return shared_.balance.restored(*evaluation, line_.position());
    }

    std::shared_ptr<const Leaf> new_leaf() const {
        if (line_.passes() >= 2) return make_leaf(line_.position(), final_result(), params_, {});
        if (line_.passes() == 0 || shared_.game.rules().removes_dead_stones) return cached_leaf();
        // The cache does not know that a pass would end the game here.
        Evaluation evaluation = evaluate(LeafCache::key_of(line_.position()));
        allow_for_ending(evaluation, count_as_it_stands(line_.position()));
        return open_leaf(evaluation);
    }

    std::shared_ptr<const Leaf> open_leaf(Evaluation evaluation) const {
        const Position& position = line_.position();
        discourage_dead_ladders(evaluation, position, params_);
        return make_leaf(position, evaluation, params_,
                         candidates_of(evaluation, points_worth_searching(position), true,
                                       Leaf::usual_candidates, params_.policy_temperature));
    }

    std::shared_ptr<const Leaf> cached_leaf() const {
        const std::uint64_t key = LeafCache::key_of(line_.position());
        std::shared_ptr<const Leaf> leaf = shared_.cache.find(key);
        if (!leaf) {
            leaf = open_leaf(evaluate(key));
            shared_.cache.store(key, leaf);
        }
        return leaf;
    }

    Evaluation final_result() const {
        const Position& position = line_.position();
        if (const auto& count = shared_.request.final_count; count && line_.length() == 1) {
            Evaluation result = counted_result(-count->lead);
            for (const Point point : position.board.points())
                result.ownership[point] = -count->ownership[point];
            return result;
        }
        if (!shared_.game.rules().removes_dead_stones) return count_as_it_stands(position);
        Evaluation evaluation = evaluate(position.board.hash());
        count_if_clear(position, evaluation);
        return evaluation;
    }

    /// No result is worth as much as a draw. The network's ownership is kept, since the endgame
    /// would take a blank board for a board on which everything is at stake.
    std::shared_ptr<const Leaf> void_leaf() const {
        Evaluation draw = counted_result(0);
        draw.no_result = 1;
        draw.ownership = evaluate(line_.position().board.hash()).ownership;
        return make_leaf(line_.position(), draw, params_, {});
    }

    void back_up(std::shared_ptr<Node> new_node) {
        for (auto link = path_.rbegin(); link != path_.rend(); ++link) {
            Node& node = *link->node;
            const std::scoped_lock lock{node.lock};
            Child& child = node.children[link->child];
            if (new_node) child.node.swap(new_node);
            child.stats = result_.for_opponent().counted_as(child.stats.visits + 1);
            --child.pending;
            node.update_stats();
            result_ = node.stats;
        }
    }

    void unwind() {
        for (const Link& link : path_) {
            const std::scoped_lock lock{link.node->lock};
            --link.node->children[link.child].pending;
        }
    }

    const Shared& shared_;
    const SearchParams& params_;
    const std::function<bool()>& should_stop_;
    Line line_;
    /// For the player to move at the end of the line.
    Utility utility_;
    /// For the player to move where the playout stands, on its way down and back up.
    Stats result_;
    std::int64_t last_child_visits_ = 0;
    boost::container::small_vector<Link, 32> path_;
};

} // namespace

PlayoutEnd run_playout(const Shared& shared, const std::function<bool()>& should_stop) {
    return Playout{shared, should_stop}.run();
}

Symmetry symmetry_for(std::uint64_t key, std::uint64_t seed) {
    return Symmetry{static_cast<int>(mix_bits(key ^ seed) % Symmetry::count)};
}

} // namespace kosumi::search
