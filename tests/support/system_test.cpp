#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/support/child_process.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/folder_lock.hpp"
#include "kosumi/support/system.hpp"

#include <atomic>
#include <thread>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(support_tests)

BOOST_AUTO_TEST_CASE(a_program_gets_its_arguments_as_they_were_given) {
    const std::vector<std::string> given{"plain",          "",       "two words", "a\"b", "\\",
                                         "C:\\my games\\", "a\\\"b", "\\\\x y",   "碁",   "*"};
    std::vector<std::string> words{KOSUMI_BUILD "/tests/stub-engine", "repeats-its-arguments"};
    words.insert(words.end(), given.begin(), given.end());
    ChildProcess child{words};
    for (const std::string& word : given)
        BOOST_CHECK_EQUAL(child.read_line(600).value_or("nothing"), "<" + word + ">");
    BOOST_CHECK(!child.read_line(0.01) && !child.has_ended());
}

// A saved game's file name depends on this, and one folder may be synced between systems.
BOOST_AUTO_TEST_CASE(names_are_folded_alike_on_every_system) {
    BOOST_CHECK_EQUAL(folded_case("ÉMILE Łukasz ИВАН ΩΜΈΓΑ 本因坊 𠮷"),
                      "émile łukasz иван ωμέγα 本因坊 𠮷");
}

BOOST_AUTO_TEST_CASE(a_folder_lock_admits_one_at_a_time) {
    const TemporaryFolder folder;
    std::atomic<bool> has_entered = false;
    std::optional<FolderLock> first{std::in_place, folder.path()};
    const Stopwatch watch;
    std::thread second{[&] {
        const FolderLock lock{folder.path()};
        has_entered = true;
    }};
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
    // On a stalled machine the second may rightly have given up waiting.
    BOOST_CHECK(!has_entered || watch.seconds() >= 2);
    first.reset();
    second.join();
}

BOOST_AUTO_TEST_CASE(a_killed_engine_leaves_its_game_in_a_folder_of_any_script) {
    const TemporaryFolder folder;
    const std::filesystem::path data = folder.path() / "囲碁の 記録";
    {
        Process engine{{"kosumi", "--size", "9", "--player", "秀策", "--data-dir", data.string()}};
        for (const char* command : {"name", "play b E5", "genmove w"}) engine.ask(command);
    }
    const records::Listing listing = records::Archive{data}.list();
    BOOST_REQUIRE_EQUAL(listing.entries.size(), 1);
    BOOST_CHECK_EQUAL(listing.entries[0].move_count, 2);
    BOOST_CHECK_EQUAL(listing.entries[0].info.player, "秀策");
}

BOOST_AUTO_TEST_CASE(a_file_name_that_is_not_utf8_gets_an_error_reply) {
    Process engine{{"kosumi"}};
    engine.send("loadsgf \xe9t\xe9.sgf\n");
    BOOST_CHECK(engine.read_reply().starts_with("? "));
    BOOST_CHECK_EQUAL(engine.ask("name"), "Kosumi");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
