#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/sgf/syntax.hpp"

#include <map>
#include <string>

namespace kosumi::sgf {

/// Stones added and removed between two moves.
struct Edit {
    int moves_before = 0;
    ByColor<PointSet> added{};
    PointSet cleared{};
    std::optional<Color> player{};
};

/// The main line of a file's first game, before any rule of Go is applied to it.
struct Record {
    BoardSize size{};
    /// The first value of each property that comes no later than the first move, as UTF-8.
    std::map<std::string, std::string, std::less<>> properties;
    std::vector<PlayedMove> moves;
    std::vector<Edit> edits;
    /// Sentences for the user, such as that the rule set is unknown.
    std::vector<std::string> warnings{};
    /// The main line's, as UTF-8, by the number of moves up to their node.
    std::map<int, std::string> comments{};

    /// Empty if it is absent.
    std::string property(std::string_view name) const;
};

/// Takes the bytes of an SGF, GIB, NGF or UGF file in any encoding. Throws an InputError with the
/// cause and the place.
Record parse_record(std::string bytes);
/// The same, except that a move off the board or on a stone only ends the record, with a warning.
/// The first move must be possible.
Record parse_playable_part(std::string bytes);

struct RecordedKomi {
    /// None if the record gives no komi, or one that cannot be read.
    std::optional<double> points{};
    /// A sentence for the user if the komi could mean something else. It is among the record's.
    std::string warning{};
    /// Why it cannot be read.
    std::string error{};
};
RecordedKomi recorded_komi(const Record& record);

/// Plays the first `move_limit` moves. `rules` and `komi` serve where the record names none.
/// Throws an InputError for an impossible move or setup, or a komi that cannot be read.
Game to_game(const Record& record, const Rules& rules = {}, double komi = default_komi,
             int move_limit = max_game_moves);

} // namespace kosumi::sgf
