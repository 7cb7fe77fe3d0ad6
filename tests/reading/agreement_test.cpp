#include "eye_spaces.hpp"
#include "helpers/helpers.hpp"
#include "naive_reader.hpp"

#include <fmt/format.h>

#include <map>

namespace kosumi::test {

namespace {

using reading::Outcome;

constexpr std::int64_t ample_budget = 1'000'000;
constexpr std::size_t largest_eye_space = 7;

std::string describe(const Board& board, Point target, Color mover) {
    return fmt::format("{} with {} to move on {}x{}. Black: {}. White: {}", to_string(target),
                       color_name(mover), board.size().columns(), board.size().rows(),
                       to_string(board.stones(Color::black)),
                       to_string(board.stones(Color::white)));
}

/// Counts the verdicts, so that a test can tell that it has seen every kind.
class EyeSpaceChecker {
public:
    /// Each filling is read on a board of a random size, turned at random and in random colours.
    void check(const EyeSpace& space) {
        constexpr std::array sizes{9, 13, 19};
        std::vector<int> fillings;
        std::vector<Board> boards;
        const int* const smallest =
            std::find_if(sizes.begin(), sizes.end(), [&](int size) { return space.fits(size); });
        for (int filling = 0; filling < space.filling_count(); ++filling) {
            if (const std::optional<Board> board = space.board(filling, *smallest)) {
                fillings.push_back(filling);
                boards.push_back(*board);
            }
        }
        const NaiveReader naive{boards, space.target,
                                space.inside | space.ring | space.outside_liberties};
        for (std::size_t i = 0; i < boards.size(); ++i) {
            const int size = smallest[random_.below(static_cast<int>(sizes.end() - smallest))];
            const Symmetry turn{random_.below(Symmetry::count)};
            const Color defender = both_colors[random_.below(2)];
            PointSet wall;
            for (const Point stone : space.wall) wall.insert(turn.apply(stone, size));
            compare(space.board(fillings[i], size, turn, defender).value_or(Board{size}),
                    turn.apply(space.target, size), wall, naive.outcome(boards[i], Color::black),
                    naive.outcome(boards[i], Color::white));
        }
    }

    std::map<Outcome, int> verdicts;

private:
    void compare(const Board& board, Point target, const PointSet& wall, Outcome if_defended,
                 Outcome if_attacked) {
        const std::optional<reading::Enclosure> enclosure =
            reading::enclose(board, target, wall, 12);
        if (!enclosure) BOOST_FAIL("not enclosed: " << describe(board, target, Color::black));
        reading::Fight fight{board, enclosure.value_or(reading::Enclosure{})};
        for (const Color mover : both_colors) {
            std::int64_t budget = ample_budget;
            const Outcome outcome = fight.read(board, mover, budget).outcome;
            const Outcome expected = board.has(mover, target) ? if_defended : if_attacked;
            ++verdicts[outcome];
            if (outcome == expected) continue;
            BOOST_ERROR("read " << static_cast<int>(outcome) << " for "
                                << static_cast<int>(expected) << ": "
                                << describe(board, target, mover));
        }
    }

