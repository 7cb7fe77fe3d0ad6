#include "helpers/helpers.hpp"
#include "kosumi/support/command_line.hpp"
#include <array>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(support_tests)

BOOST_AUTO_TEST_CASE(an_option_that_fills_its_column_gets_a_line_of_its_own) {
    const std::array specs{OptionSpec{"size", "N", "the board"},
                           OptionSpec{"override-config", "KEYS", "the defaults"}};
    BOOST_TEST(describe_options(specs) == "  --size N              the board\n"
                                          "  --override-config KEYS\n"
                                          "                        the defaults\n");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
