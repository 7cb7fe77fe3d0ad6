#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/support/error.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <functional>

namespace kosumi {

inline std::ostream& operator<<(std::ostream& stream, BoardSize size) {
    return stream << to_string(size);
}

} // namespace kosumi

namespace kosumi::test {

/// Fake evaluators call these two on a search's threads, where Boost.Test's assertions would race.
/// So they throw for a bad vertex.
Point at(std::string_view vertex);
PointSet points(std::string_view vertices);

/// Rows from the top, of X (Black), O (White) and dots. Lower case marks stones for the test.
Game game_from_diagram(std::string_view diagram, std::string_view rules = "area",
                       double komi = 6.5);
PointSet marked_stones(std::string_view diagram);

/// Plays moves such as "D4 pass E5" in turn, and requires that they are legal.
void play_moves(Game& game, std::string_view moves);
/// Every square size, and a few oblong ones with odd, even, short and long sides.
std::vector<BoardSize> sizes_to_try();
/// Legal moves that fill no eye, with a pass where there is none.
Game random_game(BoardSize size, int moves, Random& random);

/// The message of the InputError that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);
boost::test_tools::predicate_result contains(std::string_view text, std::string_view part);

std::filesystem::path source_file(std::string_view relative);
/// The network for tests of logic. It never changes, so a new embedded network cannot break them.
std::filesystem::path pinned_network();

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

} // namespace kosumi::test
