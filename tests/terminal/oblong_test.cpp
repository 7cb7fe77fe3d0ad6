#include "helpers/scripted_session.hpp"
#include "helpers/transposed.hpp"
#include "terminal.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(terminal_tests)

BOOST_FIXTURE_TEST_CASE(an_oblong_game_is_played_continued_reviewed_and_counted_apart, Terminal) {
    const std::string first = play("easy\n5x20\n5x8\n\nf1\na8\nquit\n");
    BOOST_CHECK(contains(first, "Please type a size"));
    BOOST_CHECK(contains(first, "the columns are A to E (without I), the rows 1 to 8"));
    BOOST_CHECK(contains(play("\nresign\nno\n"), "Your record on 5x8 at easy: 0 wins, 1 loss"));
    play("easy\n8x5\n\nh1\nresign\nno\n");
    BOOST_CHECK_EQUAL(csv_rows(), "../碁,5x8,easy,0,1,0.000,0,0\n../碁,8x5,easy,0,1,0.000,0,0\n");
    BOOST_CHECK(contains(run({"kosumi-stats", "--size", "5"}), "No game matches"));
    BOOST_CHECK(contains(run({"kosumi-stats", "last", "--size", "5x8"}), "on 5x8 at easy"));
    BOOST_CHECK(contains(run({"kosumi", "review", "--playouts", "2", "--player", "../碁"}), "8x5"));
}

BOOST_AUTO_TEST_CASE(gtp_sets_an_oblong_board_in_three_ways) {
    Conversation gtp{"level easy"};
    for (const char* command : {"boardsize 4 7", "boardsize 4:7", "rectangular_boardsize 4 7"}) {
        gtp.run(fmt::format("boardsize 9;{};play b d7;genmove w", command));
        BOOST_CHECK_EQUAL(gtp.run("query_boardsize"), "4:7");
        BOOST_CHECK(contains(gtp.refusal("play b e1"), "not on the 4x7 board"));
    }
    for (const char* command : {"boardsize 4 20", "boardsize 4:5:6", "rectangular_boardsize 1 7"})
        BOOST_CHECK_EQUAL(gtp.refusal(command), "unacceptable size");
}

BOOST_AUTO_TEST_CASE(an_oblong_game_survives_sgf) {
    Random random{37};
    for (int round = 0; round < 30; ++round) {
        const Game game = random_game(random_oblong(max_board_size, random), 30, random);
        const Game copy = sgf::to_game(sgf::parse_record(sgf::write_game(game)));
        BOOST_CHECK(copy.setup() == game.setup() && copy.moves() == game.moves());
    }
    const Game game = sgf::to_game(sgf::parse_record("(;SZ[9:13];B[am];W[ia])"));
    BOOST_CHECK(game.board().stones() == points("A1 J13"));
    BOOST_CHECK(contains(sgf::write_game(game), "SZ[9:13]"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
