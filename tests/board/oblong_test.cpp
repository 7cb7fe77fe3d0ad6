#include "helpers/transposed.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/ladder.hpp"
#include "kosumi/board/regions.hpp"
#include "kosumi/board/symmetry.hpp"

#include <set>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(board_tests)

BOOST_AUTO_TEST_CASE(rules_ladders_and_areas_agree_with_the_transposed_board) {
    Random random{34};
    int ladders_seen = 0;
    for (int round = 0; round < 40; ++round) {
        const BoardSize size = random_oblong(max_board_size, random);
        const Game game = random_game(size, random.below(size.area() * 5 / 4), random);
        const Game image = transposed(game);
        const Board& board = game.board();
        BOOST_REQUIRE_EQUAL(board.points().size(), size.area());
        for (const Point point : board.points())
            BOOST_REQUIRE_EQUAL(board.line(point), image.board().line(transposed(point).point()));
        const Ladders ladders = read_ladders(board);
        BOOST_CHECK(transposed(ladders.doomed_stones) == read_ladders(image.board()).doomed_stones);
        ladders_seen += ladders.doomed_stones.size();
        for (const Color color : both_colors) {
            BOOST_CHECK_EQUAL(board.prisoners(color), image.board().prisoners(color));
            BOOST_CHECK(transposed(game.legal_among(color, board.points())) ==
                        image.legal_among(color, image.board().points()));
            BOOST_CHECK(transposed(pass_alive_area(board, color)) ==
                        pass_alive_area(image.board(), color));
            BOOST_CHECK(transposed(literal_area(board)[color]) ==
                        literal_area(image.board())[color]);
        }
    }
    BOOST_CHECK_GT(ladders_seen, 40);
}

BOOST_AUTO_TEST_CASE(every_size_has_its_own_code_text_symmetries_and_handicaps) {
    std::set<int> codes;
    for (int columns = min_board_size; columns <= max_board_size; ++columns) {
        for (int rows = min_board_size; rows <= max_board_size; ++rows) {
            const BoardSize size{columns, rows};
            BOOST_CHECK(codes.insert(size.code()).second && size.code() < 1024);
            BOOST_CHECK_EQUAL(size.mean_side(), std::lround(std::sqrt(size.area())));
            for (const std::string& text : {to_string(size), short_text(size, ':')})
                BOOST_CHECK(parse_board_size(text) == size);
            const Point corner = Point::at(columns - 1, rows - 1);
            BOOST_CHECK(parse_move(to_string(corner), size) == corner);
            BOOST_CHECK(size.is_square() || !parse_move(to_string(corner), size.transposed()));
            for (int index = 0; index < Symmetry::count; ++index) {
                const Symmetry symmetry{index};
                PointSet image;
                for (const Point point : PointSet::whole_board(size))
                    image.insert(symmetry.apply(point, size));
                BOOST_CHECK(image == PointSet::whole_board(symmetry.turned(size)));
                BOOST_CHECK_EQUAL(symmetry.turned(size) == size, index < Symmetry::count_on(size));
            }
            const int most = max_fixed_handicap(size);
            BOOST_CHECK_EQUAL((fixed_handicap(size, most) & PointSet::whole_board(size)).size(),
                              most);
            BOOST_CHECK(transposed(star_points(size)) == star_points(size.transposed()));
        }
    }
    BOOST_CHECK(fixed_handicap({9, 13}, 5) == points("C4 G4 E7 C10 G10"));
}

BOOST_AUTO_TEST_CASE(a_size_is_read_as_people_type_it) {
    for (const char* text : {"9x13", "9X13", "9 x 13", "9×13", "9:13"})
        BOOST_CHECK(parse_board_size(text) == BoardSize(9, 13));
    for (const char* text :
         {"", "x", "9x", "x9", "1x9", "9x20", "9x9x9", "9:9x9", "9.5", "4294967305"})
        BOOST_CHECK_MESSAGE(!parse_board_size(text), text);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
