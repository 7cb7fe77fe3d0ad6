#include "helpers/helpers.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/sgf/annotation.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/files.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(sgf_tests)

namespace {

std::string sample(std::string_view name) {
    return read_file(source_file("gtp_scripts/formats") / name);
}

std::string replaced(std::string text, std::string_view old, std::string_view replacement) {
    BOOST_REQUIRE(contains(text, old));
    return text.replace(text.find(old), old.size(), replacement);
}

std::string header_of(const sgf::Record& record) {
    std::string text;
    for (const char* name : {"PB", "BR", "PW", "WR", "KM", "HA", "RU", "RE", "DT"})
        text += record.property(name) + '|';
    return text;
}

sgf::Record with_rules(std::string_view name) {
    return sgf::parse_record(fmt::format("(;SZ[9]RU[{}];B[aa])", name));
}

} // namespace

BOOST_AUTO_TEST_CASE(the_servers_headers_are_read_and_survive_a_review) {
    for (const auto& [file, header] :
         {std::pair{"tygem.gib", "바둑사랑|2K|푸른하늘|2D|0|3|Korean|W+12.5|2021-03-09|"},
          {"wbaduk.ngf", "sparrow|2K|old pine|1D|0|2|Korean|W+3.5|2019-07-04|"}}) {
        const sgf::Record record = sgf::parse_record(sample(file));
        BOOST_CHECK_EQUAL(header_of(record), header);
        BOOST_CHECK(record.warnings.empty());
        const std::string reviewed = sgf::annotate(sample(file), {{1, {.comment = "good"}}});
        BOOST_CHECK(reviewed.starts_with("(;") && contains(reviewed, "C[good]"));
        const sgf::Record copy = sgf::parse_record(reviewed);
        BOOST_CHECK_EQUAL(header_of(copy), header);
        BOOST_CHECK(copy.moves == record.moves &&
                    sgf::to_game(copy).setup() == sgf::to_game(record).setup());
    }
    const std::string even = replaced(sample("wbaduk.ngf"), "2\r\n0\r\n0\r\n", "0\r\n0\r\n6\r\n");
    BOOST_CHECK_EQUAL(sgf::parse_record(even).property("KM"), "6.5");
    BOOST_CHECK_EQUAL(sgf::parse_record(replaced(even, "Friendly game", "")).moves.size(), 4);
}

BOOST_AUTO_TEST_CASE(an_older_ngf_file_has_a_tag_before_each_header_line) {
    const sgf::Record record = sgf::parse_record(
        "GISpring cup\nGIcrane\nGIheron\nGI\nGI\nGI2005-4-7\nGI13\nGI0\nGI0\nGI5\nGI3\n"
        "PMABBKEEK\nPMACWAAAA\nPMADBZZZZ\nGI1\nIDB[3] a remark[EndTxt]\n");
    BOOST_CHECK_EQUAL(header_of(record), "||||5.5||Korean||2005-04-07|");
    BOOST_CHECK_EQUAL(record.property("GC"), "crane\nheron");
    BOOST_REQUIRE_EQUAL(record.moves.size(), 3);
    BOOST_CHECK_EQUAL(to_string(record.moves[0].move), "K10");
    BOOST_CHECK(sgf::to_game(record).is_over() && record.warnings.empty());
    BOOST_CHECK(contains(error_of([] { sgf::parse_record("GIa\nGIb\n"); }), "ends before"));
}

BOOST_AUTO_TEST_CASE(a_damaged_server_record_names_its_line_or_warns) {
    const std::string gib = sample("tygem.gib");
    const std::string ngf = sample("wbaduk.ngf");
    for (const auto& [text, message] :
         {std::pair{replaced(gib, "18 0 ", "19 0 "), "line 17: the move is off the 19x19 board"},
          {replaced(gib, "18 0 ", "18"), "line 17: 'STO 0 6 2 18' lacks a number"},
          {replaced(gib, "1 3 &4", "1 12 &4"), "line 12: the handicap"},
          {gib.substr(0, 60), "ends before the game begins"},
          {replaced(ngf, "BNBBN", "BQBBQ"), "line 16: the move is off the 13x13 board"},
          {replaced(ngf, "13\r", "25\r"), "line 2: the board size"}}) {
        BOOST_CHECK(contains(error_of([&, &bytes = text] { sgf::parse_record(bytes); }), message));
    }
    for (const std::string& cut : {gib.substr(0, gib.find("SKI")), ngf.substr(0, ngf.find("PMAD"))})
        BOOST_CHECK(contains(sgf::parse_record(cut).warnings.at(0), "cut short"));
    BOOST_CHECK(contains(sgf::parse_record(replaced(gib, "DUM:0", "DUM:5")).warnings.at(0),
                         "reverse komi"));
    BOOST_CHECK_EQUAL(sgf::parse_record("Game:\n(;C[\n" + gib + "];B[aa])").moves.size(), 1);
}

