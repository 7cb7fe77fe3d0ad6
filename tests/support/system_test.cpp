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
        BOOST_CHECK_EQUAL(child.read_line().value_or("nothing"), "<" + word + ">");
    BOOST_CHECK(!child.read_line(Deadline{0.01}) && !child.has_ended());
}

BOOST_AUTO_TEST_CASE(a_program_runs_from_and_in_folders_of_any_script) {
    const TemporaryFolder folder;
    const std::filesystem::path home = folder.path() / "囲碁の 道具";
    std::filesystem::create_directory(home);
    std::filesystem::path built = KOSUMI_BUILD "/tests/stub-engine";
    if (!std::filesystem::exists(built)) built += ".exe";
    std::filesystem::copy_file(built, home / built.filename());
    ChildProcess child{{(home / "stub-engine").string(), "names-its-folder"}, home};
    BOOST_CHECK_EQUAL(child.read_line().value_or("nothing"), "囲碁の 道具");
    BOOST_CHECK(contains(error_of([&] { ChildProcess{{(home / "absent").string()}}.kill(); }),
                         "no such file"));
}

BOOST_AUTO_TEST_CASE(a_flood_of_errors_blocks_nothing_and_its_end_is_kept) {
    ChildProcess child{{KOSUMI_BUILD "/tests/stub-engine", "floods-and-fails"}};
    child.send(std::string(1 << 20, 'x'));
    BOOST_CHECK(!child.read_line() && child.has_ended());
    BOOST_CHECK_EQUAL(child.wait().value_or(0), 3);
    const std::string errors = child.take_errors();
    BOOST_CHECK(errors.starts_with("[earlier lines") && errors.ends_with("last words\n"));
    BOOST_CHECK_LT(errors.size(), 9 << 20);
}

// A program sees the end of its input only if no other program has inherited the pipe.
BOOST_AUTO_TEST_CASE(programs_that_start_together_share_no_pipes) {
    constexpr int count = 6;
    std::atomic<int> started = 0;
    std::atomic<int> turn = 0;
    std::atomic<int> ended = 0;
    std::vector<std::thread> threads;
    threads.reserve(count);
    for (int number = 0; number < count; ++number) {
        threads.emplace_back([&, number] {
            ChildProcess child{{KOSUMI_BUILD "/tests/stub-engine"}};
            ++started;
            while (started < count || turn < number)
                std::this_thread::sleep_for(std::chrono::milliseconds{1});
            child.close_input();
            if (child.wait(Deadline{60}) == 0) ++ended;
            ++turn;
        });
    }
    for (std::thread& thread : threads) thread.join();
    BOOST_CHECK_EQUAL(ended, count);
}

// A saved game's file name depends on this, and one folder may be synced between systems.
BOOST_AUTO_TEST_CASE(names_are_folded_alike_on_every_system) {
    BOOST_CHECK_EQUAL(folded_case("ÉMILE Łukasz ИВАН ΩΜΈΓΑ 本因坊 𠮷"),
                      "émile łukasz иван ωμέγα 本因坊 𠮷");
}

BOOST_AUTO_TEST_CASE(a_decomposed_name_is_the_same_name) {
    for (const auto& [decomposed, whole, width] : {std::tuple{"E\u0301mile", "émile", 5},
                                                   {"\u1112\u1161\u11ab", "한", 2},
                                                   {"こ\u3099", "ご", 2}}) {
        BOOST_CHECK_EQUAL(folded_case(decomposed), whole);
        BOOST_CHECK_EQUAL(display_width(decomposed), width);
    }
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
