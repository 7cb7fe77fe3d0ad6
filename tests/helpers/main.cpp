#define BOOST_TEST_MODULE kosumi
#include "helpers/helpers.hpp"
#include "kosumi/support/system.hpp"

#include <cstdlib>

namespace {

/// No test, and no program that a test starts, can reach the real data folder.
struct PrivateHome {
    PrivateHome() {
        kosumi::ignore_write_signals();
        setenv("HOME", folder.path().c_str(), 1);
        setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
        setenv("USER", "tester", 1);
    }
    kosumi::test::TemporaryFolder folder;
};

} // namespace

BOOST_TEST_GLOBAL_FIXTURE(PrivateHome);
