#include "helpers/helpers.hpp"
#include "kosumi/explain/result_text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(explain_tests)

BOOST_AUTO_TEST_CASE(a_result_is_put_into_words) {
    const std::vector<std::pair<std::string, std::string>> results{
        {"B+R", "Black won by resignation."},
        {" w+Resign ", "White won by resignation."},
        {"W+Time", "White won on time."},
        {"B+F", "Black won by forfeit."},
        {"W+6.50", "White won by 6.5 points."},
        {"Black + 0,5", "Black won by 0.5 points."},
        {"B+1", "Black won by 1 point."},
        {"B+", "Black won."},
        {"0", "The game was a draw."},
        {"Void", "The game had no result."},
        {"?", ""},
        {"B+3 zi", "Result: B+3 zi"}};
    for (const auto& [result, words] : results)
        BOOST_CHECK_EQUAL(explain::result_sentence(result), words);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
