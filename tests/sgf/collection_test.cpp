#include "helpers/helpers.hpp"
#include "kosumi/sgf/collection.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/writer.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(sgf_tests)

BOOST_AUTO_TEST_CASE(every_game_of_a_collection_is_found_and_no_byte_is_lost) {
    Random random{5};
    constexpr std::array gaps{"", "\r\n", "\nRound two (;-) was better\n"};
    for (int round = 0; round < 30; ++round) {
        std::vector<Game> games;
        std::string text;
        for (int count = 1 + random.below(5); count > 0; --count) {
            games.push_back(random_game(5 + random.below(5), random.below(20), random));
            text += gaps.at(random.below(3));
            text += sgf::write_game(games.back(), {{"C", "not a game: ])(;GM[1];B[aa])"}});
        }
        const sgf::Collection file{text};
        BOOST_REQUIRE_EQUAL(file.size(), games.size());
        for (int number = 1; number <= file.size(); ++number) {
            BOOST_CHECK(sgf::parse_record(file.game(number)).moves == games[number - 1].moves());
            BOOST_CHECK_EQUAL(file.with_game(number, file.game(number)), text);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_second_byte_like_a_backslash_does_not_join_two_games) {
    const sgf::Collection file{
        "(;CA[Shift_JIS];B[aa]C[\x95\x5c])(;CA[Shift_JIS]PB[\x95\x5c];B[bb])"};
    BOOST_REQUIRE_EQUAL(file.size(), 2);
    BOOST_CHECK_EQUAL(sgf::parse_record(file.game(2)).property("PB"), "表");
}

BOOST_AUTO_TEST_CASE(a_broken_last_game_is_counted_and_names_its_fault) {
    const sgf::Collection file{"(;SZ[9];B[aa])(;SZ[9];B[b"};
    BOOST_REQUIRE_EQUAL(file.size(), 2);
    BOOST_CHECK_EQUAL(sgf::parse_record(file.game(1)).moves.size(), 1);
    BOOST_CHECK(contains(error_of([&] { sgf::parse_record(file.game(2)); }), "the file ends"));
}

BOOST_AUTO_TEST_CASE(every_game_of_a_utf16_file_is_marked_as_utf8) {
    std::string bytes = "\xff\xfe";
    for (const char letter : std::string_view{"(;CA[UTF-16];B[aa])(;CA[UTF-16];B[bb])"})
        bytes += {letter, '\0'};
    const sgf::Collection file{bytes};
    BOOST_CHECK_EQUAL(file.with_game(2, file.game(2)), "(;CA[UTF-8];B[aa])(;CA[UTF-8];B[bb])");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
