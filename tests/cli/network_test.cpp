#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "helpers/tiny_network.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(cli_tests)

namespace {

/// A data folder, and in it a network that gives the mover a lead of about 500 points.
struct ExpertFolder {
    Finished run(std::vector<std::string> arguments, std::string_view input = "") const {
        arguments.insert(arguments.begin(), "kosumi");
        arguments.insert(arguments.end(), {"--data-dir", folder.path().string()});
        return run_to_end(arguments, input, Network::unnamed);
    }
    /// By its size, the lead shows which network has answered.
    static bool is_experts(const Finished& finished, std::string_view label) {
        BOOST_REQUIRE_MESSAGE(finished.status == 0 && contains(finished.text, label),
                              finished.text);
        const std::size_t at = finished.text.rfind(label) + label.size();
        return std::abs(std::stod(finished.text.substr(at))) > 400;
    }
    bool has_expert_in_gtp(const std::vector<std::string>& arguments) const {
        return is_experts(run(arguments, "boardsize 9\nkata-raw-nn 0\n"), "whiteLead ");
    }
    bool has_expert_in_json(const std::vector<std::string>& arguments) const {
        return is_experts(
            run(arguments,
                R"({"id":"q","rules":"chinese","boardXSize":9,"boardYSize":9,"moves":[],"maxVisits":1})"
                "\n"),
            "\"scoreLead\":");
    }

    TemporaryFolder folder;
    std::string packed = gzipped(tiny_network({.lead = 500}).file);
    std::string file = folder.write("tiny.bin.gz", packed);
};

} // namespace

BOOST_AUTO_TEST_CASE(an_expert_network_is_remembered_shown_and_forgotten) {
    const ExpertFolder with;
    BOOST_CHECK(contains(with.run({"network"}).text, "no expert network"));
    BOOST_CHECK(!with.has_expert_in_gtp({}));
    BOOST_CHECK(contains(with.run({"network", with.file}).text, "KataGo network tiny: version 15"));
    BOOST_CHECK(contains(with.run({"network"}).text, "tiny.bin.gz"));
    BOOST_CHECK(with.has_expert_in_gtp({}));
    BOOST_CHECK(with.has_expert_in_json({"analysis"}));
    BOOST_CHECK(with.has_expert_in_json({"analysis", "-model", "any-file"}));
    BOOST_CHECK(!with.has_expert_in_gtp({"--network", "embedded"}));
    BOOST_CHECK(
        !with.has_expert_in_gtp({"--config", with.folder.write("a.cfg", "network = embedded")}));
    BOOST_CHECK(!with.has_expert_in_gtp({"--seed", "1"}));

    // A bad choice leaves the good one.
    BOOST_CHECK_EQUAL(with.run({"network", with.folder.write("notes.txt", "hello")}).status, 2);
    BOOST_CHECK(contains(with.run({"network", pinned_network().string()}).text, "own format"));
    BOOST_CHECK(with.has_expert_in_gtp({}));
    BOOST_CHECK_EQUAL(with.run({"network", "none"}).status, 0);
    BOOST_CHECK(!with.has_expert_in_gtp({}));
}

BOOST_AUTO_TEST_CASE(play_goes_on_when_the_remembered_file_has_gone) {
    const ExpertFolder with;
    BOOST_REQUIRE_EQUAL(with.run({"network", with.file}).status, 0);
    std::filesystem::remove(with.file);
    const Finished finished = with.run({"--playouts", "2"}, "boardsize 9\n1 genmove b\n");
    BOOST_CHECK_EQUAL(finished.status, 0);
    BOOST_CHECK(contains(finished.text, "goes on with its embedded network"));
    BOOST_CHECK(contains(finished.text, "=1 "));
}

BOOST_AUTO_TEST_CASE(the_model_of_a_guis_command_line_is_loaded_if_it_is_a_network) {
    const ExpertFolder with;
    const std::string other = with.folder.write("readme.txt", "Any file will do.");
    BOOST_CHECK(with.has_expert_in_gtp({"gtp", "-model", with.file, "-config", other}));
    BOOST_CHECK(with.has_expert_in_json({"analysis", "-model", with.file, "-config", other}));
    BOOST_CHECK(!with.has_expert_in_gtp({"gtp", "-model", other}));
    BOOST_CHECK(!with.has_expert_in_json({"analysis", "-model", other}));
    BOOST_CHECK(contains(with.run({"analysis", "-model", other}).text, "is no network"));
}

BOOST_AUTO_TEST_CASE(a_named_file_that_is_cut_ends_every_command_with_the_cause) {
    const ExpertFolder with;
    const std::string cut =
        with.folder.write("cut.gz", with.packed.substr(0, with.packed.size() - 99));
    for (const char* const command : {"gtp", "analysis", "bench", "practice"}) {
        const Finished finished = with.run({command, "--network", cut});
        BOOST_CHECK_EQUAL(finished.status, 2);
        BOOST_CHECK(contains(finished.text, "cut.gz: the file is cut short"));
    }
}

BOOST_AUTO_TEST_CASE(raw_outputs_have_katagos_form) {
    const ExpertFolder with;
    Process kosumi{{"kosumi", "--network", with.file}};
    kosumi.ask("boardsize 3");
    kosumi.ask("play b A3");
    const std::string reply = kosumi.ask("kata-raw-nn 0");
    const std::vector<std::string_view> lines = split_lines(reply);
    BOOST_REQUIRE_EQUAL(lines.size(), 19);
    BOOST_CHECK_EQUAL(lines[0], "symmetry 0");
    BOOST_CHECK_EQUAL(split_words(lines[11]).front(), "NAN");
    BOOST_CHECK_GT(std::stod(std::string{split_words(lines[4]).back()}), 400);
    BOOST_CHECK(contains(kosumi.ask("kata-raw-nn b 0 1"), "whiteLead -"));
    BOOST_CHECK_EQUAL(split_lines(kosumi.ask("kata-raw-nn all")).size(), 8 * 19);
    kosumi.send("kata-raw-nn 8\n");
    BOOST_CHECK(contains(kosumi.read_reply(), "? symmetry"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
