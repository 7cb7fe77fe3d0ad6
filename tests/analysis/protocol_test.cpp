#include "analysis/fields.hpp"
#include "analysis/queue.hpp"
#include "helpers/helpers.hpp"
#include "helpers/process.hpp"
#include "helpers/tiny_network.hpp"
#include "kosumi/analysis/server.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"

#include <deque>

namespace kosumi::test {
namespace {

using analysis::Json;

/// A client whose lines are all waiting, except those that it holds back until a reply has come.
class ScriptedLink final : public analysis::Link {
public:
    std::optional<LineReader::Line> receive() override {
        if (lines.empty()) return std::nullopt;
        LineReader::Line line{lines.front()};
        lines.pop_front();
        return line;
    }
    bool has_line() override { return !lines.empty(); }
    bool is_abandoned() override { return false; }
    void send(std::string line, bool /*is_interim*/) override {
        replies.push_back(Json::parse(line));
        if (on_reply) on_reply(replies.back());
    }

    const std::vector<Json>& serve(std::string_view overrides = "") {
        engine::Settings settings;
        settings.threads = 1;
        settings.seed = 1;
        settings.network_file = pinned_network();
        for (const std::string_view entry : split(overrides, ','))
            engine::set_katago_key(settings, split(entry, '=').front(), split(entry, '=').back());
        analysis::serve(settings, *this, [](const std::string&) {});
        return replies;
    }

    std::deque<std::string> lines;
    std::function<void(const Json&)> on_reply;
    std::vector<Json> replies;
};

/// A query for an empty 7x7 board, with these members added or replaced. Null removes one.
std::string query_with(const std::string& members) {
    Json query = Json::parse(R"({"id":"q","rules":"chinese","komi":7.5,"boardXSize":7,
                                 "boardYSize":7,"moves":[],"maxVisits":8})");
    query.merge_patch(Json::parse("{" + members + "}"));
    return query.dump();
}

std::vector<Json> replies_to(std::deque<std::string> lines) {
    ScriptedLink link;
    link.lines = std::move(lines);
    return link.serve();
}

Json reply_to(const std::string& members) {
    const std::vector<Json> replies = replies_to({query_with(members)});
    BOOST_REQUIRE_EQUAL(replies.size(), 1);
    return replies.front();
}

/// Black owns the top three rows of 5x5 but for B5, where a white stone would have no liberty.
constexpr const char* settled_board = R"("boardXSize":5,"boardYSize":5,"komi":0.5,"initialStones":[
    ["B","A5"],["B","C5"],["B","E5"],["B","A4"],["B","B4"],["B","C4"],["B","D4"],["B","E4"],
    ["B","A3"],["B","B3"],["B","C3"],["B","D3"],["B","E3"],
    ["W","A2"],["W","B2"],["W","C2"],["W","D2"],["W","E2"],["W","B1"],["W","D1"]],
    "initialPlayer":"W","includeOwnership":true,"includeMovesOwnership":true,"includePolicy":true)";

} // namespace

BOOST_AUTO_TEST_SUITE(analysis_tests)

BOOST_AUTO_TEST_CASE(a_reply_spends_the_visits_and_lists_the_moves_best_first) {
    const Json reply = reply_to(R"("maxVisits":60,"analysisPVLen":1,"includePVVisits":true)");
    BOOST_CHECK_EQUAL(reply["rootInfo"]["visits"], 60);
    BOOST_CHECK_EQUAL(reply["rootInfo"]["currentPlayer"], "B");
    BOOST_CHECK(!reply.contains("ownership") && !reply.contains("policy"));
    int order = 0;
    int visits = 1;
    for (const Json& move : reply["moveInfos"]) {
        BOOST_CHECK_EQUAL(move["order"], order++);
        BOOST_CHECK_EQUAL(move["pv"][0], move["move"]);
        BOOST_CHECK_EQUAL(move["pvVisits"][0], move["visits"]);
        BOOST_CHECK_LE(move["pv"].size(), 2);
        if (!move.contains("isSymmetryOf")) visits += move["visits"].get<int>();
    }
    BOOST_CHECK_EQUAL(visits, 60);
    BOOST_CHECK(reply_to(R"("maxVisits":1)")["moveInfos"].empty());
}

