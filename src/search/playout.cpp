#include "playout.hpp"

#include "kosumi/board/random.hpp"

namespace kosumi::search {
namespace {

/// Also bounds every recursion over the tree.
constexpr std::size_t deepest_line = 200;

class Playout {
public:
    explicit Playout(const Shared& shared)
        : shared_{shared}, position_{shared.root}, utility_{shared.utility},
          passes_{shared.game.has_just_passed(opponent(position_.to_move)) ? 1 : 0} {}

    bool run() {
        Node* node = shared_.tree.root();
        while (node != nullptr) {
            if (node->leaf->candidates.empty() || path_.size() == deepest_line) {
                back_up(*node->leaf, nullptr);
                return true;
            }
            const Node* const parent = node;
            switch (step(node)) {
            case Step::taken: break;
            case Step::blocked: unwind(); return false;
            case Step::dead_end: back_up(*parent->leaf, nullptr); return true;
            }
        }
        const std::shared_ptr<const Leaf> leaf = passes_ >= 2 ? final_leaf() : cached_leaf();
        back_up(*leaf, shared_.tree.make_node(leaf));
        return true;
    }

private:
    enum class Step { taken, blocked, dead_end };
    struct Link {
        Node* node;
        std::size_t child;
        std::uint64_t board_hash;
    };

    /// Moves `node` down to the chosen child, which is null if that has yet to be evaluated.
    Step step(Node*& node) {
        Move move;
        {
            const std::scoped_lock lock{node->lock};
            Child* child = select_child(*node, utility_, path_.empty());
            // Most candidates are never tried, so their legality is checked only now.
            while (child != nullptr && child->tally.visits == 0 && is_forbidden(child->move)) {
                child->is_banned = true;
                child = select_child(*node, utility_, path_.empty());
            }
            if (child == nullptr) {
                const bool are_all_banned =
                    std::all_of(node->children.begin(), node->children.end(),
                                [](const Child& c) { return c.is_banned; });
                return are_all_banned ? Step::dead_end : Step::blocked;
            }
            ++child->pending;
            move = child->move;
            path_.push_back({node, static_cast<std::size_t>(child - node->children.data()),
                             position_.board.hash()});
            node = child->node.get();
        }
        position_.play(move);
        passes_ = move.is_pass() ? passes_ + 1 : 0;
        utility_ = utility_.for_opponent();
        return Step::taken;
    }

    bool is_forbidden(Move move) const {
        for (const Ban& ban : shared_.bans) {
            if (ban.color == position_.to_move && static_cast<int>(path_.size()) < ban.depth &&
                ban.moves.contains(move.point())) {
                return true;
            }
        }
        if (move.is_pass()) return false;
        if (!position_.board.is_legal(position_.to_move, move.point())) return true;
        const std::uint64_t hash = position_.board.hash_after(position_.to_move, move.point());
        return shared_.game.has_occurred(hash) ||
               std::any_of(path_.begin(), path_.end(),
                           [&](const Link& link) { return link.board_hash == hash; });
    }

    Evaluation evaluate(std::uint64_t key) const {
        const auto turn = static_cast<int>(mix_bits(key ^ shared_.seed) % Symmetry::count);
        return shared_.evaluator.evaluate(position_, Symmetry{turn});
    }

    std::shared_ptr<const Leaf> cached_leaf() const {
        const std::uint64_t key = LeafCache::key_of(position_);
        std::shared_ptr<const Leaf> leaf = shared_.cache.find(key);
        if (!leaf) {
            leaf = make_leaf(position_, evaluate(key), sensible_points(position_), true,
                             Leaf::usual_candidates);
            shared_.cache.store(key, leaf);
        }
        return leaf;
    }

    std::shared_ptr<const Leaf> final_leaf() const {
        Evaluation evaluation = evaluate(position_.board.hash());
        count_if_clear(position_, shared_.game.rules(), evaluation);
        return make_leaf(position_, evaluation, {}, false, 0);
    }

    void back_up(const Leaf& leaf, std::unique_ptr<Node> new_node) {
        double win_rate = leaf.win_rate;
        double lead = leaf.lead;
        for (auto link = path_.rbegin(); link != path_.rend(); ++link) {
            win_rate = 1 - win_rate;
            lead = -lead;
            const std::scoped_lock lock{link->node->lock};
            Child& child = link->node->children[link->child];
            if (new_node) child.node.swap(new_node);
            child.tally.add(win_rate, lead);
            --child.pending;
        }
    }

    void unwind() {
        for (const Link& link : path_) {
            const std::scoped_lock lock{link.node->lock};
            --link.node->children[link.child].pending;
        }
    }

    const Shared& shared_;
    Position position_;
    Utility utility_;
    int passes_;
    std::vector<Link> path_;
};

} // namespace

bool run_playout(const Shared& shared) {
    return Playout{shared}.run();
}

} // namespace kosumi::search
