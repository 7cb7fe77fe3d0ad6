#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "kosumi/support/files.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(match_tests)

namespace {

Finished regress_script(std::string_view script) {
    const TemporaryFolder folder;
    return run_to_end({"kosumi", "regress", folder.write("a.tst", script)});
}

Finished regress_on(const std::string& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"kosumi", "regress", "--engine", program});
    return run_to_end(arguments, "", Network::unnamed);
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

BOOST_AUTO_TEST_CASE(another_program_runs_in_the_folder_of_each_script) {
    const TemporaryFolder folder;
    std::filesystem::create_directory(folder.path() / "sub");
    folder.write("sub/a.sgf", "(;SZ[5];B[aa])");
    folder.write("sub/a.tst",
                 "loadsgf a.sgf\n10 list_stones b\n#? [A5]\n20 undo x\n#? [?syntax.*]\n"
                 "30 list_commands\n#? [.*^quit$.*]\nquery_boardsize\n#? [5]\n");
    folder.write("sub/list", "a.tst\n");
    const std::string list = folder.write("all", "# Lists may name lists.\n@sub/list\n");
    const std::string program = "'" KOSUMI_BUILD "/kosumi' --record never";
    const Finished run = regress_on(program, {"@" + list});
    BOOST_CHECK_MESSAGE(run.status == 0 && contains(run.text, "4 of 4 checks passed"), run.text);

    BOOST_CHECK(contains(regress_on(program, {"@" + folder.write("all", "@all")}).text, "itself"));
    BOOST_CHECK(contains(regress_on(program, {"a.tst", "--level", "5k"}).text, "would not reach"));
    BOOST_CHECK(contains(regress_on(program, {"--junit", "a.tst", "b.tst"}).text, "end in .xml"));
}

BOOST_AUTO_TEST_CASE(a_crash_or_a_hang_fails_one_check_and_the_script_goes_on) {
    const TemporaryFolder folder;
    const std::string script =
        folder.write("a.tst", "komi 3\n1 name\n#? [pass]\n2 reg_genmove b\n#? [pass]\n4 sleep\n"
                              "#? [.*]\n5 name\n#? [pass]\n66 crash\n#? [.*]*\n7 name\n#? [pass]\n"
                              "66 set-up\n8 name\n#? [pass]\n");
    const Finished run =
        regress_on("'" KOSUMI_BUILD "/tests/stub-engine' passes 66 4", {script, "--timeout", "3"});
    BOOST_CHECK_EQUAL(run.status, 1);
    BOOST_CHECK(
        contains(run.text, ":6: FAILED: 4 sleep\n    the program gave no answer to 4 sleep"));
    // The second program was brought to the same state, without the slow command.
    BOOST_CHECK(contains(run.text, "status 3 before it answered 66 crash. Its standard error ended "
                                   "with:\n    | heard komi 3\n    | heard 1 name\n"
                                   "    | heard 5 name\n    | heard 66 crash\n"));
    BOOST_CHECK_MESSAGE(
        contains(run.text, "4 of 7 checks passed; failure: 2; not run: 1; error: 1"), run.text);
}

BOOST_AUTO_TEST_CASE(an_unreadable_check_spoils_no_other) {
    const Finished run = regress_script("1 name\n#? [Kosumi\n2 name\n#? [Kosumi]\n");
    BOOST_CHECK_EQUAL(run.status, 1);
    BOOST_CHECK(contains(run.text, "a.tst:1: ERROR: 1 name\n    expected #? [pattern], not '[Kos"));
    BOOST_CHECK(contains(run.text, "1 of 1 check passed; error: 1"));
}

BOOST_AUTO_TEST_CASE(jobs_change_nothing_in_the_output_and_junit_has_every_verdict) {
    const TemporaryFolder folder;
    const std::filesystem::path report = folder.path() / "new" / "r.xml";
    std::vector<std::string> arguments{
        "kosumi",
        "regress",
        folder.write("slow.tst", "boardsize 9\n1 reg_genmove b\n#? [Z]*\n2 name\n#? [Kosumi]\n"),
        folder.write("a&b.tst", "1 name\n#? [<\"\x01\xff\xef\xbf\xbf>]\n1 name\n#? [x]&\nundo\n"),
        (folder.path() / "missing.tst").string(),
        "--playouts=20",
        "--junit=" + report.string()};
    const Finished one_by_one = run_to_end(arguments);
    arguments.emplace_back("--jobs=3");
    BOOST_CHECK_EQUAL(run_to_end(arguments).text, one_by_one.text);
    const std::string xml = read_file(report);
    for (const char* const part :
         {R"(<testsuites name="kosumi regress" tests="6" failures="1" errors="2" skipped="2">)",
          R"(a&#38;b.tst" tests="3" failures="1" errors="1" skipped="1")", R"x(name="1 name (2)")x",
          R"(<failure message="expected [&#60;&#34; ??&#62;] got [Kosumi]">)",
          R"(<skipped message="known failure">)"}) {
        BOOST_CHECK_MESSAGE(contains(xml, part), part << " is not in " << xml);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
