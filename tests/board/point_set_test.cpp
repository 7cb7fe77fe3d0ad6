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

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