    Random random_{16};
};

std::vector<EyeSpace> all_eye_spaces() {
    std::vector<EyeSpace> spaces;
    for (const Shape& shape : all_shapes(largest_eye_space)) {
        for (const Place place : {Place::corner, Place::side, Place::centre}) {
            if (!is_first_orientation(shape, place)) continue;
            if (EyeSpace{shape, place, 0}.cut_off_stones().size() > 1) continue;
            // Two outside liberties decide some corner shapes that one does not.
            for (int liberties = 0; liberties <= (place == Place::corner ? 2 : 1); ++liberties) {
                spaces.emplace_back(shape, place, liberties);
            }
        }
    }
    return spaces;
}

void check_every_kind_was_seen(EyeSpaceChecker& checker) {
    for (const Outcome outcome : {Outcome::dead, Outcome::ko, Outcome::seki, Outcome::alive}) {
        BOOST_TEST_MESSAGE("outcome " << static_cast<int>(outcome) << ": "
                                      << checker.verdicts[outcome]);
        BOOST_CHECK_GT(checker.verdicts[outcome], 0);
    }
}

/// A small zone round a chain, with walls that cannot be captured from inside it.
std::optional<reading::Enclosure> random_enclosure(const Board& board, Random& random) {
    const Point target =
        Point::at(random.below(board.size().columns()), random.below(board.size().rows()));
    if (!board.has_stone(target)) return std::nullopt;
    const PointSet chain = board.chain(target);
    PointSet area = chain.dilated() & board.points();
    for (const Point point : area.dilated() & board.points()) {
        if (random.below(2) == 0) area.insert(point);
    }
    for (const Point stone : area& board.stones()) {
        if (board.chain_size(stone) > 3) area.erase(stone);
    }
    const auto enclosure = reading::enclose_within(board, target, area);
    constexpr int most_points = 8;
    if (!enclosure || (enclosure->zone - chain).size() > most_points) return std::nullopt;
    for (const Point stone : enclosure->walls) {
        if (board.liberties(stone).is_within(enclosure->zone)) return std::nullopt;
    }
    return enclosure;
}

void check_random_fights(int count) {
    Random random{5};
    std::array<int, 2> results{};
    for (int round = 0; round < count;) {
        Board board = random_game(6, 22 + random.below(14), random).board();
        board.play(Color::black, Move::pass());
        const std::optional<reading::Enclosure> enclosure = random_enclosure(board, random);
        if (!enclosure) continue;
        ++round;
        const NaiveReader naive{{board}, enclosure->target, enclosure->zone};
        // The naive search lets the attacker keep every liberty outside the zone. Hostile ground
        // takes some away, so a kill that is proved with it must hold there too.
        reading::Fight cautious{board, *enclosure};
        reading::Enclosure plain = *enclosure;
        plain.hostile_ground = {};
        reading::Fight fight{board, plain};
        using reading::KoThreats;
        for (const auto threats : {KoThreats::opponent, KoThreats::nobody, KoThreats::claimant}) {
            for (const Color mover : both_colors) {
                const bool expected = naive.is_captured(board, mover, threats);
                ++results[expected ? 1 : 0];
                std::int64_t steps = 100'000;
                BOOST_CHECK(expected || cautious.proves(reading::Claim::dies, threats, board, mover,
                                                        steps) == false);
                for (const auto claim : {reading::Claim::dies, reading::Claim::is_captured}) {
                    std::int64_t budget = ample_budget;
                    BOOST_CHECK_MESSAGE(fight.proves(claim, threats, board, mover, budget) ==
                                            expected,
                                        describe(board, enclosure->target, mover)
                                            << ". Zone: " << to_string(enclosure->zone));
                }
            }
        }
    }
    BOOST_CHECK_GT(std::min(results[0], results[1]), count / 2);
}

} // namespace

BOOST_AUTO_TEST_SUITE(reading_tests)

BOOST_AUTO_TEST_CASE(a_sample_of_eye_spaces_agrees_with_a_naive_search) {
    const std::vector<EyeSpace> spaces = all_eye_spaces();
    EyeSpaceChecker checker;
    Random random{7};
    for (const EyeSpace& space : spaces) {
        // Each further point triples the work, and there are several times as many such shapes.
        constexpr std::array<int, largest_eye_space + 1> odds{1, 1, 1, 2, 4, 20, 120, 700};
        if (random.below(odds[space.inside.size()]) == 0) checker.check(space);
    }
    check_every_kind_was_seen(checker);
}

BOOST_AUTO_TEST_CASE(fights_in_random_games_agree_with_a_naive_search) {
    check_random_fights(60);
}

BOOST_AUTO_TEST_SUITE_END()

/// Too slow for every run. See docs/reading.md.
BOOST_AUTO_TEST_SUITE(exhaustive_reading_tests, *boost::unit_test::disabled())

BOOST_AUTO_TEST_CASE(every_eye_space_agrees_with_a_naive_search) {
    EyeSpaceChecker checker;
    const std::vector<EyeSpace> spaces = all_eye_spaces();
    BOOST_TEST_MESSAGE(spaces.size() << " eye spaces");
    for (const EyeSpace& space : spaces) checker.check(space);
    check_every_kind_was_seen(checker);
}

BOOST_AUTO_TEST_CASE(many_fights_in_random_games_agree_with_a_naive_search) {
    check_random_fights(5000);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
