#include "helpers/helpers.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/syntax.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(sgf_tests)

namespace {

Game read_game(const std::string& text) {
    return sgf::to_game(sgf::parse_record(text));
}

std::string refusal_of(const std::string& text) {
    return error_of([&] { read_game(text); });
}

std::string repeated(std::string_view part, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) text += part;
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(written_games_and_texts_read_back_unchanged) {
    Random random{3};
    constexpr std::array pieces{"]", "[",      "\\", "\n", "\t", " ",
                                ":", ";B[aa]", ")",  "碁", "é",  "x"};
    for (int round = 0; round < 60; ++round) {
        Game game = random_game(2 + round % 18, random.below(80), random);
        game.set_komi((random.below(2000) - 1000) / 4.0);
        game.set_rules(all_rules()[round % all_rules().size()]);
        std::string name = "n";
        for (int i = 0; i < 8; ++i) name += pieces.at(random.below(pieces.size()));

        const sgf::Record record = sgf::parse_record(sgf::write_game(game, {{"GC", name}}));
        const Game copy = sgf::to_game(record);
        BOOST_CHECK_EQUAL(record.property("GC"), name);
        BOOST_CHECK(copy.moves() == game.moves() && copy.setup() == game.setup() &&
                    copy.rules() == game.rules());
        BOOST_CHECK_EQUAL(copy.komi(), game.komi());
    }
}

BOOST_AUTO_TEST_CASE(a_setup_keeps_its_handicap_prisoners_and_player) {
    Setup setup = handicap_setup(9, fixed_handicap(9, 3));
    BOOST_CHECK(read_game(sgf::write_game(Game{setup})).setup() == setup);
    setup.handicap = 0;
    setup.prisoners[Color::white] = 4;
    BOOST_CHECK(read_game(sgf::write_game(Game{setup})).setup() == setup);
}

BOOST_AUTO_TEST_CASE(every_form_of_handicap_gives_the_same_game) {
    for (const char* text :
         {"(;SZ[9]HA[2]AB[cg][gc];W[ee])", "(;AB[cg][gc]SZ[9];W[ee])", "(;SZ[9]HA[2];W[ee])",
          "(;SZ[9]HA[2];AB[gc]AB[cg];W[ee])", "(;SZ[9]HA[2];B[cg];B[gc];W[ee])",
          "(;SZ[9]HA[2];B[cg];W[];B[gc];W[ee])"}) {
        const Game game = read_game(text);
        BOOST_CHECK_MESSAGE(
            game.setup() == handicap_setup(9, points("C3 G7")) && game.move_count() == 1, text);
    }
}

BOOST_AUTO_TEST_CASE(double_byte_characters_hide_no_moves_whatever_the_file_claims) {
    // The second bytes are a backslash and a closing bracket.
    for (const char* claim : {"", "CA[UTF-8]", "CA[ISO-8859-1]", "CA[gb2312]", "CA[Shift_JIS]"}) {
        BOOST_CHECK_EQUAL(
            read_game(fmt::format("(;{};B[aa]C[\x95\x5c];W[bb]C[\x95\x5d)];B[cc])", claim))
                .move_count(),
            3);
    }
    BOOST_CHECK_EQUAL(sgf::parse_record("(;CA[GBK]PB[\xba\xda])").property("PB"), "黑");
    BOOST_CHECK_EQUAL(sgf::parse_record("(;PB[Ren\xe9];B[aa])").property("PB"), "René");
}

BOOST_AUTO_TEST_CASE(an_undeclared_character_set_is_guessed) {
    BOOST_CHECK_EQUAL(sgf::parse_record("(;PB[\x8d\x95\x94\x92])").property("PB"), "黒白");
    BOOST_CHECK_EQUAL(sgf::parse_record("(;PB[\xba\xda\xb0\xd7])").property("PB"), "黑白");
    BOOST_CHECK_EQUAL(sgf::parse_record("(;CA[ISO-8859-1]PB[\x8d\x95\x94\x92])").property("PB"),
                      "黒白");
    BOOST_CHECK_EQUAL(sgf::parse_record("(;PB[M\xfcller])").property("PB"), "Müller");
}

BOOST_AUTO_TEST_CASE(a_declared_set_is_known_by_each_of_its_names) {
    struct Sample {
        std::string_view names;
        std::string_view bytes;
        std::string_view text;
    };
    // Where the set allows it, the last byte is a backslash.
    for (const auto& [names, bytes, text] :
         {Sample{"CP950 Big5 big-5 windows-950 Big5-HKSCS", "\xb3\x5c\xa5\x5c", "許功"},
          {"ks_c_5601-1987 KSC5601 EUC-KR CP949 UHC", "\xc0\xcc\xbc\xbc\xb5\xb9", "이세돌"},
          {"Shift_JIS SJIS Windows-31J MS932", "\x8d\x95\x95\x5c", "黒表"},
          {"GB2312 GBK CP936 GB18030", "\xba\xda\x95\x5c", "黑昞"},
          {"windows-1251", "\xc8\xe2\xe0\xed", "Иван"}}) {
        for (const std::string_view name : split_words(names)) {
            BOOST_TEST_INFO_SCOPE(name);
            const std::string file = fmt::format("(;CA[{}]PB[{}]KM[0.5];B[aa])", name, bytes);
            const sgf::Record record = sgf::parse_record(file);
            BOOST_CHECK_EQUAL(record.property("PB"), text);
            BOOST_CHECK_EQUAL(record.property("KM"), "0.5");
            const std::string edited = sgf::with_root_properties(file, {{"KM", "7"}});
            BOOST_CHECK_EQUAL(sgf::parse_record(edited).property("KM"), "7");
        }
    }
}

BOOST_AUTO_TEST_CASE(every_build_decodes_the_same_sets_alike) {
    for (const auto& [name, bytes, text] : {std::tuple{"Shift_JIS", "\xfb\xfc\x87\x40~", "髙①~"},
                                            {"EUC-JP", "\xb8\xeb", "碁"},
                                            {"GB18030", "\x95\x34\xb2\x35", "𠮷"},
                                            {"EUC-KR", "\x8c\x63", "똠"},
                                            {"ISO-8859-1", "\x93\xe9\x94", "“é”"},
                                            {"ISO-8859-2", "\xa3\xf3\x64\xbc", "Łódź"},
                                            {"ISO-8859-15", "\xa4", "€"},
                                            {"windows-1250", "\x8a", "Š"},
                                            {"KOI8-R", "\xe7\xcf", "Го"},
                                            {"TIS-620", "\xe2\xa1\xd0", "โกะ"},
                                            {"../no such set", "Ren\xe9", "René"}}) {
        BOOST_CHECK_EQUAL(
            sgf::parse_record(fmt::format("(;CA[{}]PB[{}])", name, bytes)).property("PB"), text);
    }
}

BOOST_AUTO_TEST_CASE(a_bad_byte_costs_one_character) {
    for (const auto& [name, bytes, text] :
         {std::tuple{"Shift_JIS", "\x8d\x95\xff\x94\x92", "黒\ufffd白"},
          {"Shift_JIS", "\x8d\x95\x94", "黒\ufffd"},
          {"Shift_JIS", "\x94 \x8d\x95", "\ufffd 黒"},
          {"GBK", "\xba\xda\xb0", "黑\ufffd"},
          {"", "\xba\xda\xb0\xd7\xb0", "黑白\ufffd"},
          {"UTF-8", "Jos\xc3\xa9\xff", "José\ufffd"},
          {"", "黑白\xe6", "黑白\ufffd"}}) {
        const sgf::Record record = sgf::parse_record(
            fmt::format("(;CA[{0}]PB[{1}]PW[Ann];B[aa]C[{1}];W[bb])", name, bytes));
        BOOST_CHECK_EQUAL(record.property("PB"), text);
        BOOST_CHECK_EQUAL(record.property("PW"), "Ann");
        BOOST_CHECK_EQUAL(record.moves.size(), 2);
    }
}

BOOST_AUTO_TEST_CASE(any_comment_in_shift_jis_reads_back_unchanged) {
    // The second bytes of the first three are a backslash and the two brackets.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> pieces{
        {{"\x95\x5c", "表"},
         {"\x96\x5d", "望"},
         {"\x81\x5b", "ー"},
         {"\x82\xcc", "の"},
         {"\\]", "]"},
         {"\\\\", "\\"},
         {"guest[5k\\]", "guest[5k]"},
         {";B[aa\\]", ";B[aa]"},
         {")", ")"},
         {"(", "("},
         {"\n", "\n"}}};
    Random random{5};
    for (int round = 0; round < 1000; ++round) {
        std::string bytes;
        std::string text;
        for (int count = random.below(6); count >= 0; --count) {
            const auto& [written, meant] = pieces.at(random.below(pieces.size()));
            bytes += written;
            text += meant;
        }
        const sgf::Record record = sgf::parse_record("(;CA[SJIS]GC[" + bytes + "];B[aa])");
        BOOST_REQUIRE_EQUAL(record.property("GC"), text);
        BOOST_REQUIRE_EQUAL(record.moves.size(), 1);
    }
}

