#include "helpers/scripted_session.hpp"
#include "kosumi/explain/lessons.hpp"
#include "kosumi/records/usual_level.hpp"
#include "terminal.hpp"
#include "terminal/level_questions.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(terminal_tests)

BOOST_AUTO_TEST_CASE(each_task_accepts_just_the_moves_that_its_words_describe) {
    std::vector<std::string> answers;
    for (const explain::Lesson& lesson : explain::lessons()) {
        for (const explain::Task& task : lesson.tasks) {
            const std::vector<Move> moves = task.answers();
            answers.push_back(moves.size() == 1 ? to_string(moves) : std::to_string(moves.size()));
        }
    }
    // After the ko capture, every empty point will do but the ko itself.
    const std::vector<std::string> expected{"C2", "E1", "C2", "C3", "B3",  "17",
                                            "A1", "B1", "D5", "C3", "pass"};
    BOOST_TEST(answers == expected, boost::test_tools::per_element());
}

BOOST_FIXTURE_TEST_CASE(the_lessons_correct_mistakes_and_lead_to_a_game, Terminal) {
    const std::string text =
        run({"kosumi", "play", "--lessons"},
            "all\nwhat\nc3\na1\nb2\nc2\nskip\nc2\nc3\nb3\nc3\ne5\na1\nb1\nd5\nc3\npass\n");
    for (const char* part : {"There is a stone on that point", "Diagonals do not count",
                             "The ! marks the answer. Type C2.", "illegal move: ko",
                             "Black: 10 points of territory + 5 stones = 15.", "Level (easy"}) {
        BOOST_CHECK(contains(text, part));
    }
    BOOST_CHECK_EQUAL(csv_rows(), "");
}

BOOST_FIXTURE_TEST_CASE(a_lesson_can_be_opened_in_the_middle_of_a_game, Terminal) {
    const std::string text = run({"kosumi", "play", "--rules", "japanese"},
                                 "easy\n\n\n\ne5\nlessons\npass\nskip\npass\nlessons\nko\nstop\n");
    BOOST_CHECK(contains(text, "White: 5 points of territory + 0 prisoners = 5."));
    BOOST_CHECK(contains(text.substr(text.find("Lesson 2 of 4: Ko")), "Move 3, Black"));
    BOOST_CHECK(contains(text, "Prisoners: you 0, Kosumi 0."));
}

BOOST_AUTO_TEST_CASE(experience_is_a_number_a_rank_or_a_level) {
    for (const auto& [answer, level] : {std::pair{"", "25k"},
                                        {"1", "25k"},
                                        {"4", "7k"},
                                        {"12 kyu", "12k"},
                                        {"30k", "25k"},
                                        {"7d", "hard"},
                                        {"auto", "auto"}}) {
        BOOST_CHECK_EQUAL(terminal::experience_from(answer).value().level, level);
    }
    BOOST_CHECK(!terminal::experience_from("1").value().has_played);
    BOOST_CHECK(terminal::experience_from("25k").value().has_played);
    for (const char* answer : {"0", "12", "n", "40k"})
        BOOST_CHECK(!terminal::experience_from(answer));
}

BOOST_FIXTURE_TEST_CASE(each_player_has_a_usual_level_which_scripts_do_not_get, Terminal) {
    const auto settings_of = [&](std::string_view options) {
        return settings_from(fmt::format("{} data-dir {}", options, folder.path().string()));
    };
    records::remember_level(settings_of("player Ann"), "hard");
    records::remember_level(settings_of("player Bob"), "2d");
    records::remember_level(settings_of("player ann"), "25k");
    records::remember_level(settings_of("player Cy record never"), "easy");
    BOOST_CHECK(records::usual_level(settings_of("player Ann")) == "25k");
    BOOST_CHECK(records::usual_level(settings_of("player Bob")) == "2d");
    BOOST_CHECK(!records::usual_level(settings_of("player Cy")));
    BOOST_CHECK(contains(run({"kosumi", "play", "--player", "Ann"}), "[normal]"));
    folder.write("levels.tsv", "kosumi-levels\t1\nplayer\tlevel\nAnn\tgood\n");
    BOOST_CHECK(contains(error_of([&] { records::usual_level(settings_of("player Ann")); }),
                         "levels.tsv, line 3: 'good' is no level"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