BOOST_AUTO_TEST_CASE(points_run_from_the_top_left_and_values_are_for_the_chosen_side) {
    for (const auto& [side, sign] : {std::pair{"BLACK", 1}, {"WHITE", -1}, {"SIDETOMOVE", -1}}) {
        const Json reply = reply_to(fmt::format(
            R"({},"overrideSettings":{{"reportAnalysisWinratesAs":"{}"}})", settled_board, side));
        for (const Json& info : {reply["rootInfo"], reply["moveInfos"][0]}) {
            BOOST_CHECK_GT(sign * info["scoreLead"].get<double>(), 2);
            BOOST_CHECK_GT(sign * (info["winrate"].get<double>() - 0.5), 0.3);
        }
        for (const Json& owners : {reply["ownership"], reply["moveInfos"][0]["ownership"]}) {
            BOOST_REQUIRE_EQUAL(owners.size(), 25);
            BOOST_CHECK_GT(sign * owners[1].get<double>(), 0.5);
            BOOST_CHECK_LT(sign * owners[22].get<double>(), -0.5);
        }
        std::vector<int> legal;
        double total = 0;
        for (int i = 0; i < 26; ++i) {
            if (reply["policy"].at(i) == -1) continue;
            legal.push_back(i);
            total += reply["policy"][i].get<double>();
        }
        BOOST_CHECK((legal == std::vector{20, 22, 24, 25}));
        BOOST_CHECK_CLOSE(total, 1, 0.001);
    }
}

BOOST_AUTO_TEST_CASE(a_move_that_symmetry_repeats_is_a_mirrored_copy) {
    // Only the mirror between left and right leaves these stones where they are.
    const std::string members = R"("maxVisits":40,"moves":[["B","D3"],["W","D6"]],
                                   "includeMovesOwnership":true)";
    const auto mirrored = [](std::string vertex) {
        if (vertex != "pass") vertex[0] = static_cast<char>('A' + 'G' - vertex[0]);
        return vertex;
    };
    const Json moves = reply_to(members)["moveInfos"];
    int copies = 0;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        if (!moves[i].contains("isSymmetryOf")) continue;
        ++copies;
        const Json& original = moves[i - 1];
        BOOST_CHECK_EQUAL(moves[i]["isSymmetryOf"], original["move"]);
        BOOST_CHECK_EQUAL(moves[i]["winrate"], original["winrate"]);
        for (std::size_t step = 0; step < original["pv"].size(); ++step)
            BOOST_CHECK_EQUAL(moves[i]["pv"].at(step), mirrored(original["pv"][step]));
        for (int point = 0; point < 49; ++point) {
            BOOST_CHECK_EQUAL(moves[i]["ownership"].at(point),
                              original["ownership"].at(point / 7 * 7 + 6 - point % 7));
        }
    }
    BOOST_CHECK_GT(copies, 0);
    for (const std::string& other :
         {members + R"(,"overrideSettings":{"rootSymmetryPruning":false})",
          std::string{R"("moves":[["B","C2"]])"}}) {
        BOOST_CHECK(!contains(reply_to(other).dump(), "isSymmetryOf"));
    }
}

BOOST_AUTO_TEST_CASE(an_oblong_board_has_four_symmetries) {
    const Json moves = reply_to(R"("boardYSize":4,"maxVisits":200,
                                   "overrideSettings":{"wideRootNoise":5})")["moveInfos"];
    const auto is_copy = [](const Json& move) { return move.contains("isSymmetryOf"); };
    BOOST_CHECK_EQUAL(moves.size(), 7 * 4 + 1);
    BOOST_CHECK_EQUAL(std::count_if(moves.begin(), moves.end(), is_copy), 7 * 4 - 4 * 2);
}

BOOST_AUTO_TEST_CASE(the_final_score_is_open_at_the_start_and_certain_after_the_count) {
    const std::string wishes = R"("includeOwnershipStdev":true,"includeMovesOwnershipStdev":true,
                                  "includeNoResultValue":true,"maxVisits":20)";
    const Json open = reply_to(wishes);
    BOOST_CHECK_GT(open["rootInfo"]["scoreStdev"], 2);
    BOOST_CHECK_GT(open["moveInfos"].back()["scoreStdev"], 2);
    BOOST_CHECK_EQUAL(open["moveInfos"][0]["noResultValue"], 0);
    BOOST_CHECK_GT(*std::max_element(open["ownershipStdev"].begin(), open["ownershipStdev"].end()),
                   0.01);
    BOOST_CHECK_EQUAL(open["moveInfos"][0]["ownershipStdev"].size(), 49);
    const Json over = reply_to(
        fmt::format(R"({},{},"moves":[["W","pass"],["B","pass"]])", wishes, settled_board));
    BOOST_CHECK_LT(over["rootInfo"]["scoreStdev"], 0.01);
}

