#include "helpers/helpers.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(board_tests)

BOOST_AUTO_TEST_CASE(a_set_connects_the_points_of_one_of_its_parts) {
    const PointSet set = points("A1 B1 B2 C3 D3");
    BOOST_CHECK(set.connects(points("A1 B2")));
    BOOST_CHECK(!set.connects(points("B2 C3")));
    BOOST_CHECK(!set.connects(points("A2")));
    BOOST_CHECK(set.connects({}));
    BOOST_CHECK(PointSet{}.connects({}));
}

BOOST_AUTO_TEST_CASE(a_flood_fill_reaches_what_steps_to_neighbours_reach) {
    Random random{3};
    for (int round = 0; round < 600; ++round) {
        PointSet room;
        PointSet seeds;
        for (const Point point : PointSet::whole_board(2 + round % 18)) {
            if (random.below(100) < 45 + round % 50) room.insert(point);
            if (random.below(60) == 0) seeds.insert(point);
        }
        PointSet expected = seeds & room;
        for (int step = room.size(); step > 0; --step) expected = expected.dilated() & room;
        BOOST_REQUIRE(room.reachable_from(seeds) == expected);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
