#include "helpers/helpers.hpp"

#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fstream>
#include <stdexcept>

namespace kosumi::test {
namespace {

/// Returns the size of the board.
BoardSize read_diagram(std::string_view diagram, const std::function<void(Point, char)>& visit) {
    const std::vector<std::string_view> rows = split_lines(trim(diagram));
    const BoardSize size{static_cast<int>(split_words(rows[0]).size()),
                         static_cast<int>(rows.size())};
    for (int row = 0; row < size.rows(); ++row) {
        const std::vector<std::string_view> symbols = split_words(rows[size.rows() - 1 - row]);
        BOOST_REQUIRE_EQUAL(std::ssize(symbols), size.columns());
        for (int column = 0; column < size.columns(); ++column)
            visit(Point::at(column, row), symbols[column][0]);
    }
    return size;
}

Move required_move(std::string_view vertex) {
    const std::optional<Move> move = parse_move(vertex, max_board_size);
    if (!move) throw std::invalid_argument{fmt::format("'{}' is not a move", vertex)};
    return *move;
}

} // namespace

Point at(std::string_view vertex) {
    return required_move(vertex).point();
}

PointSet points(std::string_view vertices) {
    PointSet set;
    for (const std::string_view vertex : split_words(vertices)) set.insert(at(vertex));
    return set;
}

Game game_from_diagram(std::string_view diagram, std::string_view rules, double komi) {
    Setup setup;
    setup.size = read_diagram(diagram, [&](Point point, char symbol) {
        if (symbol == 'X' || symbol == 'x') setup.stones[Color::black].insert(point);
        if (symbol == 'O' || symbol == 'o') setup.stones[Color::white].insert(point);
    });
    BOOST_REQUIRE(find_rules(rules));
    return Game{setup, find_rules(rules).value_or(Rules{}), komi};
}

PointSet marked_stones(std::string_view diagram) {
    PointSet marked;
    read_diagram(diagram, [&](Point point, char symbol) {
        if (symbol == 'x' || symbol == 'o') marked.insert(point);
    });
    return marked;
}

void play_moves(Game& game, std::string_view moves) {
    for (const std::string_view move : split_words(moves)) {
        BOOST_REQUIRE_MESSAGE(game.play(game.to_move(), required_move(move)) == MoveResult::ok,
                              move);
    }
}

std::vector<BoardSize> sizes_to_try() {
    std::vector<BoardSize> sizes{{2, 19}, {19, 2}, {3, 4}, {9, 13}, {14, 7}, {18, 19}};
    for (int side = min_board_size; side <= max_board_size; ++side) sizes.emplace_back(side);
    return sizes;
}

Game random_game(BoardSize size, int moves, Random& random) {
    Game game{Setup{.size = size}};
    while (game.move_count() < moves) {
        const Color color = game.to_move();
        Move move;
        int choices = 0;
        for (const Point point : game.board().empty_points()) {
            if (game.board().is_eye(color, point) || !game.is_legal_under_all_rules(color, point))
                continue;
            if (random.below(++choices) == 0) move = point;
        }
        BOOST_REQUIRE(game.play(color, move) == MoveResult::ok);
    }
    return game;
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

boost::test_tools::predicate_result contains(std::string_view text, std::string_view part) {
    boost::test_tools::predicate_result result{text.find(part) != std::string_view::npos};
    if (!result) result.message() << "'" << part << "' is not in: " << text;
    return result;
}

std::filesystem::path source_file(std::string_view relative) {
    return std::filesystem::path{KOSUMI_SOURCE} / relative;
}

std::filesystem::path pinned_network() {
    return source_file("tests/data/format3.knn");
}

TemporaryFolder::TemporaryFolder()
    : path_{std::filesystem::temp_directory_path() /
            fmt::format("kosumi-test-{:x}", random_seed())} {
    std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view content) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream{path_ / name, std::ios::binary} << content;
    return (path_ / name).string();
}

} // namespace kosumi::test
