#include "gtp/clients.hpp"
#include "helpers/scripted_session.hpp"
#include "kosumi/support/flat_json.hpp"

#include <regex>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(gtp_tests)

namespace {

/// The number after the first `name` in what a search for Black sends.
double first_figure(Conversation& gtp, const std::string& name) {
    gtp.channel.sent.clear();
    gtp.run("clear_cache;kata-search_analyze b 100000 rootInfo true");
    const std::size_t place = gtp.channel.sent.find(name + ' ');
    BOOST_REQUIRE(place != std::string::npos);
    return std::stod(gtp.channel.sent.substr(place + name.size()));
}

/// Lets an analysis run until it has sent a line.
class OneLineChannel final : public gtp::Channel {
public:
    void send(std::string_view text) override { sent += text; }
    void note(std::string_view /*lines*/) override {}
    bool wants_attention() override { return sent.find("info") != std::string::npos; }
    bool is_interrupted() override { return false; }

    std::string sent;
};

} // namespace

BOOST_AUTO_TEST_CASE(katagos_limits_are_the_budget_and_follow_kosumis_own_commands) {
    Conversation gtp{"size 9 level crazy"};
    gtp.run("kata-set-param maxVisits 3;kata-set-param maxPlayouts 7");
    BOOST_CHECK_LE(first_figure(gtp, "rootInfo visits"), 4);
    BOOST_CHECK_EQUAL(gtp.run("kata-get-param maxPlayouts"), "7");
    // LizzieYzy takes a limit back with this number.
    gtp.run("kata-set-param maxVisits 1125899906842624");
    BOOST_CHECK_EQUAL(gtp.session.engine().settings().given_playouts().value(), 7);
    gtp.run("kata-set-param maxPlayouts 1125899906842624");
    BOOST_CHECK_EQUAL(gtp.run("kosumi-level"), "crazy");
    BOOST_CHECK_EQUAL(gtp.run("kosumi-param playouts 9;kata-get-param maxVisits"), "9");
    BOOST_CHECK_EQUAL(gtp.run("kosumi-param move-time 2.5;kata-get-param maxTime"), "2.5");
    gtp.run("kosumi-level hard;kata-set-param maxVisits 9");
    BOOST_CHECK_EQUAL(gtp.session.engine().settings().level_keys(), "level=hard playouts=9");
    BOOST_CHECK_EQUAL(gtp.run("kata-set-param humanSLProfile preaz_5k;kosumi-level"), "5k");
    BOOST_CHECK_EQUAL(gtp.run("kata-set-param maxVisits 40;kosumi-level"), "5k");
}

BOOST_AUTO_TEST_CASE(every_listed_parameter_takes_its_own_value_and_a_refusal_changes_nothing) {
    Conversation gtp{"level 12k"};
    const std::string before = gtp.run("kata-get-params");
    const std::string names = gtp.run("kata-list-params");
    BOOST_CHECK_EQUAL(parse_flat_json(before).value().size(), split_words(names).size());
    for (const std::string_view name : split_words(names)) {
        const std::string value = gtp.run(fmt::format("kata-get-param {}", name));
        gtp.run(fmt::format("kata-set-param {} {}", name, value));
        BOOST_CHECK(contains(gtp.refusal(fmt::format("kata-set-param {} ?", name)), name));
    }
    BOOST_CHECK(contains(gtp.refusal(R"(kata-set-params {"maxVisits": 5, "zeal": 1})"), "zeal"));
    BOOST_CHECK_EQUAL(gtp.run("kata-get-params"), before);
    BOOST_CHECK_EQUAL(gtp.run("kosumi-level"), "12k");
}

BOOST_AUTO_TEST_CASE(the_side_and_the_advantage_change_the_figures) {
    Conversation gtp{"size 9 playouts 1"};
    const double even = first_figure(gtp, "scoreLead");
    gtp.run("kata-set-param reportAnalysisWinratesAs WHITE");
    BOOST_CHECK_EQUAL(first_figure(gtp, "scoreLead"), -even);
    gtp.run(R"(kata-set-params {"reportAnalysisWinratesAs":"BLACK","playoutDoublingAdvantage":3})");
    BOOST_CHECK_GT(first_figure(gtp, "scoreLead"), even + 1);
    gtp.run("kata-set-param playoutDoublingAdvantagePla WHITE");
    BOOST_CHECK_LT(first_figure(gtp, "scoreLead"), even - 1);
}

