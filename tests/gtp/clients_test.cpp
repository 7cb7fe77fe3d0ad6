#include "records/data_folder.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(gtp_tests)

namespace {

std::string opening_of(const std::filesystem::path& file) {
    const std::string text = read_file(source_file("tests/data/openings") / file);
    return fmt::format("{}", fmt::join(split_lines(text), ";"));
}

int times_said(std::string_view notes, std::string_view words) {
    int count = 0;
    for (const std::string_view line : split_lines(notes)) count += contains(line, words) ? 1 : 0;
    return count;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_persons_game_is_saved_and_any_other_is_said_not_to_be) {
    int files = 0;
    for (const auto& file :
         std::filesystem::directory_iterator{source_file("tests/data/openings")}) {
        if (file.path().extension() != ".gtp") continue;
        const std::string commands = opening_of(file.path().filename());
        const bool is_saved = commands.starts_with("# Saved");
        BOOST_TEST_CONTEXT(file.path().filename().string()) {
            DataFolder data;
            BOOST_CHECK_EQUAL(data.session(commands, "E5 E6"), is_saved ? "4 open" : "");
            BOOST_CHECK_EQUAL(times_said(data.notes, "--client gui"), is_saved ? 0 : 1);

            DataFolder overridden;
            overridden.options += is_saved ? " client bot" : " client gui";
            BOOST_CHECK_EQUAL(overridden.session(commands, "E5 E6"), is_saved ? "" : "4 open");
        }
        ++files;
    }
    BOOST_CHECK_GT(files, 10);
}

BOOST_AUTO_TEST_CASE(without_rules_the_game_is_counted_as_the_client_counts_it) {
    const auto rules_after = [](const char* file, const std::string& options) {
        Conversation gtp{"record never " + options, "E5 E6"};
        gtp.run(opening_of(file));
        return std::string{gtp.session.game().rules().name};
    };
    for (const auto& [file, rules] : {std::pair{"quarry.gtp", "japanese"},
                                      {"qgo.gtp", "japanese"},
                                      {"gogui.gtp", "chinese"},
                                      {"cgos.gtp", "tromp-taylor"},
                                      {"gtp2ogs.gtp", "area"},
                                      {"twogtp.gtp", "area"},
                                      {"kosumi-match.gtp", "area"},
                                      {"script.gtp", "area"}}) {
        BOOST_CHECK_EQUAL(rules_after(file, ""), rules);
        BOOST_CHECK_EQUAL(rules_after(file, "rules area"), "area");
    }
    BOOST_CHECK(contains(Conversation{}.run(sabaki + "printsgf"), "RU[Japanese]"));
    BOOST_CHECK(contains(Conversation{}.run(sabaki + "kgs-rules aga;printsgf"), "RU[AGA]"));
}

BOOST_AUTO_TEST_CASE(record_never_needs_no_warning_and_an_unknown_client_is_refused) {
    Conversation gtp{"record never", "E5"};
    gtp.run("genmove b");
    BOOST_CHECK_EQUAL(times_said(gtp.channel.notes, "not saving"), 0);
    BOOST_CHECK(contains(error_of([] { Conversation{"client netscape"}; }), "quarry, kigo"));
}

BOOST_AUTO_TEST_CASE(the_name_and_the_version_can_be_replaced) {
    BOOST_CHECK_EQUAL(Conversation{"gtp-version 0.17"}.run("version"), "0.17");
    BOOST_CHECK(Conversation{"client Lizzie"}.run("name").starts_with("KataGo"));
    BOOST_CHECK_EQUAL(Conversation{"client lizzie name Mine"}.run("name"), "Mine");
}

BOOST_AUTO_TEST_CASE(qgo_gets_the_number_that_it_forgot_to_send) {
    for (const auto& [file, ending] : {std::pair{"qgo.gtp", "= \n\n=1000 E6\n\n"},
                                       {"qgo-as-gnugo.gtp", "=1007 \n\n=1008 E6\n\n"},
                                       {"kosumi-match.gtp", "= \n\n= E6\n\n"}}) {
        Conversation gtp{"record never", "E5 E6"};
        gtp.run(opening_of(file));
        BOOST_CHECK_MESSAGE(gtp.channel.sent.ends_with(ending), gtp.channel.sent);
    }
}

BOOST_AUTO_TEST_CASE(only_kigo_gets_its_pass_in_capitals_and_its_slider_sets_the_rank) {
    Conversation kigo{"record never", "pass"};
    BOOST_CHECK_EQUAL(kigo.run("name;version;level 1;genmove black"), "PASS");
    BOOST_CHECK_EQUAL(kigo.run("kosumi-level"), "25k");
    BOOST_CHECK_EQUAL(kigo.run("level 10;kosumi-level"), "5d");
    BOOST_CHECK_EQUAL(kigo.run("kosumi-level auto;level 3;kosumi-level"), "auto");
    Conversation other{"record never", "pass"};
    BOOST_CHECK_EQUAL(other.run(sabaki + "list_stones black;captures black;genmove black"), "pass");
}

BOOST_AUTO_TEST_CASE(kigo_can_count_a_game_ask_for_a_hint_and_open_a_file) {
    Conversation kigo{"client kigo record never"};
    kigo.show(R"(
        . X . O .
        X X X O O
        . X O O .
        X X X O O
        . X X O .)");
    kigo.run("play b pass;play w pass");
    BOOST_CHECK_EQUAL(kigo.run("final_status_list black_territory"), "A1 A3 A5");
    BOOST_CHECK_EQUAL(kigo.run("final_status_list white_territory"), "E1 E3 E5");
    BOOST_CHECK_EQUAL(kigo.run("final_status_list dame"), "C5");
    BOOST_CHECK_EQUAL(kigo.run("estimate_score"), "W+4.5 (upper bound: 4.5, lower: 4.5)");

    const TemporaryFolder folder;
    kigo.run("loadsgf " + folder.write("a.sgf", "(;SZ[5]KM[2]HA[2]AB[bb][dd];W[cc];B[])") + " 0");
    BOOST_CHECK_EQUAL(kigo.run("move_history"), "black PASS\nwhite C3");
    BOOST_CHECK_EQUAL(kigo.run("query_boardsize") + kigo.run("get_komi") + kigo.run("get_handicap"),
                      "522");
    const std::string hint = kigo.run("undo;top_moves_black");
    const std::vector<std::string_view> words = split_words(hint);
    BOOST_REQUIRE(!words.empty() && words.size() % 2 == 0);
    BOOST_CHECK(parse_move(words[0], 5) && parse_number(words[1]));
}

BOOST_AUTO_TEST_CASE(stones_that_sabaki_sets_up_earn_no_compensation) {
    const auto compensation = [](const std::string& opening, const std::string& moves) {
        Conversation gtp{"record never rules chinese", "E5"};
        gtp.run(opening + "set_free_handicap C7 C3;" + moves);
        return gtp.session.game().compensation();
    };
    BOOST_CHECK_EQUAL(compensation(sabaki, "play W G3;play W G7;genmove B"), 0);
    BOOST_CHECK_EQUAL(compensation(sabaki, "play W G3;genmove W"), 0);
    BOOST_CHECK_EQUAL(compensation(sabaki, "play W G3;genmove B;play W G7"), 2);
    BOOST_CHECK_EQUAL(compensation(gogui, "play W G3;play W G7"), 2);
}

BOOST_AUTO_TEST_CASE(katagos_rules_can_be_set_by_name_or_object_and_read_back) {
    Conversation gtp;
    BOOST_CHECK_EQUAL(gtp.run("kata-set-rules chinese;kata-get-rules"),
                      R"({"friendlyPassOk":true,"hasButton":false,"ko":"SIMPLE","scoring":"AREA",)"
                      R"("suicide":false,"tax":"NONE","whiteHandicapBonus":"N"})");
    BOOST_CHECK(contains(gtp.run("kata-set-rules Chinese-OGS;kata-get-rules"), "POSITIONAL"));
    BOOST_CHECK(contains(gtp.run("kata-set-rules korean;kata-get-rules"), R"(PassOk":false)"));
    for (const char* name : {"japanese", "bga", "new zealand", "tromp_taylor", "goe", "area"}) {
        const std::string object = gtp.run(fmt::format("kata-set-rules {};kata-get-rules", name));
        BOOST_CHECK_EQUAL(gtp.run("kgs-rules chinese;kata-set-rules " + object + ";kata-get-rules"),
                          object);
    }
    BOOST_CHECK(gtp.channel.notes.empty());
    gtp.run(R"(kata-set-rules {"scoring":"TERRITORY", "tax":"ALL"};clear_board)");
    BOOST_CHECK(gtp.session.game().rules().counting == Counting::territory);
    BOOST_CHECK(contains(gtp.channel.notes, "without the tax"));
    BOOST_CHECK(contains(gtp.refusal(R"(kata-set-rules {"ko":"SPIGHT"})"), "ko must be one of"));
}

BOOST_AUTO_TEST_CASE(the_servers_clocks_are_understood) {
    Conversation gtp;
    const auto allowance = [&](const std::string& command) {
        gtp.run(command);
        return gtp.session.engine().request_for(Color::black).seconds.value_or(-1);
    };
    BOOST_CHECK_EQUAL(allowance("time_settings -20 30 1"), allowance("time_settings 0 30 1"));
    BOOST_CHECK_EQUAL(allowance("kgs-time_settings canadian -20 30 1"),
                      allowance("kata-time_settings canadian 0 30 1"));
    BOOST_CHECK_GT(allowance("kata-time_settings fischer 60 10.5"), 10.5);
    BOOST_CHECK_LT(allowance("time_left b 3 0"), 3);
    const double capped = allowance("kata-time_settings fischer-capped 60 10 -1 2");
    BOOST_CHECK(capped > 1 && capped < 2);
    BOOST_CHECK_EQUAL(allowance("kata-time_settings none"), -1);
    gtp.refusal("kata-time_settings fischer 60");
    gtp.refusal("kata-time_settings fischer 60 -1");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