BOOST_AUTO_TEST_CASE(a_katago_network_gives_the_spread_of_the_score_and_takes_the_advantage) {
    const TemporaryFolder folder;
    const std::string file = folder.write("tiny.bin", tiny_network({}).file);
    const auto root = [&](int advantage) {
        const std::string query = query_with(fmt::format(
            R"("maxVisits":1,"overrideSettings":{{"playoutDoublingAdvantage":{}}})", advantage));
        const std::string text =
            run_to_end({"kosumi", "analysis", "-model", file}, query + "\n", Network::unnamed).text;
        return Json::parse(text.substr(text.find('{')))["rootInfo"];
    };
    Process gtp{{"kosumi", "--network", file, "--size", "7", "--komi", "7.5"}};
    gtp.ask("kata-set-rules chinese");
    const std::string raw = gtp.ask("kata-raw-nn 0");
    const auto output = [&](const std::string& name) {
        return std::stod(raw.substr(raw.find(name) + name.size()));
    };
    const double mean = output("whiteScoreSelfplay ");
    const Json even = root(0);
    BOOST_CHECK_CLOSE(even["scoreStdev"].get<double>(),
                      std::sqrt(output("whiteScoreSelfplaySq ") - mean * mean), 0.1);
    BOOST_CHECK_NE(even["scoreLead"], root(2)["scoreLead"]);
}

BOOST_AUTO_TEST_CASE(katrains_settings_widen_the_search_and_favour_a_side) {
    const auto reply = [](const std::string& settings) {
        return reply_to(R"("maxVisits":60,"moves":[["B","C4"],["W","E3"]],"overrideSettings":{)" +
                        settings + "}");
    };
    const Json plain = reply("");
    BOOST_CHECK_GT(reply(R"("wideRootNoise":1)")["moveInfos"].size(),
                   2 * plain["moveInfos"].size());
    const std::string advantage = R"("playoutDoublingAdvantage":3,"playoutDoublingAdvantagePla":)";
    const Json& win_rate = plain["rootInfo"]["winrate"];
    BOOST_CHECK_GT(reply(advantage + R"("BLACK")")["rootInfo"]["winrate"], win_rate);
    BOOST_CHECK_LT(reply(advantage + R"("WHITE")")["rootInfo"]["winrate"], win_rate);
}

BOOST_AUTO_TEST_CASE(the_human_policy_follows_the_rank_of_the_side_to_move) {
    const auto policy_at = [](const char* profile) {
        return reply_to(fmt::format(R"("maxVisits":1,"includePolicy":true,"moves":[["B","D4"]],
                                       "overrideSettings":{{"humanSLProfile":"{}"}})",
                                    profile))
            .at("humanPolicy");
    };
    const Json beginner = policy_at("rank_20k");
    BOOST_CHECK_EQUAL(beginner.size(), 50);
    BOOST_CHECK_EQUAL(beginner[24], -1);
    BOOST_CHECK(beginner != policy_at("rank_3d"));
    BOOST_CHECK(beginner == policy_at("preaz_3d_20k"));
    BOOST_CHECK(policy_at("proyear_1950") == policy_at("rank_9d"));
}

BOOST_AUTO_TEST_CASE(a_handicap_is_compensated_as_the_rules_say) {
    const auto lead = [](const std::string& rules) {
        return reply_to(R"("maxVisits":1,"initialStones":[["B","C3"],["B","E5"]],)" + rules)
            .at("rootInfo");
    };
    BOOST_CHECK_EQUAL(lead(R"("komi":7)")["currentPlayer"], "W");
    BOOST_CHECK_EQUAL(lead(R"("komi":7)"), lead(R"("komi":9,"whiteHandicapBonus":"0")"));
    BOOST_CHECK_EQUAL(lead(R"("komi":7)"),
                      lead(R"("komi":8,"rules":{"whiteHandicapBonus":"N-1"})"));
    BOOST_CHECK_NE(lead(R"("komi":7)"), lead(R"("komi":7,"rules":"New Zealand")"));
}

