#include "helpers/helpers.hpp"
#include "kosumi/engine/settings.hpp"
#include "kosumi/records/players.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

BOOST_AUTO_TEST_CASE(only_a_shared_folder_asks_who_is_playing) {
    const TemporaryFolder folder;
    engine::Settings settings;
    settings.data_folder = folder.path();
    settings.player = "home";
    const auto add_game = [&](const std::string& player, const std::string& time) {
        folder.write("games/" + time + ".sgf", "(;SZ[9]KSV[1]KSC[W]KSL[easy]KSP[" + player +
                                                   "]KSS[" + time + "]KST[" + time + "];B[ee])");
    };
    BOOST_CHECK(records::players_to_ask_about(settings).empty());
    add_game("Home", "1");
    BOOST_CHECK(records::players_to_ask_about(settings).empty());
    add_game("ann", "2");
    add_game("Ann", "3");
    BOOST_CHECK(records::players_to_ask_about(settings) ==
                std::vector<std::string>({"Ann", "Home"}));
    settings.set("player", "home");
    BOOST_CHECK(records::players_to_ask_about(settings).empty());
}

BOOST_AUTO_TEST_CASE(a_no_break_space_does_not_make_another_player) {
    BOOST_CHECK(records::is_same_player("Ann Lee", "ann\u00a0lee"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
