#include "helpers/helpers.hpp"
#include "kosumi/support/drafts.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/folder_lock.hpp"
#include "kosumi/support/seal.hpp"

#include <future>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(support_tests)

BOOST_AUTO_TEST_CASE(only_regular_files_within_the_limit_are_read) {
    const TemporaryFolder folder;
#ifdef _WIN32
    const std::filesystem::path special = "NUL";
#else
    const std::filesystem::path special = folder.path() / "pipe";
    BOOST_REQUIRE(mkfifo(special.c_str(), 0600) == 0);
#endif
    BOOST_CHECK(contains(error_of([&] { read_file(special); }), "not a regular file"));
    BOOST_CHECK(
        contains(error_of([&] { write_file_atomically(special, "x"); }), "not a regular file"));
    BOOST_CHECK(contains(error_of([&] { read_file(folder.path()); }), "not a regular file"));

    const std::string big = folder.write("big", "");
    std::filesystem::resize_file(big, max_file_bytes);
    BOOST_CHECK_EQUAL(read_file(big).size(), max_file_bytes);
    std::filesystem::resize_file(big, max_file_bytes + 1);
    BOOST_CHECK(contains(error_of([&] { read_file(big); }), "larger than 16 MiB"));
}

// Windows lets only administrators make such links.
#ifndef _WIN32
BOOST_AUTO_TEST_CASE(writing_through_a_link_keeps_the_link) {
    const TemporaryFolder folder;
    const std::string target = folder.write("target", "old");
    std::filesystem::create_symlink(target, folder.path() / "link");
    write_file_atomically(folder.path() / "link", "new");
    BOOST_CHECK_EQUAL(read_file(target), "new");
    BOOST_CHECK(std::filesystem::is_symlink(folder.path() / "link"));
}
#endif

BOOST_AUTO_TEST_CASE(a_file_keeps_its_name_in_any_script_and_every_byte) {
    const TemporaryFolder folder;
    const std::string name = "囲碁 바둑 игра é.sgf";
    const std::string bytes{"a\r\nb\n\x1a\0\xff", 8};
    write_file_atomically(folder.path() / name, "old");
    write_file_atomically(folder.path() / name, bytes);
    BOOST_CHECK_EQUAL(read_file(folder.path() / name), bytes);
    for (const auto& file : std::filesystem::directory_iterator{folder.path()})
        BOOST_CHECK(file.path().filename().u8string() == u8"囲碁 바둑 игра é.sgf");
    BOOST_CHECK(contains(error_of([&] { read_file(folder.path() / "無"); }), "無: No such file"));
}

BOOST_AUTO_TEST_CASE(a_folder_is_never_entered_without_its_lock) {
    const TemporaryFolder folder;
    const std::filesystem::path games = folder.path() / "new" / "games";
    // On Windows a thread may take its own lock again.
    const auto try_elsewhere = [&] {
        return std::async(std::launch::async,
                          [&] {
                              return error_of([&] {
                                  const FolderLock lock{games, FolderLock::Patience{5}};
                              });
                          })
            .get();
    };
    {
        const FolderLock held{games};
        BOOST_CHECK(contains(try_elsewhere(), "games: another program keeps this folder locked"));
    }
    BOOST_CHECK_EQUAL(try_elsewhere(), "no error");
    BOOST_CHECK(
        contains(error_of([&] { const FolderLock lock{folder.write("plain", "")}; }), "plain: "));
}

BOOST_AUTO_TEST_CASE(only_the_drafts_of_ended_processes_are_cleared_away) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder.write("a.sgf", "whole");
    const std::string abandoned = folder.write("a.sgf.2000000000.tmp", "half");
    const std::array others{folder.write(platform::draft_of("a.sgf").string(), "being written"),
                            folder.write("b.sgf.2000000000.tmp", ""), folder.write("a.sgf.tmp", ""),
                            folder.write("a.sgf.2000000000.bak", ""), file.string()};
    remove_abandoned_drafts_of(file);
    BOOST_CHECK(!std::filesystem::exists(abandoned));
    for (const std::string& other : others)
        BOOST_CHECK_MESSAGE(std::filesystem::exists(other), other);
}

BOOST_AUTO_TEST_CASE(a_seal_holds_only_for_its_author_and_its_text) {
    const TemporaryFolder folder;
    const std::string text = sealed(fmt::format("[{0}] twice [{0}]", blank_seal), "me");
    BOOST_CHECK(may_replace(folder.path() / "missing", "me"));
    BOOST_CHECK(may_replace(folder.write("file", ""), "me"));
    BOOST_CHECK(may_replace(folder.write("file", text), "me"));
    BOOST_CHECK(!may_replace(folder.path() / "file", "you"));
    BOOST_CHECK(!may_replace(folder.write("file", "kosumi-seal-"), "me"));
    for (std::size_t changed = 0; changed < text.size(); ++changed) {
        std::string edited = text;
        edited[changed] ^= 1;
        BOOST_CHECK_MESSAGE(!may_replace(folder.write("file", edited), "me"), edited);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
