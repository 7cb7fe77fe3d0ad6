#define BOOST_TEST_MODULE kosumi
#include "helpers/helpers.hpp"
#include "kosumi/support/system.hpp"

#include <cstdlib>

namespace {

void set_variable(const char* name, const std::filesystem::path& value) {
#ifdef _WIN32
    _wputenv_s(std::filesystem::path{name}.c_str(), value.c_str());
#else
    setenv(name, value.c_str(), 1);
#endif
}

/// No test, and no program that a test starts, can reach the real data folder or lean on files in
/// the current one.
struct PrivateHome {
    PrivateHome() {
        kosumi::ignore_write_signals();
        for (const char* name : {"HOME", "XDG_DATA_HOME", "USERPROFILE", "APPDATA"})
            set_variable(name, folder.path());
        for (const char* name : {"USER", "USERNAME"}) set_variable(name, "tester");
        std::filesystem::current_path(std::filesystem::current_path().root_path());
    }
    kosumi::test::TemporaryFolder folder;
};

} // namespace

BOOST_TEST_GLOBAL_FIXTURE(PrivateHome);
