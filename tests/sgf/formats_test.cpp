#include "helpers/helpers.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/sgf/annotation.hpp"
#include "kosumi/sgf/collection.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/writer.hpp"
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
          {"wbaduk.ngf", "sparrow|2K|old pine|1D|0|2|Korean|W+3.5|2019-07-04|"},
          {"pandanet.ugf", "髙橋|5k|松本|1d|0.5|2|Japanese|W+R|2022-04-09|"}}) {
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

BOOST_AUTO_TEST_CASE(an_ngf_professional_has_the_rank_that_sgf_gives_one) {
    const std::string text = replaced(replaced(sample("wbaduk.ngf"), "2K", "9DP"), "1D", "1DP");
    BOOST_CHECK(header_of(sgf::parse_record(text)).starts_with("sparrow|9p|old pine|1p|"));
}

BOOST_AUTO_TEST_CASE(a_ugf_header_says_how_to_read_the_game) {
    const auto with = [](std::string_view old, std::string_view replacement) {
        return sgf::parse_record(replaced(sample("pandanet.ugf"), old, replacement));
    };
    BOOST_CHECK_EQUAL(to_string(with("=IGS", "=IGS").moves.at(0).move), "K3");
    BOOST_CHECK_EQUAL(to_string(with("=IGS", "=JPN").moves.at(0).move), "K11");
    BOOST_CHECK_EQUAL(sgf::to_game(with("2,0.50", "2,-5,50")).komi(), -5.5);
    BOOST_CHECK_EQUAL(sgf::to_game(with("=JPN", "=CH")).rules().name, "chinese");
    BOOST_CHECK_EQUAL(with("Place=", "PlayerW2=Eva,3d,,").property("PW"), "松本 & Eva");
    BOOST_CHECK_EQUAL(sgf::to_game(with("DD,B1,0,0\r\nJJ,B1,0,0", "")).setup().handicap, 2);
    for (const auto& [winner, result] : {std::pair{"B,12.50", "B+12.5"},
                                         {"B,T", "B+T"},
                                         {"D,", "0"},
                                         {"N1,E", "Void"},
                                         {"P,", ""}})
        BOOST_CHECK_EQUAL(with("W,C", winner).property("RE"), result);
    for (const auto& [old, replacement, message] :
         {std::tuple{"Crypt=0", "Crypt=1", "encrypted"},
          {"CK,B1", "CN,B1", "line 21: the move is off the 13x13 board"},
          {"CK,B1,2,7", "CK,B", "line 21: 'CK,B' is not a move"},
          {"Size=13", "Size=25", "the board size"},
          {"[Data]", "", "ends before the game begins"}}) {
        BOOST_CHECK(
            contains(error_of([&, from = old, to = replacement] { with(from, to); }), message));
    }
}

BOOST_AUTO_TEST_CASE(a_ugf_file_keeps_its_comments_and_setup_through_a_review) {
    const std::string text = replaced(sample("pandanet.ugf"), "JC,W1", "GG,W1,0,0\nJC,W1") +
                             "[ReviewComment]\n.Comment,2\nAnn [5k]: why?\n.Comment,99\nlost\n";
    const sgf::Record copy = sgf::parse_record(sgf::annotate(text, {}));
    const std::map<int, std::string> comments{{1, "Ann [5k]: why?"}, {2, "①が可能"}};
    BOOST_CHECK(copy.comments == comments);
    BOOST_CHECK_EQUAL(to_string(sgf::to_game(copy).setup().stones[Color::white]), "G7");
}

BOOST_AUTO_TEST_CASE(line_breaks_may_be_spelled_out) {
    const std::string text = R"((\r\n;SZ[9]\r\nC[a\r\nb\\r\\n]\r\nAB[aa]\n[bb]\r\n;W[cc]\r\n)\r\n)";
    BOOST_CHECK_EQUAL(sgf::parse_record(text).property("C"), "a\nb\\r\\n");
    BOOST_CHECK_EQUAL(sgf::Collection{text + text}.size(), 2);
    BOOST_CHECK_EQUAL(sgf::annotate(text, {}),
                      "(\n;SZ[9]\nC[a\\r\\nb\\\\r\\\\n]\nAB[aa]\n[bb]\n;W[cc]\n)\n");
    BOOST_CHECK_EQUAL(sgf::parse_record("(;PB[Ren\xe9]\\r\\nPW[Ann])").property("PW"), "Ann");
}

BOOST_AUTO_TEST_CASE(sinas_root_has_no_semicolon_and_names_of_its_own) {
    const std::string text = "(\r\nTE[Cup]RD[2016-04-26]KO[3.75]HD[2]\r\n;W[aa];B[bb])";
    const sgf::Record record = sgf::parse_record(text);
    const Game game = sgf::to_game(record);
    BOOST_CHECK_EQUAL(record.property("EV") + record.property("DT"), "Cup2016-04-26");
    BOOST_CHECK(game.komi() == 7.5 && game.setup().handicap == 2 && game.move_count() == 2);
    BOOST_CHECK_EQUAL(sgf::annotate(text, {{0, {.comment = "all"}}, {1, {.comment = "first"}}}),
                      "(;\r\nTE[Cup]RD[2016-04-26]KO[3.75]HD[2]C[all]\r\n;W[aa]C[first];B[bb])");
    BOOST_CHECK_EQUAL(sgf::with_root_properties("(TE[Cup];B[aa])", {{"RE", "0"}}),
                      "(TE[Cup]RE[0];B[aa])");
    BOOST_CHECK_EQUAL(sgf::parse_record("My game (KM[5]):\n(;B[aa])").moves.size(), 1);
    BOOST_CHECK_EQUAL(sgf::parse_record("(;B[aa]KO[]TE[1])").properties.count("EV"), 0);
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
