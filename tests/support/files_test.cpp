#include "helpers/helpers.hpp"
#include "kosumi/support/files.hpp"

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

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
