#include "helpers/helpers.hpp"
#include "kosumi/support/files.hpp"
#include <sys/stat.h>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(support_tests)

BOOST_AUTO_TEST_CASE(only_regular_files_within_the_limit_are_read) {
    const TemporaryFolder folder;
    const std::filesystem::path pipe = folder.path() / "pipe";
    BOOST_REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    BOOST_CHECK(contains(error_of([&] { read_file(pipe); }), "not a regular file"));
    BOOST_CHECK(
        contains(error_of([&] { write_file_atomically(pipe, "x"); }), "not a regular file"));
    BOOST_CHECK(contains(error_of([&] { read_file(folder.path()); }), "not a regular file"));

    const std::string big = folder.write("big", "");
    std::filesystem::resize_file(big, max_file_bytes);
    BOOST_CHECK_EQUAL(read_file(big).size(), max_file_bytes);
    std::filesystem::resize_file(big, max_file_bytes + 1);
    BOOST_CHECK(contains(error_of([&] { read_file(big); }), "larger than 16 MiB"));
}

BOOST_AUTO_TEST_CASE(writing_through_a_link_keeps_the_link) {
    const TemporaryFolder folder;
    const std::string target = folder.write("target", "old");
    std::filesystem::create_symlink(target, folder.path() / "link");
    write_file_atomically(folder.path() / "link", "new");
    BOOST_CHECK_EQUAL(read_file(target), "new");
    BOOST_CHECK(std::filesystem::is_symlink(folder.path() / "link"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
