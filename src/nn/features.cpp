#include "kosumi/nn/features.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/board/regions.hpp"

#include <algorithm>
#include <cmath>

namespace kosumi::nn {
namespace {

// Network files depend on these numbers and meanings. A change needs a new feature set beside this.
enum SharedPlane : int {
    on_board = 0,
    edge_nearness = 1,
    ko_ban = 2,
    last_move = 3, // then the two before it
    ladder_attacks = 6,
    eyes_of_group = 7,
    shared_plane_count = 8,
};

// These come twice: for the mover, then for the opponent.
enum SidePlane : int {
    stones = 0,
    one_liberty = 1, // then two, three and four
    graded_liberties = 5,
    graded_size = 6,
    doomed_in_ladder = 7,
    move_is_self_atari = 8,
    move_has_two_liberties = 9,
    pass_alive = 10,
    enclosure_tightness = 11,
    side_plane_count = 12,
};
static_assert(shared_plane_count + 2 * side_plane_count == input_planes);

/// An enclosed region with more empty points than this is open space, not an eye.
constexpr int largest_eye = 12;

class Extractor {
public:
    Extractor(const Position& position, Features& features)
        : position_{position}, board_{position.board}, features_{features} {}

    void extract() {
        const Ladders ladders = read_ladders(board_);
        mark(ladder_attacks, ladders.attacks[position_.to_move]);
        describe_history();
        for (const Point stone : ladders.doomed_stones) {
            if (!board_.has(position_.to_move, stone) || board_.liberty_count(stone) == 1) {
                features_.lost_stones.insert(stone);
            }
        }
        for (const Point point : board_.points()) {
            int empty_neighbors = 0;
            for (const Point next : point.neighbors())
                empty_neighbors += board_.is_empty(next) ? 1 : 0;
            if (empty_neighbors < 3 && board_.is_empty(point)) cramped_.insert(point);
            set(on_board, point);
            set(edge_nearness, point, std::max(0, 5 - board_.line(point)) * input_unit / 4);
        }
        for (const Color color : both_colors) {
            mark(plane(color, doomed_in_ladder), ladders.doomed_stones & board_.stones(color));
            describe_chains(color);
            describe_moves(color);
            describe_regions(color);
        }
    }

private:
    int plane(Color color, SidePlane side_plane) const {
        const int side = color == position_.to_move ? 0 : 1;
        return int{shared_plane_count} + side * side_plane_count + side_plane;
    }
    void set(int plane, Point point, int value = input_unit) {
        features_.planes[point][plane] = static_cast<std::uint8_t>(value);
    }
    void mark(int plane, const PointSet& points, int value = input_unit) {
        for (const Point point : points) set(plane, point, value);
    }

    void describe_history() {
        if (const auto ko = board_.ko_point(position_.to_move)) set(ko_ban, *ko);
        int age = 0;
        for (const Move move : std::span{position_.recent_moves}.first<3>()) {
            if (move.is_pass()) break;
            set(last_move + age++, move.point());
        }
    }

    void describe_chains(Color color) {
        for (const Point stone : board_.stones(color)) {
            const int liberties = board_.liberty_count(stone);
            set(plane(color, stones), stone);
            if (liberties <= 4) set(plane(color, one_liberty) + liberties - 1, stone);
            set(plane(color, graded_liberties), stone, std::min(liberties, 12) * input_unit / 8);
            set(plane(color, graded_size), stone,
                std::min(board_.chain_size(stone) - 1, 24) * input_unit / 16);
        }
    }

    void describe_moves(Color color) {
        for (const Point point : cramped_) {
            const int liberties = board_.liberties_after(color, point);
            if (liberties <= 1) set(plane(color, move_is_self_atari), point);
            if (liberties == 2) set(plane(color, move_has_two_liberties), point);
        }
    }

    // A small network sees only a dozen points away, so facts about whole groups are given to it.
    void describe_regions(Color color) {
        const std::vector<PointSet> regions = enclosed_regions(board_, color);
        mark(plane(color, pass_alive), pass_alive_area(board_, color, regions));

        const PointSet empty = board_.empty_points();
        PointSet eye_space;
        PointSet eye_markers;
        for (const PointSet& region : regions) {
            const int room = (region & empty).size();
            if (room < input_unit)
                mark(plane(color, enclosure_tightness), region, input_unit - room);
            if (room > largest_eye) continue;
            eye_space |= region;
            const bool is_single_point = region == PointSet{region.first()};
            if (!is_single_point || board_.is_eye(color, region.first())) {
                eye_markers.insert(region.first());
            }
        }

        const PointSet groups = board_.stones(color) | eye_space;
        while (!eye_markers.empty()) {
            const PointSet group = groups.reachable_from(PointSet{eye_markers.first()});
            const int eyes = std::min((group & eye_markers).size(), 2);
            mark(eyes_of_group, group & board_.stones(color), eyes * input_unit / 2);
            eye_markers -= group;
        }
    }

    const Position& position_;
    const Board& board_;
    Features& features_;
    /// The empty points where a stone might have fewer than three liberties.
    PointSet cramped_;
};

double deciding_komi(const Position& position) {
    if (position.rules.counting == Counting::territory) {
        // Half the time the mover also gets the last neutral point, which is worth nothing here.
        return position.area_komi() + 0.5 * sign(position.to_move);
    }
    // An area count has the parity of the board, so on 9x9 komi 5.5, 6 and 6.5 are the same game.
    // Saying so spares the network from learning parity.
    const double parity = position.board.area() % 2;
    const double above_parity = position.komi - parity;
    return std::floor(above_parity / 2) + std::ceil(above_parity / 2) + parity;
}

} // namespace

Features extract_features(const Position& position) {
    Features features;
    Extractor{position, features}.extract();

    // Beyond the board's area a larger komi changes nothing, and a huge one would overflow a float.
    const auto for_mover = [&](double komi) {
        const double limit = position.board.area() + 1;
        return static_cast<float>(-sign(position.to_move) * std::clamp(komi, -limit, limit));
    };
    features.komi = for_mover(deciding_komi(position));
    if (position.rules.counting == Counting::area) {
        features.lead_offset = for_mover(position.komi) - features.komi;
    }
    return features;
}

} // namespace kosumi::nn
