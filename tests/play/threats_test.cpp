#include "helpers/helpers.hpp"
#include "play/threats.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(play_tests)

namespace {

/// After Black's D4, a scripted search in which E5 wins Black `gain` points unless White has
/// played E4. White's own first thought, F5, does not help.
std::string answer_to_threat(std::string_view choice, double gain, double black_wins = 0.9) {
    Game game{Setup{}};
    play_moves(game, "D4");
    const play::LocalProbe probe = [&](const Game& position, Color color, const PointSet& allowed) {
        search::Report report{.color = color};
        if (color == Color::white) {
            report.moves = {{.move = at("F5"), .visits = 60, .win_rate = 0.5},
                            {.move = at("E4"), .visits = 40, .win_rate = 0.45, .lead = -1}};
        } else {
            const bool works = position.board().is_empty(at("E4"));
            report.moves = {{.move = at("E5"),
                             .visits = 100,
                             .win_rate = works ? black_wins : 0.5,
                             .lead = works ? gain : 0}};
        }
        BOOST_CHECK(allowed.contains(report.moves.front().move.point()));
        return report;
    };
    const std::optional<Move> defence = play::defence_against_threat(
        game, Color::white, {.move = at(choice), .visits = 1000, .win_rate = 0.5}, probe, probe);
    return defence ? to_string(*defence) : "none";
}

} // namespace

BOOST_AUTO_TEST_CASE(an_overlooked_threat_is_answered_by_a_move_that_really_defends) {
    BOOST_CHECK_EQUAL(answer_to_threat("Q16", 15), "E4");
}

BOOST_AUTO_TEST_CASE(the_search_is_not_overruled_for_little_or_where_it_has_looked) {
    BOOST_CHECK_EQUAL(answer_to_threat("Q16", 3), "none");
    BOOST_CHECK_EQUAL(answer_to_threat("Q16", 15, 0.55), "none");
    BOOST_CHECK_EQUAL(answer_to_threat("C3", 15), "none");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