BOOST_AUTO_TEST_CASE(a_value_that_is_valid_utf8_follows_the_rest_of_its_file) {
    BOOST_CHECK_EQUAL(
        sgf::parse_record("(;CA[GBK]PB[\xca\xb1\xd4\xbd]PW[\xba\xda])").property("PB"), "时越");
    BOOST_CHECK_EQUAL(
        sgf::parse_record("(;CA[UTF-8]PB[黑白]C[\xba\xda\x95\x5c];B[aa])").property("PB"), "黑白");
}

BOOST_AUTO_TEST_CASE(korean_and_cyrillic_names_need_no_declaration) {
    const auto black_in = [](std::string_view names) {
        return sgf::parse_record(fmt::format("(;{}{})", names, repeated(";B[];W[]", 50)))
            .property("PB");
    };
    BOOST_CHECK_EQUAL(black_in("PB[\xc0\xcc\xbc\xbc\xb5\xb9]PW[\xb9\xda\xc1\xa4\xc8\xaf]"),
                      "이세돌");
    BOOST_CHECK_EQUAL(black_in("PB[\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2]"), "Иван Петров");
}

BOOST_AUTO_TEST_CASE(fox_writes_even_a_small_komi_in_hundredths) {
    BOOST_CHECK_EQUAL(read_game("(;AP[GNU Go:3.8]KM[50]AP[foxwq])").komi(), 0.5);
    BOOST_CHECK_EQUAL(read_game("(;KM[50])").komi(), 50);
}