BOOST_AUTO_TEST_CASE(first_moves_are_a_handicap_unless_white_is_set_up_in_the_same_way) {
    const auto lead = [](const std::string& moves, const char* bonus) {
        return reply_to(fmt::format(
            R"("maxVisits":1,"whiteHandicapBonus":"{}","moves":[["B","C3"],["B","E5"],{}])", bonus,
            moves))["rootInfo"]["scoreLead"];
    };
    BOOST_CHECK_LT(lead(R"(["W","C5"])", "N"), lead(R"(["W","C5"])", "0"));
    BOOST_CHECK_EQUAL(lead(R"(["W","C5"],["W","E3"])", "N"), lead(R"(["W","C5"],["W","E3"])", "0"));
}

BOOST_AUTO_TEST_CASE(a_finished_game_gets_its_count_with_any_budget) {
    for (const int visits : {1, 2, 50}) {
        const Json reply = reply_to(fmt::format(
            R"({},"moves":[["W","pass"],["B","pass"]],"maxVisits":{})", settled_board, visits));
        BOOST_CHECK_EQUAL(reply["rootInfo"]["scoreLead"], 4.5);
        BOOST_CHECK_EQUAL(reply["rootInfo"]["winrate"], 1);
        for (int i = 0; i < 25; ++i) BOOST_CHECK_EQUAL(reply["ownership"][i], i < 15 ? 1 : -1);
        BOOST_REQUIRE_EQUAL(reply["moveInfos"].size(), visits == 1 ? 0 : 1);
        if (visits > 1) BOOST_CHECK_EQUAL(reply["moveInfos"][0]["scoreLead"], 4.5);
    }
}

BOOST_AUTO_TEST_CASE(under_tromp_taylor_a_pass_in_reply_ends_the_game_as_it_stands) {
    // Black's only stone owns the whole board, for as long as White has none.
    const std::string opening = R"("rules":"tromp-taylor","maxVisits":30,"moves":[["B","A1"])";
    const Json best = reply_to(opening + R"(,["W","pass"]])")["moveInfos"][0];
    BOOST_CHECK_EQUAL(best["move"], "pass");
    BOOST_CHECK_EQUAL(best["scoreLead"], 41.5);
    const Json first_pass =
        reply_to(opening + R"(],"allowMoves":[{"player":"W","moves":["pass"],"untilDepth":1}])");
    BOOST_CHECK_GT(first_pass["moveInfos"][0]["winrate"], 0.9);
}

BOOST_AUTO_TEST_CASE(a_move_that_fills_an_eye_is_analysed_if_it_is_asked_for) {
    const Json reply = reply_to(fmt::format(
        R"({},"allowMoves":[{{"player":"W","moves":["C1"],"untilDepth":1}}])", settled_board));
    BOOST_REQUIRE_EQUAL(reply["moveInfos"].size(), 1);
    BOOST_CHECK_EQUAL(reply["moveInfos"][0]["move"], "C1");
}

BOOST_AUTO_TEST_CASE(the_lower_of_the_visits_and_the_playouts_holds) {
    const auto visits = [](const char* overrides, const std::string& members) {
        ScriptedLink link;
        link.lines = {query_with(members)};
        return link.serve(overrides).at(0)["rootInfo"]["visits"];
    };
    BOOST_CHECK_EQUAL(visits("maxVisits=3,maxPlayouts=5", R"("maxVisits":null)"), 3);
    BOOST_CHECK_EQUAL(visits("maxVisits=5,maxPlayouts=3", R"("maxVisits":null)"), 3);
    BOOST_CHECK_EQUAL(visits("maxPlayouts=3", R"("maxVisits":8)"), 3);
    BOOST_CHECK_EQUAL(visits("maxVisits=3", R"("maxVisits":8)"), 8);
    BOOST_CHECK_EQUAL(visits("", R"("overrideSettings":{"maxPlayouts":4})"), 4);
}

BOOST_AUTO_TEST_CASE(every_override_on_the_command_line_counts_or_gets_a_warning) {
    const Finished run =
        run_to_end({"kosumi", "analysis", "-override-config", "maxVisits=3,maxVists=9",
                    "-override-config", "maxTime=100,oops"},
                   query_with(R"("maxVisits":null)") + "\n");
    for (const char* const part : {R"("visits":3,)", "ignores 'maxVists'", "ignores 'oops'"})
        BOOST_CHECK(contains(run.text, part));
}

