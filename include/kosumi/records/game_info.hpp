#pragma once

#include "kosumi/play/level_names.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/writer.hpp"

/// What a saved game holds besides its moves. docs/records.md describes the format.
namespace kosumi::records {

/// How the result is known. A loss on time is filed as a resignation, which every release can read.
enum class Ending { none, count, provisional, resignation, estimate, settled };
/// For the person.
enum class Outcome { none, win, loss, draw };

struct GameInfo {
    std::string player{};
    /// None if Kosumi did not play for exactly one side. Such a game is not counted.
    std::optional<Color> engine_color{};
    std::string level{};
    /// The game counts at the easiest level that played in it.
    std::string easiest_level{};
    /// Rengo only: each side's list, such as "you,easy".
    ByColor<std::string> seats{};
    /// Unix time in milliseconds: the first save, and the latest move or result.
    std::int64_t started = 0;
    std::int64_t changed = 0;
    Ending ending = Ending::none;
    /// As in SGF's RE.
    std::string result{};
    bool is_forgotten = false;
    /// What level auto played at, on the scale of release 1.0.0.
    std::optional<int> strength{};
    /// Random, and the same in every copy of the file. Games saved by 1.0.0 have none.
    std::string id{};
    /// How a custom level plays, for `play::Settings::restore_level`.
    std::string level_keys{};
    /// The rank that level auto played at. Games saved by 1.0.0 have only the strength.
    std::optional<int> rank{};
    /// The help that the person had.
    int hints = 0;
    int take_backs = 0;
    /// Whether another Kosumi had the other side. Such a game has no engine colour.
    bool is_between_engines = false;
    /// A terminal game's clock as `--clock` takes it, and each side's time as GTP's time_left has
    /// it.
    std::string clock{};
    ByColor<std::string> time_left{};

    bool is_finished() const { return ending != Ending::none; }
    /// None unless the game counts in the statistics.
    Outcome outcome() const;
    /// Which of two levels is the easier can depend on the board size.
    void note_level(const std::string& name, BoardSize size = max_board_size);
    /// Whether both describe one game, perhaps at different stages.
    bool is_same_game(const GameInfo& other) const {
        return started == other.started && id == other.id && player == other.player;
    }
};

/// Orders games by their latest move or result. A date in the future comes from a wrong clock, so
/// such games come before all others: they cannot have been played after the one just finished.
class PlayedEarlier {
public:
    PlayedEarlier();
    bool operator()(const GameInfo& left, const GameInfo& right) const {
        return std::pair{left.changed <= now_, left.changed} <
               std::pair{right.changed <= now_, right.changed};
    }

private:
    std::int64_t now_;
};

/// Letter case does not tell players apart.
bool is_same_player(std::string_view left, std::string_view right);

std::string_view to_string(Ending ending);
/// Such as "2 hints and 1 take-back". Empty for a game without help.
std::string describe_help(const GameInfo& info);

sgf::Properties properties_of(const GameInfo& info);
/// Throws an InputError for a file that Kosumi did not save, or whose properties are damaged.
GameInfo info_of(const sgf::Record& record);

} // namespace kosumi::records