BOOST_AUTO_TEST_CASE(unescaped_brackets_in_chat_are_text) {
    BOOST_CHECK_EQUAL(read_game("(;C[guest [5k]: hi :)];B[aa])").move_count(), 1);
}

BOOST_AUTO_TEST_CASE(a_mid_game_edit_keeps_the_prisoners) {
    const Game game = read_game("(;SZ[5];B[ba];W[aa];B[ab];AW[ee];W[dd])");
    BOOST_CHECK_EQUAL(game.board().prisoners(Color::black), 1);
    BOOST_CHECK_EQUAL(to_string(game.board().stones(Color::white)), "E1 D2");
}

BOOST_AUTO_TEST_CASE(untrustworthy_files_fail_with_cause_and_place) {
    BOOST_CHECK(contains(refusal_of("(;SZ[9]\n;B[aa];W[jj])"),
                         "line 2, column 10: W 'jj' is off the 9x9 board"));
    BOOST_CHECK(
        contains(refusal_of("(;B[aa];W[aa])"), "move 2 (White A19) is on an occupied point"));
    BOOST_CHECK(contains(refusal_of("(;B[aa];W[bb]"), "ends before the game does"));
    BOOST_CHECK(contains(refusal_of("(;B[aa]);W[bb])"), "moves after the game's end"));
    BOOST_CHECK(contains(refusal_of("(;SZ[9:20])"), "not a board from 2x2 to 19x19"));
    BOOST_CHECK(contains(refusal_of("(;GM[2])"), "not the game of Go"));
    BOOST_CHECK(contains(refusal_of("(;SZ[2]AB[aa][bb]AW[ab][ba])"), "no liberties"));
    BOOST_CHECK(contains(refusal_of("Dear all (hello)"), "not an SGF file"));
}

BOOST_AUTO_TEST_CASE(limits_are_exact) {
    const auto nested = [](int depth) { return repeated("(;", depth) + repeated(")", depth); };
    BOOST_CHECK_EQUAL(refusal_of(nested(sgf::max_nesting)), "no error");
    BOOST_CHECK(contains(refusal_of(nested(sgf::max_nesting + 1)), "nested"));
    BOOST_CHECK_EQUAL(read_game("(" + repeated(";B[]", max_game_moves) + ")").move_count(),
                      max_game_moves);
    BOOST_CHECK(contains(refusal_of("(" + repeated(";B[]", max_game_moves + 1) + ")"), "limit"));
}

BOOST_AUTO_TEST_CASE(editing_the_root_keeps_everything_else) {
    BOOST_CHECK_EQUAL(
        sgf::with_root_properties("(;GM[1] RE[B+1]KSF[1]C[RE[x\\]];B[aa]C[mine](;W[bb])(;W[cc]))",
                                  {{"RE", "W+"}, {"KSF", ""}}),
        "(;GM[1] C[RE[x\\]]RE[W+];B[aa]C[mine](;W[bb])(;W[cc]))");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
