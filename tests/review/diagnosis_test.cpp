#include "helpers/helpers.hpp"
#include "kosumi/support/text.hpp"
#include "review/diagnosis.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(review_tests)

namespace {

using review::Fault;
using Faults = std::vector<Fault>;

/// A move with its reply, after which Black owns `black`, White owns `white`, and the rest is open.
explain::Trial imagined_trial(std::string_view line, std::string_view black,
                              std::string_view white) {
    explain::Trial trial;
    for (const std::string_view move : split_words(line))
        trial.line.push_back(parse_move(move, 9).value());
    for (const Point point : points(black)) trial.ownership[point] = 1;
    for (const Point point : points(white)) trial.ownership[point] = -1;
    return trial;
}

/// For Black, after White's move at `last`.
Faults faults_of(std::string_view diagram, std::string_view last, const explain::Trial& played,
                 const explain::Trial& better) {
    Position position = game_from_diagram(diagram).position(Color::white);
    position.play(parse_move(last, 9).value());
    ByPoint<float> policy;
    policy.fill(0.01F);
    Faults faults;
    for (const review::Diagnosis& diagnosis : review::diagnose(position, policy, played, better))
        faults.push_back(diagnosis.fault);
    return faults;
}

} // namespace

BOOST_AUTO_TEST_CASE(stones_left_in_atari_are_a_ladder_if_running_with_them_fails) {
    constexpr std::string_view open = R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . O O . . . . .
        . O X . . . . . .
        . . . . . . . . .
        . . . . . . . . .)";
    BOOST_CHECK(faults_of(open, "C2", imagined_trial("D3 E3", "", "C3 D3"),
                          imagined_trial("G7", "", "C3")) == Faults{Fault::ran_in_ladder});
    constexpr std::string_view broken = R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . O . . . . . .
        . O X . . . . . .
        . . . . . . . . .
        . . . . . . . . .)";
    BOOST_CHECK(faults_of(broken, "C2", imagined_trial("G7 D3", "", "C3"),
                          imagined_trial("D3", "C3 D3", "")) == Faults{Fault::left_in_atari});
    // A stone that is lost either way is not what the move was about.
    BOOST_CHECK(faults_of(broken, "C2", imagined_trial("J9 G7", "", "C3"),
                          imagined_trial("G5", "", "C3")) == Faults{Fault::small_move});
}

BOOST_AUTO_TEST_CASE(a_needless_answer_is_following_and_may_also_overlook_a_cut) {
    constexpr std::string_view diagram = R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . X . . . . . .
        . . X . . . . . .
        . . O X X . . . .
        . . O . . . . . .
        . . . . . . . . .)";
    BOOST_CHECK(faults_of(diagram, "H8", imagined_trial("H7 G3", "", ""),
                          imagined_trial("G3", "", "")) == Faults{Fault::followed});
    BOOST_CHECK(faults_of(diagram, "H8", imagined_trial("H7 D4", "", "D4"),
                          imagined_trial("D4", "D4", "")) ==
                (Faults{Fault::followed, Fault::allowed_cut}));
    BOOST_CHECK(
        faults_of(diagram, "H8", imagined_trial("H7 G8", "", ""), imagined_trial("G8", "", ""))
            .empty());
    BOOST_CHECK(faults_of(diagram, "H8", imagined_trial("pass G3", "", ""),
                          imagined_trial("G3", "", "")) == Faults{Fault::passed});
}

BOOST_AUTO_TEST_CASE(a_move_in_a_group_is_judged_by_what_becomes_of_the_group) {
    constexpr std::string_view diagram = R"(
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        O O O O O . . . .
        X X X X O . . . .
        . . . X . . . . .)";
    constexpr std::string_view corner = "A2 B2 C2 D2 A1 B1 C1 D1";
    BOOST_CHECK(faults_of(diagram, "E1", imagined_trial("G7 B1", "", corner),
                          imagined_trial("B1", corner, "")) == Faults{Fault::let_die});
    BOOST_CHECK(faults_of(diagram, "E1", imagined_trial("A1 G7", "", corner),
                          imagined_trial("G7", "", corner)) == Faults{Fault::added_to_dead});
    BOOST_CHECK(faults_of(diagram, "J9", imagined_trial("B1 G5", corner, ""),
                          imagined_trial("G5", corner, "")) == Faults{Fault::added_to_safe});
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
