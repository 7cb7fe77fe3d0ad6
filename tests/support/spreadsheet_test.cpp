#include "helpers/helpers.hpp"
#include "kosumi/support/calendar.hpp"
#include "kosumi/support/spreadsheet.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(support_tests)

BOOST_AUTO_TEST_CASE(a_day_is_read_only_if_it_can_mean_one_day) {
    const auto day = [](std::string_view text) {
        const auto found = parse_day(text);
        return found ? format_day(*found) : "none";
    };
    for (const char* text :
         {"2026-02-13", "2026/2/13", "2026. 2. 13.", "2026年2月13日", "20260213", "13.02.2026",
          "2/13/2026", "13-02-2026", "2026-02-13,14", "2026-02-13T10:00:00", " 2026-02-13 0:00"})
        BOOST_CHECK_MESSAGE(day(text) == "2026-02-13", text);
    BOOST_CHECK_EQUAL(day("01.02.2026"), "2026-02-01");
    BOOST_CHECK_EQUAL(day("3/3/2026"), "2026-03-03");
    for (const char* text : {"", "01/02/2026", "2026-13-02", "2026-02-30", "2026-02", "2026-05,06",
                             "13/02/26", "46066", "2026 Feb 3 10:30", "0000-01-01", "58955-03-12"})
        BOOST_CHECK_MESSAGE(day(text) == "none", text);
}

BOOST_AUTO_TEST_CASE(quotation_marks_count_only_around_a_whole_field) {
    const std::vector<std::string> fields{"a;b", "say \"hi\"", "\"Ace\" Ann", "\"open", ""};
    BOOST_CHECK(split_fields(R"( "a;b" ;"say ""hi""";"Ace" Ann;"open;)", ';') == fields);
}

BOOST_AUTO_TEST_CASE(any_fields_are_read_back) {
    Random random{1};
    for (int round = 0; round < 2000; ++round) {
        std::vector<std::string> fields(1 + random.below(4));
        std::string line;
        for (std::string& field : fields) {
            for (int length = random.below(5); length > 0; --length)
                field += "\",a"[random.below(3)];
            line += ',' + quoted_field(field, ',');
        }
        BOOST_REQUIRE_MESSAGE(split_fields(line.substr(1), ',') == fields, line);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