BOOST_AUTO_TEST_CASE(katagos_config_file_sets_the_budget_and_the_side) {
    const TemporaryFolder folder;
    const std::string file = folder.write(
        "a.cfg", "\xEF\xBB\xBFmaxVisits = 3 # few\r\n# maxPlayouts = 2\r\nmaxTime = 0\r\n"
                 "reportAnalysisWinratesAs = WHITE\r\nnumSearchThreads = 9\r\n");
    const Finished run =
        run_to_end({"kosumi", "analysis", "-override-config", "maxTime=100", "-config", file},
                   query_with(R"("maxVisits":null,"komi":-40)") + "\n");
    const Json root = Json::parse(run.text.substr(run.text.find('{')))["rootInfo"];
    BOOST_CHECK_EQUAL(root["visits"], 3);
    BOOST_CHECK_LT(root["scoreLead"], 0);
    BOOST_CHECK(!contains(run.text, "ignores"));
}

BOOST_AUTO_TEST_CASE(avoid_and_allow_lists_limit_the_moves) {
    const Json allowed = reply_to(
        R"json("allowMoves":[{"player":"B","moves":["A1","(6,0)"],"untilDepth":1}],
               "avoidMoves":[{"player":"B","moves":["A1"],"untilDepth":3}])json");
    BOOST_REQUIRE_EQUAL(allowed["moveInfos"].size(), 1);
    BOOST_CHECK_EQUAL(allowed["moveInfos"][0]["move"], "G7");
    BOOST_CHECK(reply_to(R"("allowMoves":[{"player":"B","moves":[],"untilDepth":1}])")["moveInfos"]
                    .empty());
}

BOOST_AUTO_TEST_CASE(the_highest_priority_goes_first_and_then_the_oldest) {
    std::string order;
    for (const Json& reply : replies_to(
             {query_with(R"("id":"a","moves":[["B","D4"],["W","C3"]],"analyzeTurns":[2,0,1,1],
                            "priorities":[0,0,5,5])"),
              query_with(R"("id":"b","priority":-1)"), query_with(R"("id":"c")"),
              query_with(R"("id":"d","priority":9)")})) {
        order += reply["id"].get<std::string>() + reply["turnNumber"].dump();
    }
    BOOST_CHECK_EQUAL(order, "d0a1a0a2c0b0");
}

