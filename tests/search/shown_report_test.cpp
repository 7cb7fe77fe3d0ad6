#include "helpers/helpers.hpp"
#include "kosumi/search/shown_report.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(search_tests)

BOOST_AUTO_TEST_CASE(a_shown_win_rate_is_as_decided_as_its_lead) {
    Random random{4};
    const Board late = random_game(19, 200, random).board();
    const auto shown = [](double win_rate, double lead, const Board& board, bool is_by_expert) {
        const search::Report report =
            search::as_shown({.win_rate = win_rate,
                              .lead = lead,
                              .moves = {{.visits = 1, .win_rate = win_rate, .lead = lead}},
                              .is_by_expert = is_by_expert},
                             board);
        BOOST_CHECK_EQUAL(report.moves.front().win_rate, report.win_rate);
        return report.win_rate;
    };
    BOOST_CHECK_GT(shown(0.84, 42, late, false), 0.99);
    BOOST_CHECK_LT(shown(0.16, -42, late, false), 0.01);
    BOOST_CHECK_LT(shown(0.6, 15, Board{late.size()}, false), shown(0.6, 15, late, false));
    // Neither a close game, nor a count, nor an expert's word is changed.
    BOOST_CHECK_EQUAL(shown(0.4, 0.5, late, false), 0.4);
    BOOST_CHECK_EQUAL(shown(1, 0.5, late, false), 1);
    BOOST_CHECK_EQUAL(shown(0.84, 42, late, true), 0.84);
    for (int lead = -100; lead < 100; ++lead)
        BOOST_CHECK_LE(shown(0.5, lead, late, false), shown(0.5, lead + 1, late, false));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