BOOST_AUTO_TEST_CASE(the_moves_before_an_impossible_one_can_be_had) {
    for (const auto& [text, cause] :
         {std::pair<std::string, std::string>{"(;SZ[9];B[aa];W[bb];B[bb];W[cc];AB[dd])",
                                              "move 3 (Black B8) is on an occupied point"},
          {"(;SZ[9]PB[\xe9];B[aa];W[bb];B[zz];W[cc])", "B 'zz' is off the 9x9 board"},
          {replaced(sample("tygem.gib"), "SKI 0 4", "STO 0 4 2 3 30"), "line 15"}}) {
        const sgf::Record record = sgf::parse_playable_part(text);
        BOOST_CHECK_EQUAL(sgf::to_game(record).move_count(), 2);
        BOOST_CHECK(contains(record.warnings.at(0), "Only the first 2 moves"));
        BOOST_CHECK(contains(record.warnings.at(0), cause));
        BOOST_CHECK(contains(sgf::annotate(text, {{2, {.comment = "last"}}}), "C[last]"));
    }
    BOOST_CHECK(contains(error_of([] { sgf::parse_playable_part("(;AB[aa];W[aa])"); }), "move 1"));
}

BOOST_AUTO_TEST_CASE(rules_are_understood_as_servers_and_katago_write_them) {
    for (const auto& [text, name] :
         {std::pair{"Japan", "japanese"},
          {"jpn", "japanese"},
          {"日本", "japanese"},
          {"日本ルール", "japanese"},
          {"Japanese rules (1989)", "japanese"},
          {"日本棋院", "japanese"},
          {"数子法", "chinese"},
          {"한국", "korean"},
          {"中国规则", "chinese"},
          {"Chinese-OGS", "chinese"},
          {"GOE", "ing"},
          {"AGA (Area)", "aga"},
          {"koSIMPLEscoreTERRITORYtaxSEKIsui0", "japanese"},
          {"koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1komi7.5", "aga"},
          {R"({"ko": "SIMPLE", "scoring": "TERRITORY", "suicide": false})", "japanese"}}) {
        const sgf::Record record = with_rules(text);
        BOOST_CHECK_MESSAGE(sgf::to_game(record).rules() == find_rules(name), text);
        BOOST_CHECK_MESSAGE(record.warnings.empty(), text);
    }
    BOOST_CHECK(contains(with_rules("House rules").warnings.at(0), "'House rules' is unknown"));
    for (const char* text : {"koSPIGHTscoreTERRITORY", R"({"scoring":"TERRITORY","new":1})"}) {
        BOOST_CHECK(sgf::to_game(with_rules(text)).rules().counting == Counting::territory);
        BOOST_CHECK(contains(with_rules(text).warnings.at(0), "is unknown"));
    }
    BOOST_CHECK(contains(with_rules("aga-button").warnings.at(0), "button"));
}

BOOST_AUTO_TEST_CASE(any_rules_are_written_under_a_name_that_counts_alike_and_read_back_exactly) {
    for (int number = 0; number < 144; ++number) {
        int digits = number;
        const auto next = [&](int base) { return std::exchange(digits, digits / base) % base; };
        const Rules rules =
            parse_rules(rules_as_json({.counting = static_cast<Counting>(next(2)),
                                       .repetition = static_cast<Repetition>(next(3)),
                                       .handicap_bonus = static_cast<HandicapBonus>(next(3)),
                                       .allows_suicide = next(2) == 1,
                                       .removes_dead_stones = next(2) == 1}))
                .rules;
        const Game game{next(2) == 1 ? handicap_setup(9, fixed_handicap(9, 4)) : Setup{}, rules};
        const sgf::Record record = sgf::parse_record(sgf::write_game(game));
        BOOST_CHECK(sgf::to_game(record).rules() == rules);
        const std::string name = record.property("RU");
        BOOST_CHECK(contains("Japanese Chinese AGA NZ Tromp-Taylor", name));
        const Rules named = find_rules(name).value_or(Rules{});
        BOOST_CHECK(named.counting == rules.counting);
        BOOST_CHECK(rules.counting == Counting::territory ||
                    named.compensation(game.setup().handicap) == game.compensation());
    }
    const std::string saved = sgf::write_game(Game{Setup{}});
    BOOST_CHECK(contains(saved, "RU[Chinese]KEX[area]"));
    BOOST_CHECK_EQUAL(
        sgf::to_game(sgf::parse_record(replaced(saved, "Chinese", "Japanese"))).rules().name,
        "japanese");
}

BOOST_AUTO_TEST_CASE(no_file_has_a_handicap_of_zero_or_a_name_on_two_lines) {
    const std::string text =
        sgf::write_game(game_from_diagram("X . .\n. X .\n. . O"), {{"PB", "Ann\r\nLee"}});
    BOOST_CHECK(!contains(text, "HA["));
    BOOST_CHECK(contains(text, "PB[Ann Lee]"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
