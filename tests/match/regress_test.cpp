#include "helpers/helpers.hpp"
#include "helpers/process.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(match_tests)

namespace {

Finished regress_script(std::string_view script) {
    const TemporaryFolder folder;
    return run_to_end({"kosumi", "regress", folder.write("a.tst", script)});
}

} // namespace

BOOST_AUTO_TEST_CASE(a_failure_gives_file_line_expected_and_actual) {
    const Finished run = regress_script("\xef\xbb\xbf"
                                        "boardsize 9\r\n1 name\r\n#? [Kos]\r\n");
    BOOST_CHECK_EQUAL(run.status, 1);
    BOOST_CHECK(
        contains(run.text, "a.tst:2: FAILED: 1 name\n    expected [Kos]\n    got      [Kosumi]"));
}

BOOST_AUTO_TEST_CASE(the_exit_status_can_be_trusted) {
    for (const char* script :
         {"1 name\n#? [K.*]", "1 name\n#? [!GNU]", "1 undo\n#? [?cannot undo]", "1 name\n#? [GNU]*",
          "1 name\n#? [GNU]&", "1 name\n#? [Kosumi]*", "1 list_commands\n#? [.*quit.*]"}) {
        BOOST_CHECK_MESSAGE(regress_script(script).status == 0, script);
    }
    for (const char* script : {"1 name\n#? [kosumi]", "1 undo\n#? [!x]", "1 name\n#? [?.*]",
                               "loadsgf none\n1 name\n#? [.*]", "1 name\n#? [(]", "#? [x]", "name",
                               "", "quit\n1 name\n#? [.*]", "1 name\n#? [.*]\n2 name #? [x]"}) {
        BOOST_CHECK_MESSAGE(regress_script(script).status == 1, script);
    }
    BOOST_CHECK_EQUAL(run_to_end({"kosumi", "regress", "missing.tst"}).status, 1);
}

BOOST_AUTO_TEST_CASE(patterns_mean_what_they_meant_in_1_0_0) {
    for (const char* pattern :
         {"[^]+", R"(\<?Kosumi\>?)", R"(\`?Kosumi\'?)", R"(\u004bosumi)", R"(!Kosumi\\<)"})
        BOOST_CHECK_MESSAGE(regress_script(fmt::format("1 name\n#? [{}]", pattern)).status == 0,
                            pattern);
}

BOOST_AUTO_TEST_CASE(a_pattern_that_backtracks_without_end_fails_with_its_cause) {
    for (const char* pattern : {R"((\w+\s*)+)", R"(!(\w+\s*)+)", "(.*)*(.*)*@"}) {
        const Finished run = regress_script(
            fmt::format("1 list_commands\n#? [{}]\n2 name\n#? [(?i)kosumi]", pattern));
        BOOST_CHECK_EQUAL(run.status, 1);
        BOOST_CHECK(contains(run.text, "too much backtracking"));
        BOOST_CHECK(contains(run.text, "1 of 2 checks passed"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