BOOST_AUTO_TEST_CASE(an_endless_search_lets_others_pass_and_ends_when_terminated) {
    ScriptedLink link;
    link.lines = {query_with(R"("id":"ponder","maxVisits":1e9,"reportDuringSearchEvery":0.01,
        "avoidMoves":[{"player":"W","moves":["A1"],"untilDepth":4}])")};
    bool has_passed = false;
    std::int64_t visits = 0;
    link.on_reply = [&](const Json& reply) {
        if (link.replies.size() == 1) link.lines.push_back(query_with(R"("id":"quick")"));
        has_passed = has_passed || reply["id"] == "quick";
        if (reply["id"] != "ponder") return;
        const auto now = reply["rootInfo"]["visits"].get<std::int64_t>();
        BOOST_CHECK_GE(now, std::exchange(visits, now));
        if (std::exchange(has_passed, false))
            link.lines.emplace_back(R"({"id":"t","action":"terminate","terminateId":"ponder"})");
    };
    std::string finals;
    for (const Json& reply : link.serve()) {
        if (!reply.value("isDuringSearch", false)) finals += reply["id"].get<std::string>() + ' ';
    }
    BOOST_CHECK_EQUAL(finals, "quick t ponder ");
}

BOOST_AUTO_TEST_CASE(no_number_of_endless_searches_starves_a_query_of_lower_priority) {
    ScriptedLink link;
    link.lines.assign(6, query_with(R"("id":"ponder","maxVisits":1e9,"priority":1)"));
    link.lines.push_back(query_with(R"("id":"quick")"));
    link.on_reply = [&](const Json& reply) {
        if (reply["id"] == "quick")
            link.lines.emplace_back(R"({"id":"t","action":"terminate_all"})");
    };
    const std::vector<Json>& replies = link.serve();
    BOOST_REQUIRE_EQUAL(replies.size(), 8);
    BOOST_CHECK_EQUAL(replies[0]["id"], "quick");
}

BOOST_AUTO_TEST_CASE(the_queue_agrees_with_a_sorted_list) {
    Random random{3};
    analysis::Queue queue;
    std::vector<std::pair<int, analysis::Task>> list;
    const auto is_same = [](const analysis::Task& task, const auto& entry) {
        return task.query == entry.second.query && task.turn == entry.second.turn;
    };
    for (int step = 0; step < 2000; ++step) {
        const std::string id = std::to_string(random.below(8));
        const int turn = random.below(4);
        if (const int action = random.below(6); action < 4) {
            analysis::Query query{.id = id};
            const int priority = random.below(3) - 1;
            query.turns = {{turn, priority}, {turn + 1, priority}};
            if (random.below(3) == 0) query.given_visits = 1'000'000;
            const auto shared = std::make_shared<const analysis::Query>(std::move(query));
            queue.add(shared, 100);
            for (const int number : {turn, turn + 1}) list.push_back({priority, {shared, number}});
            std::stable_sort(list.begin(), list.end(), [](const auto& one, const auto& other) {
                return one.first > other.first;
            });
        } else if (action == 4 && !list.empty()) {
            BOOST_REQUIRE(is_same(queue.take_next(), list.front()));
            list.erase(list.begin());
        } else {
            analysis::Selection selection;
            if (random.below(4) > 0) selection.id = id;
            if (random.below(2) > 0) selection.turns = {turn, turn + 2};
            const auto taken =
                std::stable_partition(list.begin(), list.end(), [&](const auto& entry) {
                    return !selection.includes(entry.second);
                });
            const std::vector<analysis::Task> tasks = queue.take(selection);
            BOOST_REQUIRE(std::equal(tasks.begin(), tasks.end(), taken, list.end(), is_same));
            list.erase(taken, list.end());
        }
        BOOST_REQUIRE_EQUAL(queue.empty(), list.empty());
    }
}

BOOST_AUTO_TEST_CASE(actions_are_echoed_and_a_terminated_turn_still_gets_its_reply) {
    const std::string stop =
        R"({"action":"terminate","id":"t","terminateId":"q","turnNumbers":[1]})";
    const std::vector<Json> replies = replies_to(
        {query_with(R"("moves":[["B","D4"]],"analyzeTurns":[0,1])"), stop,
         R"({"id":"c","action":"clear_cache"})", R"({"id":"v","action":"query_version"})"});
    BOOST_REQUIRE_EQUAL(replies.size(), 5);
    BOOST_CHECK_EQUAL(replies[0].dump(), stop);
    BOOST_CHECK_EQUAL(replies[1].dump(),
                      R"({"id":"q","isDuringSearch":false,"noResults":true,"turnNumber":1})");
    BOOST_CHECK_EQUAL(replies[2]["action"], "clear_cache");
    BOOST_CHECK_EQUAL(replies[3]["version"], "1.16.4");
    BOOST_CHECK(replies[3].contains("kosumiVersion") && replies[3].contains("git_hash"));
    BOOST_CHECK_EQUAL(replies[4]["turnNumber"], 0);
}

BOOST_AUTO_TEST_CASE(a_bad_query_is_refused_by_its_field_and_the_next_one_is_answered) {
    const std::string deep = R"("x":)" + std::string(16, '[') + std::string(16, ']');
    for (const std::string members : {R"("boardXSize":29)",
                                      R"("boardYSize":20)",
                                      R"("rules":"checkers")",
                                      R"("rules":null)",
                                      R"("rules":{"ko":"NEVER"})",
                                      R"("komi":"7")",
                                      R"("moves":[["B","H1"]])",
                                      R"("moves":[["B","A1"],["W","A1"]])",
                                      R"("moves":[["B"]])",
                                      R"("analyzeTurns":[1])",
                                      R"("analyzeTurns":[])",
                                      R"("initialStones":[["B","A1"],["W","A2"],["W","B1"]])",
                                      R"("maxVisits":0)",
                                      R"("priorities":[1,2])",
                                      R"("includePolicy":1)",
                                      R"("avoidMoves":[{"player":"B"}])",
                                      R"("overrideSettings":{"humanSLProfile":"rank_99k"})",
                                      R"("action":"dance")",
                                      R"("id":7)",
                                      deep.c_str()}) {
        const std::vector<Json> replies = replies_to({query_with(members), query_with("")});
        BOOST_REQUIRE_EQUAL(replies.size(), 2);
        BOOST_CHECK_EQUAL(replies[0].value("field", ""), members.substr(1, members.find(':') - 2));
        BOOST_CHECK(replies[0].contains("error") && replies[1].contains("rootInfo"));
    }
    for (const std::string& line : {std::string{"{\xff"}, std::string{"[]"}, std::string{"1e999"},
                                    std::string(100'000, '[') + std::string(100'000, ']')}) {
        BOOST_CHECK(replies_to({line}).at(0).contains("error"));
    }
    BOOST_CHECK(contains(reply_to(R"("moves":[["B","A2"],["B","B1"],["W","A1"]])").dump(),
                         "Illegal move 2: A1"));
}

BOOST_AUTO_TEST_CASE(what_is_ignored_gets_a_warning_and_the_results_follow) {
    for (const std::string members : {R"("maxVists":3)", R"("rules":"stone_scoring")",
                                      R"("overrideSettings":{"antiMirror":true})"}) {
        const std::vector<Json> replies = replies_to({query_with(members)});
        BOOST_REQUIRE_EQUAL(replies.size(), 2);
        BOOST_CHECK_EQUAL(replies[0]["field"], members.substr(1, members.find(':') - 2));
        BOOST_CHECK(replies[0].contains("warning") && replies[1].contains("rootInfo"));
    }
}

BOOST_AUTO_TEST_CASE(a_full_queue_refuses_a_query_whole) {
    Json query = Json::parse(query_with(""));
    for (int turn = 0; turn < 7000; ++turn) {
        query["moves"].push_back(Json::array({"B", "pass"}));
        query["analyzeTurns"].push_back(turn);
    }
    const std::vector<Json> replies = replies_to(
        {query.dump(), query.dump(), query.dump(), R"({"id":"t","action":"terminate_all"})"});
    BOOST_CHECK(contains(replies.at(0).value("error", ""), "the queue is full"));
    BOOST_CHECK_EQUAL(replies.size(), 2 + 14'000);
}

BOOST_AUTO_TEST_CASE(the_command_lines_of_katrain_and_ogatak_start_it) {
    const Finished katrain =
        run_to_end({"kosumi", "analysis", "-model", "m.gz", "-human-model", "h.gz", "-config",
                    "none.cfg", "-override-config", "homeDataDir=~/.katrain,maxVisits=3"},
                   query_with(R"("maxVisits":null)") + "\n");
    BOOST_CHECK_EQUAL(katrain.status, 0);
    BOOST_CHECK(contains(katrain.text, "-model 'm.gz' does not exist"));
    BOOST_CHECK(contains(katrain.text, "ignores -config"));
    BOOST_CHECK(contains(katrain.text, R"("visits":3,)"));
    const Finished ogatak = run_to_end(
        {"kosumi", "analysis", "-config", "none.cfg", "-model", "m.gz", "-quit-without-waiting"},
        query_with(R"("maxVisits":1e9)") + "\n");
    BOOST_CHECK_EQUAL(ogatak.status, 0);
}

BOOST_AUTO_TEST_CASE(what_katrain_and_ogatak_send_gets_one_answer_each) {
    for (const char* const file : {"katrain.jsonl", "ogatak.jsonl"}) {
        const std::string text = read_file(source_file("tests/data/openings") / file);
        const std::vector<std::string_view> lines = split_lines(trim(text));
        std::size_t answers = 0;
        for (const Json& reply : replies_to({lines.begin(), lines.end()})) {
            // Ogatak asks for 29x29 first, and complains if that works.
            BOOST_CHECK_EQUAL(reply.contains("error"), reply["id"] == "test_bs29");
            BOOST_CHECK(!reply.contains("warning"));
            answers += reply.value("isDuringSearch", false) ? 0 : 1;
        }
        BOOST_CHECK_EQUAL(answers, lines.size());
    }
}

BOOST_AUTO_TEST_CASE(a_client_may_send_everything_before_it_reads) {
    Process kosumi{{"kosumi", "analysis"}};
    // Both the queries and the replies are several times what a pipe holds.
    const std::string line =
        query_with(R"("maxVisits":1,"id":")" + std::string(900, 'x') + '"') + "\n";
    for (int i = 0; i < 300; ++i) kosumi.send(line);
    kosumi.close_input();
    const std::string text = kosumi.read_rest();
    BOOST_CHECK_EQUAL(std::count(text.begin(), text.end(), '\n'), 300);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