BOOST_AUTO_TEST_CASE(a_lag_is_kept_back_from_the_clock) {
    Conversation gtp;
    const auto seconds = [&] {
        return gtp.session.engine().request_for(Color::black).seconds.value();
    };
    gtp.run("time_settings 0 10 1");
    const double usual = seconds();
    gtp.run("kata-set-param lagBuffer 2");
    BOOST_CHECK_CLOSE(seconds(), usual - 2, 1e-6);
    gtp.run("kata-set-param lagBuffer 60");
    BOOST_CHECK_CLOSE(seconds(), usual / 2, 1e-6);
}

BOOST_AUTO_TEST_CASE(a_search_proposes_the_move_of_genmove_and_may_be_cancelled) {
    const std::string move = Conversation{"size 7 playouts 20"}.run("genmove b");
    for (const std::string command : {"kata-search b", "kata-search_cancellable b",
                                      "kata-search_analyze b", "kata-search_analyze_cancellable"}) {
        Conversation gtp{"size 7 playouts 20"};
        BOOST_CHECK(gtp.run(command).ends_with(move));
        BOOST_CHECK_EQUAL(gtp.session.game().move_count(), 0);
    }
    OneLineChannel channel;
    gtp::Session session{settings_from("size 7 move-time 1000"), channel};
    BOOST_CHECK_EQUAL(session.handle("kata-search_analyze_cancellable b 1").value().text,
                      "play cancelled");
    BOOST_CHECK_EQUAL(session.handle("kata-search_cancellable b").value().text, "cancelled");
}

BOOST_AUTO_TEST_CASE(the_extra_fields_come_in_katagos_order_at_any_level) {
    for (const std::string level : {"playouts 12", "level 10k"}) {
        Conversation gtp{"size 3 " + level};
        gtp.run(
            "kata-genmove_analyze b 100000 minmoves 1 maxmoves 1 pvVisits true pvEdgeVisits true "
            "movesOwnership true movesOwnershipStdev true noResultValue true ownership true "
            "ownershipStdev true");
        BOOST_CHECK_MESSAGE(
            std::regex_match(
                gtp.channel.sent,
                std::regex{R"(=\ninfo move .* noResultValue 0\.0+ .* pv( \w+)+ pvVisits( \d+)+)"
                           R"( pvEdgeVisits( \d+)+ movesOwnership( -?[\d.]+){9})"
                           R"( movesOwnershipStdev( [\d.]+){9} ownership( -?[\d.]+){9})"
                           R"( ownershipStdev( [\d.]+){9}\nplay \w+\n\n)"}),
            gtp.channel.sent);
    }
}

BOOST_AUTO_TEST_CASE(only_katagos_dialect_shows_symmetric_copies) {
    for (const std::string dialect : {"kata", "lz"}) {
        OneLineChannel channel;
        gtp::Session{settings_from("size 7"), channel}.handle(dialect + "-analyze 1 minmoves 9");
        BOOST_CHECK_EQUAL(channel.sent.find(" isSymmetryOf ") != std::string::npos,
                          dialect == "kata");
    }
}

BOOST_AUTO_TEST_CASE(lizzie_is_known_by_its_first_four_commands) {
    const auto is_lizzie = [](std::string_view opening) {
        const std::vector<std::string_view> lines = split(opening, ';');
        return gtp::opens_as_lizzie([&](std::size_t i) { return std::string{lines.at(i)}; });
    };
    BOOST_CHECK(is_lizzie("1 name;2 version;3 boardsize 19;4 komi 7.5"));
    BOOST_CHECK(!is_lizzie("1 name;2 version;3 protocol_version"));
    // Nobody else is kept waiting for a second line.
    BOOST_CHECK(!is_lizzie("name"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
