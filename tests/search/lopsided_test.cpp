#include "helpers/helpers.hpp"
#include "kosumi/search/search.hpp"

#include <cmath>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(search_tests)

namespace {

Evaluation with_black_lead(const Position& position, float black_lead, float slope) {
    Evaluation evaluation;
    for (const Point point : position.board.empty_points()) evaluation.policy[point] = 0.001F;
    evaluation.lead = static_cast<float>(sign(position.to_move)) * black_lead;
    evaluation.win_slope = slope;
    evaluation.win_rate = 1 / (1 + std::exp(-slope * evaluation.lead));
    return evaluation;
}

/// Black has 21 points more on the board, but it sees only three quarters of any lead.
class Careless final : public nn::Evaluator {
public:
    explicit Careless(bool is_small) : is_small_{is_small} {}
    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        return with_black_lead(position, 0.75F * (21 - static_cast<float>(position.komi)), 0.2F);
    }
    bool is_small() const override { return is_small_; }

private:
    bool is_small_;
};

/// Black is 12 points behind. B2 is the likeliest move and loses 60 more, but leaves the network so
/// confused that it sees a better chance of winning.
class Gambler final : public nn::Evaluator {
public:
    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        const bool has_gambled = position.board.has(Color::black, at("B2"));
        const float lead = (has_gambled ? -72.0F : -12.0F) - static_cast<float>(position.komi);
        Evaluation evaluation = with_black_lead(position, lead, has_gambled ? 0.025F : 0.22F);
        if (position.board.stones().empty()) {
            evaluation.policy[at("B2")] = 0.6F;
            evaluation.policy[at("D4")] = 0.3F;
        }
        return evaluation;
    }
    bool is_small() const override { return true; }
};

search::Report search_of(const nn::Evaluator& evaluator, Color mover, double komi) {
    return search::Search{evaluator, 1 << 20, 1}.run(Game{Setup{.size = 9}, {}, komi}, mover,
                                                     {.playouts = 200});
}

} // namespace

BOOST_AUTO_TEST_CASE(a_small_network_judges_with_an_even_komi_and_reports_for_the_real_one) {
    for (const Color mover : both_colors) {
        for (const double komi : {-19.0, 1.0}) {
            const search::Report report = search_of(Careless{true}, mover, komi);
            BOOST_CHECK_SMALL(sign(mover) * report.lead - (21 - komi), 1.0);
            BOOST_CHECK_SMALL(report.win_rate - (mover == Color::black ? 1 : 0), 0.03);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_large_network_is_shown_the_real_komi) {
    BOOST_CHECK_CLOSE(search_of(Careless{false}, Color::black, 1).lead, 15, 0.01);
}

BOOST_AUTO_TEST_CASE(when_behind_it_plays_soundly_and_reports_the_lead_of_sound_play) {
    const search::Report report = search_of(Gambler{}, Color::black, 0);
    BOOST_CHECK_EQUAL(to_string(report.moves.front().move), "D4");
    BOOST_CHECK_SMALL(report.lead + 12, 0.5);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
