#include "helpers/helpers.hpp"
#include "kosumi/board/komi_text.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(sgf_tests)

namespace {

sgf::Record with_komi(std::string_view text, std::string_view program = "") {
    return sgf::parse_record(fmt::format("(;AP[{}]KM[{}];B[aa])", program, text));
}

} // namespace

BOOST_AUTO_TEST_CASE(komi_in_words_means_the_same_in_a_file_and_in_a_command) {
    for (const auto& [texts, komi] :
         {std::pair{
              "6,5|6,50|6,500000|+6.5|6½|6 1/2|６．５|6目半|六目半|6半目|コミ6目半|6집반|덤 6집 반|"
              "6.5 points.|6.5p|Komi: 6.5|6 and a half points|黑贴6.5目|3¼子",
              6.5},
          {"黑贴3又3/4子|3又3/4子|3 3/4子|3¾子|3.75子|黑貼三又四分之三子|3子3/4|七目半|贴7.5目",
           7.5},
          {"3子半|3.5 stones|7.|7目", 7},
          {"8点|贴8點", 8},
          {"半目|1/2|,5|0目半|반집", 0.5},
          {"十五目|15", 15},
          {"二十目半", 20.5},
          {"none|No komi|なし|不贴目|0,000", 0},
          {"-5,5|−5.5|逆コミ5目半|白贴5.5目|黑倒贴5目半|Reverse, 5.5p|-5½|역덤 5.5", -5.5}}) {
        for (const std::string_view text : split(texts, '|')) {
            BOOST_TEST_INFO_SCOPE(text);
            BOOST_CHECK(parse_komi(text) == komi);
            BOOST_CHECK_EQUAL(sgf::to_game(with_komi(text)).komi(), komi);
            BOOST_CHECK(with_komi(text).warnings.empty());
        }
    }
}

BOOST_AUTO_TEST_CASE(any_komi_reads_back_with_a_comma_or_in_stones) {
    for (int halves = -800; halves <= 800; ++halves) {
        std::string text = format_number(halves / 2.0);
        std::replace(text.begin(), text.end(), '.', ',');
        BOOST_REQUIRE(parse_komi(text) == halves / 2.0);
        const std::string stones = format_number(halves / 4.0) + "子";
        BOOST_REQUIRE_EQUAL(sgf::to_game(with_komi(stones)).komi(), halves / 2.0);
    }
}

BOOST_AUTO_TEST_CASE(a_number_without_a_unit_is_read_as_its_writer_meant_it) {
    for (const auto& [text, program, komi] : {std::tuple{"375", "", 7.5},
                                              {"650", "", 6.5},
                                              {"3.75", "", 7.5},
                                              {"2 3/4", "", 5.5},
                                              {"", "", 6.5},
                                              {"100", "", 100},
                                              {"650目", "", 650},
                                              {"200", "foxwq", 2},
                                              {"350", "foxwq", 7},
                                              {"375", "Kosumi:1.0.0", 375}}) {
        BOOST_TEST_INFO_SCOPE(text);
        BOOST_CHECK_EQUAL(sgf::to_game(with_komi(text, program)).komi(), komi);
        BOOST_CHECK(with_komi(text, program).warnings.empty());
    }
}

BOOST_AUTO_TEST_CASE(a_doubtful_komi_gets_a_warning) {
    for (const auto& [text, komi, warning] : {std::tuple{"200", 200.0, "could also mean 2."},
                                              {"325", 6.5, "could also mean 325."},
                                              {"65", 65, "could also mean 6.5."},
                                              {"6.25", 6.25, "could also mean 12.5."},
                                              {"6,5 Punkte", 6.5, "not all of it"},
                                              {"5 (White wins ties)", 5, "not all of it"}}) {
        BOOST_CHECK_EQUAL(sgf::to_game(with_komi(text)).komi(), komi);
        BOOST_CHECK(contains(with_komi(text).warnings.at(0), warning));
    }
    BOOST_CHECK(!parse_komi("6.5x"));
}

BOOST_AUTO_TEST_CASE(no_komi_is_cut_short) {
    for (const char* text :
         {"6.5.5", "6,5,5", "6 5", "6/5", "33/4", "6 or 7", "6-7", "6.5-", "6:5", "6.5目半",
          "七点五", "1,000", "3 big stones", "lots", "目", "-", "nan"}) {
        BOOST_TEST_INFO_SCOPE(text);
        BOOST_CHECK(!parse_komi(text));
        BOOST_CHECK(contains(error_of([&] { sgf::to_game(with_komi(text)); }), text));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
