// Turns a record into a game: what its handicap and edits mean.
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "reading.hpp"
#include "rules_property.hpp"

#include <algorithm>

namespace kosumi::sgf {
namespace {

/// HA[1] means that Black moves first without komi. Most servers compensate White only from two
/// stones on, but OGS does so for this too. Kosumi writes HA[1] only for such a game.
bool compensates_first_move(const Record& record) {
    return record.property("PC").starts_with("OGS") || record.property("AP").starts_with("Kosumi");
}

class Replay {
public:
    Replay(const Record& record, int move_limit)
        : record_{record}, end_{std::min(move_limit, static_cast<int>(record.moves.size()))},
          edit_{record.edits.begin()} {}

    /// Stops early at an occupied point.
    Game run() {
        Game game{first_setup()};
        while (next_ < end_) {
            const auto [color, move] = record_.moves[next_++];
            if (game.replay(color, move) != MoveResult::ok) {
                occupied_ = {next_ - 1, fmt::format("move {} ({} {}) is on an occupied point",
                                                    next_, color_name(color), to_string(move))};
                break;
            }
            if (const Edit* const edit = take_edit()) apply_in_mid_game(*edit, game);
        }
        return game;
    }
    const std::optional<OccupiedPoint>& occupied() const { return occupied_; }

private:
    const Edit* take_edit() {
        if (edit_ == record_.edits.end() || edit_->moves_before != next_) return nullptr;
        return &*edit_++;
    }

    std::optional<Color> next_mover() const {
        if (next_ == static_cast<int>(record_.moves.size())) return std::nullopt;
        return record_.moves[next_].color;
    }

    Setup first_setup() {
        static constexpr Edit no_edit{};
        const Edit* const found = take_edit();
        const Edit& edit = found != nullptr ? *found : no_edit;
        Setup setup{.size = record_.size, .stones = edit.added};
        const std::optional<std::int64_t> declared = parse_integer(trim(record_.property("HA")));
        const bool has_handicap = declared >= 2 && declared < max_board_area;
        PointSet& black = setup.stones[Color::black];
        const bool has_white = !setup.stones[Color::white].empty();
        if (has_handicap && black.empty() && !has_white) {
            black = implied_handicap(static_cast<int>(declared.value_or(0)));
        }

        const bool is_black_alone = black.size() >= 2 && !has_white;
        setup.first_player = edit.player.value_or(
            next_mover().value_or(is_black_alone ? Color::white : Color::black));
        if (has_handicap && !black.empty()) {
            setup.handicap = has_white ? static_cast<int>(declared.value_or(0)) : black.size();
        } else if (!declared && record_.property("KNH").empty() && is_black_alone &&
                   setup.first_player == Color::white) {
            setup.handicap = black.size();
        } else if (declared == 1 && compensates_first_move(record_)) {
            setup.handicap = 1;
        }
        for (const Color color : both_colors) {
            const auto taken =
                parse_integer(record_.property(color == Color::black ? "KPB" : "KPW"));
            setup.prisoners[color] =
                static_cast<int>(std::clamp<std::int64_t>(taken.value_or(0), 0, 1'000'000));
        }
        return setup;
    }

    /// HA without AB: the stones are Black's first moves, or else they are on the star points.
    PointSet implied_handicap(int count) {
        if (next_mover() != Color::black) {
            if (count > max_fixed_handicap(record_.size)) {
                throw InputError{"HA[{}] does not say where the stones are", count};
            }
            return fixed_handicap(record_.size, count);
        }
        PointSet stones;
        const int stop =
            edit_ == record_.edits.end() ? end_ : std::min(end_, edit_->moves_before - 1);
        for (int index = 0; index < stop; ++index) {
            const auto [color, move] = record_.moves[index];
            if (color == Color::white && move.is_pass()) continue;
            if (color == Color::white || move.is_pass() || stones.contains(move.point())) break;
            stones.insert(move.point());
            if (stones.size() == count) {
                next_ = index + 1;
                return stones;
            }
        }
        return {};
    }

    /// A game has only one setup, so it starts again from the edited board.
    void apply_in_mid_game(const Edit& edit, Game& game) const {
        Setup setup = game.flattened();
        bool changes_stones = false;
        for (const Color color : both_colors) {
            setup.stones[color] = (setup.stones[color] - edit.cleared) | edit.added[color];
            changes_stones = changes_stones || setup.stones[color] != game.board().stones(color);
        }
        setup.first_player = edit.player.value_or(next_mover().value_or(game.to_move()));
        if (changes_stones || (next_ == end_ && setup.first_player != game.to_move())) {
            game = Game{setup};
        }
    }

    const Record& record_;
    int end_;
    int next_ = 0;
    std::vector<Edit>::const_iterator edit_;
    std::optional<OccupiedPoint> occupied_;
};

} // namespace

std::optional<OccupiedPoint> first_occupied_point(const Record& record) {
    Replay replay{record, max_game_moves};
    try {
        replay.run();
    } catch (const InputError&) {
        // A faulty setup is for `to_game` to report, if the caller keeps it in the record.
    }
    return replay.occupied();
}

Game to_game(const Record& record, const Rules& rules, double komi, int move_limit) {
    Replay replay{record, move_limit};
    Game game = replay.run();
    if (const auto& occupied = replay.occupied()) throw InputError{"{}", occupied->message};
    game.set_rules(recorded_rules(record).rules.value_or(rules));
    const RecordedKomi recorded = recorded_komi(record);
    if (!recorded.error.empty()) throw InputError{"{}", recorded.error};
    game.set_komi(recorded.points.value_or(komi));
    return game;
}

} // namespace kosumi::sgf
