#include "cli/options.hpp"
#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "helpers/tiny_network.hpp"
#include "kosumi/support/command_line.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(cli_tests)

namespace {

engine::Settings settings_after(const std::string& command_line) {
    return cli::parse_options(split_command(command_line)).settings;
}

} // namespace

BOOST_AUTO_TEST_CASE(another_engines_command_line_plays_the_best_unless_a_level_is_chosen) {
    for (const std::string line :
         {"-g --lagbuffer 0 --noponder", "--gtp --lagbuffer 0", "-g -t0 -p 0 -q --gpu 0 --gpu 1",
          "gtp -override-config lagBuffer=0"}) {
        BOOST_CHECK_EQUAL(settings_after(line).level().name, "crazy");
        BOOST_CHECK_EQUAL(settings_after(line + " -v 50 --level 12k").level().name, "12k");
    }
    BOOST_CHECK_EQUAL(settings_after("gtp --gtp").level().name, "normal");
    const engine::Settings leela = settings_after("-g -t1 -v 90 -p100 -r 0 -b 150 -s 7");
    BOOST_CHECK_EQUAL(leela.level_keys(), "level=crazy playouts=90");
    BOOST_CHECK(leela.threads == 1 && leela.never_resigns && leela.seed == 7U);
    BOOST_CHECK_EQUAL(leela.lag_seconds, 1.5);
    for (const std::string line : {"-g --levle hard", "gtp -modle x", "-g -v many", "review -g"})
        BOOST_CHECK_NE(error_of([&] { settings_after(line); }), "no error");
}

BOOST_AUTO_TEST_CASE(a_katago_config_gives_way_to_its_overrides_and_to_kosumis_options) {
    const TemporaryFolder folder;
    folder.write("rules.cfg", "taxRule = SEKI\nscoringRule = TERRITORY\nkoRule = SIMPLE\n");
    const std::string file = folder.write(
        "a.cfg", "@include \"rules.cfg\"\nmaxVisits = 500# usual\nmaxTime=\"4\"\n"
                 "ponderingEnabled = true\nallowResignation = false\nnumSearchThreads = 1\n");
    const auto with = [&](const std::string& more) {
        return settings_after(fmt::format("gtp -config '{}' {}", file, more));
    };
    const engine::Settings plain = with("");
    BOOST_CHECK(plain.rules == find_rules("japanese"));
    BOOST_CHECK(plain.ponders && plain.never_resigns && plain.threads == 1);
    BOOST_CHECK_EQUAL(plain.level_keys(), "level=crazy move-time=4 playouts=500");
    BOOST_CHECK_EQUAL(with("-override-config maxVisits=9,maxTime=").level_keys(),
                      "level=crazy playouts=9");
    BOOST_CHECK_EQUAL(with("-override-config humanSLProfile=preaz_5k").level_keys(), "level=5k");
    const engine::Settings own = with("--threads 3 --rules aga --playouts 20");
    BOOST_CHECK(own.threads == 3 && own.rules.name == "aga" && own.given_playouts() == 20);
    const std::string bad = folder.write("bad.cfg", "\nmaxVisits = lots\n");
    BOOST_CHECK(contains(error_of([&] { with("-config '" + bad + "'"); }), "bad.cfg:2: maxVisits"));
}

BOOST_AUTO_TEST_CASE(what_is_of_no_use_in_a_foreign_command_line_is_named_once) {
    const TemporaryFolder folder;
    const auto notes = [&](const std::string& option, const std::string& file) {
        const Finished run = run_to_end({"kosumi", "gtp", option, file}, "name\n");
        BOOST_CHECK(run.status == 0 && contains(run.text, "= KataGo (Kosumi)"));
        return run.text;
    };
    BOOST_CHECK(contains(
        notes("-config", folder.write("a.cfg", "logDir=a\nmaxTime=1\nnnRandomize=true\nlogDir=b")),
        "a.cfg: logDir, nnRandomize\n"));
    BOOST_CHECK(contains(notes("-config", "missing.cfg"), "ignores -config"));
    BOOST_CHECK(
        contains(notes("-config", folder.write("b.txt", "Dear Sir,\nx=1\nYours")), "is no config"));
    BOOST_CHECK(contains(notes("-config", folder.write("c.cfg", "@include c.cfg")), "twice"));
    BOOST_CHECK(contains(notes("-w", folder.write("leela.gz", gzipped("1\n0.02 -0.01 0.3\n0.1\n"))),
                         "is no network"));
}

BOOST_AUTO_TEST_CASE(a_damaged_config_is_read_or_refused_with_its_place) {
    const TemporaryFolder folder;
    const std::string whole = "rules = japanese\nkoRule=SIMPLE # a\nmaxVisits = \"50\"\n_x = 1\n";
    constexpr std::string_view junk = "=\"#@ \t\n\r\xa0\xc2_-9";
    Random random{5};
    for (int round = 0; round < 40; ++round) {
        std::string text = whole;
        for (int i = 0; i < 3; ++i) {
            text[random.below(static_cast<int>(text.size()))] =
                junk[random.below(static_cast<int>(junk.size()))];
        }
        const std::string file = folder.write("a.cfg", text);
        const std::string error = error_of([&] { cli::parse_options({"gtp", "-config", file}); });
        BOOST_CHECK_MESSAGE(error == "no error" || error.starts_with(file + ':'), error);
    }
}

BOOST_AUTO_TEST_CASE(lizzie_gets_the_name_and_the_version_that_it_needs) {
    const std::string text =
        run_to_end({"kosumi"}, "1 name\n2 version\n3 boardsize 19\n4 komi 7.5\n").text;
    BOOST_CHECK(contains(text, "=1 KataGo (Kosumi)\n\n=2 1.16.4+Kosumi-"));
    BOOST_CHECK(contains(run_to_end({"kosumi"}, "1 name\n2 quit\n").text, "=1 Kosumi\n"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
