#include "helpers/helpers.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/support/config.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/math.hpp"
#include "kosumi/support/text.hpp"
#include <cmath>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(support_tests)

BOOST_AUTO_TEST_CASE(numbers_must_be_whole_and_finite) {
    BOOST_CHECK(parse_number("-6.5") == -6.5);
    BOOST_CHECK(parse_integer("19") == 19);
    for (const char* text : {"", "nan", "inf", "1e999", "0x10", "6.5x", "1 2"})
        BOOST_CHECK(!parse_number(text));
    for (const char* text : {"", "9.0", "9x", "99999999999999999999"})
        BOOST_CHECK(!parse_integer(text));
    BOOST_CHECK_EQUAL(format_number(100), "100");
    BOOST_CHECK_EQUAL(format_number(-0.0), "0");
    BOOST_CHECK_EQUAL(format_number(0.25), "0.25");
}

BOOST_AUTO_TEST_CASE(every_character_survives_utf8) {
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const auto code = static_cast<char32_t>(random.below(i % 2 == 0 ? 0x900 : 0x110000));
        std::string text;
        append_utf8(text, code);
        std::string_view rest = text;
        const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
        BOOST_CHECK_EQUAL(take_code_point(rest) == code, !is_surrogate);
    }
    BOOST_CHECK(!is_utf8("\xc0\xaf"));
    BOOST_CHECK(!is_utf8("\xe6\x97"));
}

BOOST_AUTO_TEST_CASE(utf16_is_decoded_with_or_without_a_mark) {
    using namespace std::string_literals;
    BOOST_CHECK_EQUAL(decode_unicode("\xff\xfe(\0\x81\x78"s), "(碁");
    BOOST_CHECK_EQUAL(decode_unicode("\xfe\xff\0(\xd8\x3d\xde\x00"s), "(😀");
    BOOST_CHECK_EQUAL(decode_unicode("(\0;\0"s), "(;");
    BOOST_CHECK_EQUAL(decode_unicode("\xff\xfe\x3d\xd8]\0"s), "\ufffd]");
}

BOOST_AUTO_TEST_CASE(foreign_text_cannot_control_the_terminal) {
    BOOST_CHECK_EQUAL(printable("a\x1b[2J\nb\xff碁"), "a [2J b?碁");
    BOOST_CHECK_EQUAL(display_width("a碁"), 3);
}

BOOST_AUTO_TEST_CASE(configs_may_come_from_windows) {
    const auto entries = parse_config(
        "# note\r\nMax_Memory =\u00a064 # MB\r\n\r\nponder\r\nplayer = \"No #1\"", "f");
    BOOST_REQUIRE(entries.size() == 3);
    BOOST_CHECK_EQUAL(entries[0].key + "=" + entries[0].value, "max-memory=64");
    BOOST_CHECK_EQUAL(entries[1].value + entries[1].place, "truef:4");
    BOOST_CHECK_EQUAL(entries[2].value, "No #1");
    BOOST_CHECK(
        contains(error_of([] { parse_config("\nlevel easy", "f"); }), "f:2: expected key = value"));
}

BOOST_AUTO_TEST_CASE(portable_functions_match_the_library) {
    for (int step = -200; step <= 200; ++step) {
        const float x = static_cast<float>(step) / 10;
        BOOST_CHECK_CLOSE(portable::exp(x), std::exp(x), 1e-3);
        BOOST_CHECK_SMALL(portable::tanh(x) - std::tanh(x), 1e-6F);
        BOOST_CHECK_SMALL(portable::log(std::exp(x)) - x, 1e-5F);
    }
    BOOST_CHECK_EQUAL(portable::tanh(0), 0);
}

BOOST_AUTO_TEST_CASE(decoded_text_is_never_decoded_again) {
    using namespace std::string_literals;
    BOOST_CHECK_EQUAL(decode_unicode("\xef\xbb\xbf\xef\xbb\xbf(;"), "(;");
    const std::array pieces{"\xef\xbb\xbf"s, "\xff\xfe"s, "\xfe\xff"s, "\0"s, "\0\0"s, "("s};
    Random random{1};
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes;
        for (int count = random.below(9); count > 0; --count)
            bytes += pieces.at(random.below(static_cast<int>(pieces.size())));
        const std::string text = decode_unicode(bytes);
        BOOST_REQUIRE(decode_unicode(text) == text);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
