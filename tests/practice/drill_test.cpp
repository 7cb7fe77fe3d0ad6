#include "helpers/helpers.hpp"
#include "kosumi/practice/drill_maker.hpp"
#include "kosumi/practice/skills.hpp"
#include "kosumi/support/files.hpp"
#include "practice/drill_proof.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(practice_tests)

namespace {

using practice::Theme;

/// Expects all stones to live, except those of a group that lacks its own stone at B1.
class SureOfOwners final : public nn::Evaluator {
public:
    explicit SureOfOwners(const PointSet& group) : group_{group} {}

    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        Evaluation evaluation;
        const Board& board = position.board;
        for (const Point point : board.empty_points()) evaluation.policy[point] = 0.1F;
        for (const Point stone : board.stones()) {
            const Color color = board.color_at(stone);
            const bool lives = !group_.contains(stone) || board.has(color, at("B1"));
            evaluation.ownership[stone] = lives == (color == position.to_move) ? 1 : -1;
        }
        return evaluation;
    }

private:
    PointSet group_;
};

constexpr std::string_view straight_three = R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X X X X . .
    o o o o X . .
    . . . o X . .)";

std::optional<practice::Drill> drill_on_straight_three(Color pupil, const PointSet& believed) {
    for (practice::Contest& contest :
         practice::Contest::all_on(game_from_diagram(straight_three).board())) {
        std::int64_t budget = 1'000'000;
        if (contest.kind() == practice::Contest::Kind::life)
            return practice::prove_drill(contest, pupil, SureOfOwners{believed}, budget);
    }
    return std::nullopt;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_vital_point_is_a_problem_for_either_side) {
    const PointSet group = marked_stones(straight_three);
    const practice::Drill kill = drill_on_straight_three(Color::black, group).value();
    BOOST_CHECK(kill.theme == Theme::kill && kill.answers == points("B1") && kill.marked == group);
    BOOST_CHECK(kill.task().starts_with("Black to play and kill the marked stones"));
    BOOST_CHECK(kill.judge(at("B1")).is_right);
    BOOST_CHECK_EQUAL(kill.judge(at("A1")).text,
                      "Not this one. White plays B1, and the marked stones are alive.");
    BOOST_CHECK(contains(error_of([&] { kill.judge(at("A2")); }), "occupied"));

    const practice::Drill live = drill_on_straight_three(Color::white, group).value();
    BOOST_CHECK(live.theme == Theme::live && live.answers == points("B1"));
    BOOST_CHECK(live.position.board().stones(Color::black) == group);
}

BOOST_AUTO_TEST_CASE(a_problem_that_the_network_doubts_is_not_set) {
    BOOST_CHECK(!drill_on_straight_three(Color::black, {}));
}

BOOST_AUTO_TEST_CASE(every_move_of_a_made_problem_has_a_verdict_and_a_legal_line) {
    const play::NetworkEvaluator network{pinned_network()};
    practice::DrillMaker maker{network, 1};
    practice::ByTheme<double> ranks{};
    ranks.fill(play::kyu(25));
    for (const Theme theme : {Theme::capture, Theme::escape}) {
        const practice::Drill drill = maker.next(ranks);
        BOOST_CHECK(drill.theme == theme && drill.grade <= play::kyu(19));
        BOOST_CHECK(drill.solution().is_right && !drill.judge(Move::pass()).is_right);
        const Board& board = drill.position.board();
        for (const Point point : drill.position.legal_among(Color::black, board.empty_points())) {
            Game game = drill.position;
            BOOST_REQUIRE(drill.lines[point].at(0) == point);
            for (const Move move : drill.lines[point])
                BOOST_REQUIRE(game.play(game.to_move(), move) == MoveResult::ok);
            BOOST_CHECK_EQUAL(drill.judge(point).is_right, drill.answers.contains(point));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_level_settles_where_seven_problems_in_ten_are_solved) {
    const TemporaryFolder folder;
    practice::Skills skills{folder.path(), "Ann"};
    Random random{3};
    double sum = 0;
    for (int number = 0; number < 600; ++number) {
        const auto theme = static_cast<Theme>(number % 9);
        const double chance = 0.7 - 0.05 * (skills.ranks().of(theme) - play::kyu(12));
        skills.note(theme, random.uniform() < chance);
        if (number >= 100) sum += skills.mean_rank();
    }
    BOOST_CHECK_SMALL(sum / 500 - play::kyu(12), 1.5);
}

BOOST_AUTO_TEST_CASE(skills_are_kept_for_each_player_and_a_damaged_table_is_left_alone) {
    const TemporaryFolder folder;
    std::array sittings{practice::Skills{folder.path(), "Ann"},
                        practice::Skills{folder.path(), "ann"}};
    for (practice::Skills& skills : sittings) {
        skills.note(Theme::net, true);
        skills.save();
    }
    const std::string table = read_file(folder.path() / "skills.tsv");
    BOOST_CHECK(contains(table, "Ann\tnet\t62\t2\t2"));
    BOOST_CHECK_EQUAL(practice::Skills(folder.path(), "ANN").ranks().of(Theme::cut), 5.6);
    BOOST_CHECK_EQUAL(practice::Skills(folder.path(), "Bob").mean_rank(), play::kyu(25));

    const std::string damaged = table + "Bob\ttesuji\t1\t1\t1\n";
    folder.write("skills.tsv", damaged);
    BOOST_CHECK(contains(error_of([&] { sittings[0].save(); }), "theme must be one of capture, "));
    BOOST_CHECK_EQUAL(read_file(folder.path() / "skills.tsv"), damaged);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
