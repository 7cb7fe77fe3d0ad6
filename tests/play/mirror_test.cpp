#include "helpers/helpers.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "play/mirror.hpp"
#include "play/search_player.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

namespace {

struct MirrorFixture {
    /// The stones that Kosumi has taken, less those it has lost, when the mirror first fails it.
    int captures_against_mirror(int size, Color color, double komi) const {
        Game game{Setup{.size = size}, Rules{}, komi};
        if (color == Color::white) play_moves(game, to_string(Move{Point::at(size / 2, size / 2)}));
        scoring::Scorer scorer{evaluator};
        play::SearchPlayer player{evaluator, scorer, 1 << 22, 1};
        const Board& board = game.board();
        const auto surplus = [&] {
            return board.prisoners(color) - board.prisoners(opponent(color));
        };
        while (surplus() == 0 && game.move_count() < 60) {
            const Move move =
                player
                    .choose(game, {.color = color,
                                   .level = {.method = play::SearchStyle{.playouts = 20}}})
                    .move;
            play_moves(game, to_string(move));
            const Move reply = move.is_pass() ? move
                                              : Point::at(size - 1 - move.point().column(),
                                                          size - 1 - move.point().row());
            if (game.play(opponent(color), reply) != MoveResult::ok) play_moves(game, "pass");
        }
        return surplus();
    }

    play::NetworkEvaluator evaluator{pinned_network()};
};

} // namespace

BOOST_FIXTURE_TEST_CASE(a_mirroring_opponent_loses_a_race_in_the_centre, MirrorFixture) {
    BOOST_CHECK_GT(captures_against_mirror(13, Color::white, 0.5), 0);
    BOOST_CHECK_GT(captures_against_mirror(19, Color::white, 0.5), 0);
    BOOST_CHECK_GT(captures_against_mirror(14, Color::black, 7.5), 0);
}

BOOST_FIXTURE_TEST_CASE(mirroring_is_left_alone_while_it_is_brief_or_losing, MirrorFixture) {
    Game game{Setup{.size = 13}, Rules{}, 0.5};
    const auto moves = [&] { return play::mirror_breaking_moves(game, game.to_move(), evaluator); };
    play_moves(game, "G7 D4 K10 K4 D10 C6 L8");
    BOOST_CHECK(moves().empty());
    play_moves(game, "F3 H11");
    BOOST_CHECK(!moves().empty());
    game.set_komi(6.5);
    BOOST_CHECK(moves().empty());

    game = Game{Setup{.size = 13}};
    play_moves(game, "D4 K10 K4 D10 C6 L8 F3 H11");
    BOOST_CHECK(moves() == points("G7"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
