#include "helpers/helpers.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/practice/notebook.hpp"
#include "kosumi/records/review_log.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "review/suspect.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(practice_tests)

namespace {

constexpr std::int64_t one_day = 86'400'000;

struct NotebookFolder {
    TemporaryFolder folder;
    practice::Notebook notebook{folder.path(), "Ann"};
    std::int64_t now = unix_milliseconds();

    /// White has just taken a ko at C4, and Black's tenth move is the mistake.
    void add_review() const {
        const review::ReviewedGame subject = review::load_for_review(
            records::GameSource::of_bytes(
                "(;SZ[7]RU[Japanese]KM[3];B[cc];W[dc];B[bd];W[ed];B[ce];W[de];B[dd];W[cd];B[aa])"),
            {});
        const review::Mistake mistake{8, subject.game.moves()[8], 9, {at("D6")}};
        notebook.add_review(subject, {{}, {mistake}, std::vector<double>(9, 2)}, Color::black);
    }
    std::size_t due_after(int days) const {
        return notebook.due_exercises(now + days * one_day).size();
    }
    void answer_after(int days, bool is_right) const {
        practice::Exercise exercise = notebook.due_exercises(now + days * one_day).at(0);
        exercise.schedule(is_right, now + days * one_day);
        notebook.save(exercise);
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(an_exercise_keeps_its_ko_prisoners_rules_and_owner, NotebookFolder) {
    add_review();
    const Game position = notebook.due_exercises(now + one_day).at(0).position;
    BOOST_CHECK(position.to_move() == Color::black);
    BOOST_CHECK(position.check(Color::black, at("D4")) == MoveResult::ko);
    BOOST_CHECK_EQUAL(position.board().prisoners(Color::white), 1);
    BOOST_CHECK_EQUAL(position.rules().name, "japanese");
    BOOST_CHECK_EQUAL(position.komi(), 3);
    BOOST_CHECK(notebook.due_exercises(now + one_day).at(0).points_lost == 9);
    const practice::Notebook other{folder.path(), "Bob"};
    BOOST_CHECK(other.due_exercises(now + one_day).empty());
    BOOST_CHECK(contains(other.outlook(now), "kosumi play"));
}

BOOST_FIXTURE_TEST_CASE(a_miss_comes_back_after_growing_breaks, NotebookFolder) {
    add_review();
    answer_after(1, false);
    add_review();
    BOOST_CHECK_EQUAL(records::logged_reviews(folder.path()).size(), 1U);
    for (const int day : {2, 5, 12}) {
        BOOST_CHECK_EQUAL(due_after(day - 1), 0U);
        BOOST_CHECK_EQUAL(due_after(day), 1U);
        answer_after(day, true);
    }
    BOOST_CHECK_EQUAL(due_after(1000), 0U);
}

BOOST_FIXTURE_TEST_CASE(what_is_solved_at_first_sight_is_learnt, NotebookFolder) {
    add_review();
    answer_after(1, true);
    BOOST_CHECK_EQUAL(due_after(1000), 0U);
}

BOOST_FIXTURE_TEST_CASE(a_newer_or_damaged_file_is_named_and_left_alone, NotebookFolder) {
    add_review();
    const std::string sound = read_file(folder.path() / "practice.tsv");
    const std::string newer = "kosumi-practice\t2" + sound.substr(sound.find('\n'));
    for (const auto& [text, message] :
         {std::pair{newer, "practice.tsv, line 1: version '2' needs a newer Kosumi"},
          std::pair{sound + "Ann\t2026-01-01\t2\tA9\tE5\tlearnt\t0\t0\t(;SZ[9]AW[aa]PL[B])",
                    "practice.tsv, line 4: 'A9' is no move in this position"},
          std::pair{sound + "Ann\tcut off", "practice.tsv, line 4: expected 9 fields"}}) {
        const std::string path = folder.write("practice.tsv", text);
        BOOST_CHECK(contains(error_of([&] { add_review(); }), message));
        BOOST_CHECK_EQUAL(read_file(path), text);
    }
}

BOOST_AUTO_TEST_CASE(files_of_version_1_stay_readable) {
    const std::filesystem::path folder = source_file("tests/data/practice1");
    const std::vector<practice::Exercise> due =
        practice::Notebook{folder, "ann"}.due_exercises(4'000'000'000'000);
    BOOST_REQUIRE_EQUAL(due.size(), 1U);
    BOOST_CHECK_EQUAL(due[0].misses, 1);
    BOOST_CHECK_EQUAL(to_string(due[0].played), "A1");
    BOOST_CHECK_EQUAL(records::logged_reviews(folder).at(0).size, 9);
}

BOOST_AUTO_TEST_CASE(any_move_as_good_as_the_best_is_a_right_answer) {
    // The position is symmetrical, so the two ends of the eye space are equally bad, and White's
    // group needs the middle.
    Game position = game_from_diagram(R"(
        . . . . . . .
        . X . X . X .
        . . . . . . .
        . . . . . . .
        X X X X X X X
        X O O O O O X
        X O . . . O X)");
    play_moves(position, "pass");
    const practice::Exercise exercise{"Ann", "2026-01-01", 1, position, at("D4"), at("D1")};
    const play::NetworkEvaluator network{pinned_network()};
    practice::Examiner examiner{exercise, network};
    BOOST_CHECK(examiner.is_clear());
    BOOST_CHECK(examiner.judge(at("D1")).is_right);
    BOOST_CHECK_EQUAL(examiner.hint(),
                      "Hint: there is a move that makes the group of 7 stones at D2 live.");
    const practice::Feedback wrong = examiner.judge(at("C1"));
    BOOST_CHECK(!wrong.is_right);
    BOOST_CHECK(contains(wrong.text, "C1 loses about"));
    BOOST_CHECK(contains(error_of([&] { examiner.judge(at("A1")); }), "occupied"));

    practice::Exercise reviewed = exercise;
    reviewed.points_lost = 77;
    practice::Examiner repeating{reviewed, network};
    BOOST_CHECK(contains(repeating.question(), "you lost about 77 points"));
    BOOST_CHECK(contains(repeating.judge(at("D4")).text, "D4 loses about 77 points"));

    // On an empty board, the mirror image of a good move is good.
    const practice::Exercise opening{"Ann",    "2026-01-01", 1, Game{Setup{.size = 9}},
                                     at("A1"), at("E6")};
    practice::Examiner second{opening, network};
    BOOST_CHECK(second.judge(at("E4")).is_right);
    BOOST_CHECK_EQUAL(second.hint(), "Hint: look at the centre.");
}

BOOST_AUTO_TEST_CASE(the_areas_of_the_board_are_symmetrical) {
    for (const auto& [point, area] : {std::pair{"F6", "lower left"},
                                      {"G6", "lower side"},
                                      {"N13", "centre"},
                                      {"O13", "right side"},
                                      {"O14", "upper right"}})
        BOOST_CHECK_EQUAL(explain::area_text(at(point), 19), area);
}

BOOST_AUTO_TEST_CASE(one_fight_gets_one_entry) {
    const auto suspect = [](int index, std::string_view better, double loss, PointSet stakes) {
        return review::Suspect{{.index = index, .better_line = {at(better)}}, loss, stakes};
    };
    const std::vector<review::Suspect> chosen = review::most_avoidable(
        {suspect(10, "C3", 9, points("A1 A2 B1 B2")), suspect(12, "D4", 8, {}),
         suspect(90, "C3", 7, {}), suspect(30, "H2", 6, points("A1 A2 B1")),
         suspect(14, "Q16", 5, points("T19")), suspect(60, "D4", 4, {})},
        3, 1);
    std::vector<int> indices;
    indices.reserve(chosen.size());
    for (const review::Suspect& one : chosen) indices.push_back(one.mistake.index);
    BOOST_CHECK(indices == std::vector({10, 14, 60}));
}

BOOST_AUTO_TEST_CASE(a_sure_small_loss_is_named_before_a_doubtful_large_one) {
    const auto convinces = [](double loss, double at_a_glance, double spread, double support) {
        return review::Evidence{loss, at_a_glance, spread, support}.is_convincing();
    };
    BOOST_CHECK(convinces(5, 5, 3, 0.9));
    BOOST_CHECK(!convinces(7, 7, 12, 0.9));
    BOOST_CHECK(convinces(9, 9, 8, 0.9) && !convinces(9, 9, 8, 0.1));
    BOOST_CHECK(convinces(50, 50, 60, 0.1));
    // What only the search sees must be read out clearly.
    BOOST_CHECK(convinces(20, 0, 4, 0.9));
    BOOST_CHECK(!convinces(20, 0, 12, 0.9) && !convinces(20, 0, 4, 0.4));

    const std::vector<review::Suspect> chosen =
        review::most_avoidable({{{.index = 10, .better_line = {at("C3")}}, 12, {}, false},
                                {{.index = 90, .better_line = {at("Q16")}}, 5, {}, true}},
                               1, 1);
    BOOST_CHECK_EQUAL(chosen.at(0).mistake.index, 90);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
