#pragma once

#include "kosumi/engine/preferences.hpp"
#include "kosumi/scoring/fight_trial.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/search/search.hpp"

/// What a client may ask about one position, and what it is told. GTP and the JSON protocol only
/// read the one and print the other.
namespace kosumi::engine {

struct AnalysisRequest {
    Preferences preferences{};
    std::vector<search::Ban> bans{};

    /// Whether barely visited moves are left out. Those without any visit are anyway, unless they
    /// are needed to make up `min_moves`.
    bool hides_flukes = false;
    std::size_t min_moves = 0;
    std::size_t max_moves = max_board_area + 1;

    bool wants_ownership = false;
    bool wants_ownership_deviation = false;
    bool wants_move_ownership = false;
    bool wants_move_ownership_deviation = false;
    bool wants_line_visits = false;
    bool wants_no_result = false;
    bool wants_policy = false;

    /// In seconds.
    double report_interval = std::numeric_limits<double>::infinity();
    double first_report_delay = std::numeric_limits<double>::infinity();
};

/// What is said of the position and of each move, for the side that the preferences name. A list of
/// points runs by rows from the top left. What was not asked for is empty.
struct Figures {
    std::int64_t visits = 0;
    double win_rate = 0;
    double lead = 0;
    double utility = 0;
    /// As in search::Forecast.
    double score_deviation = 0;
    std::optional<double> no_result{};
    std::vector<float> ownership{};
    std::vector<float> ownership_deviation{};
};

struct AnalysedMove : Figures {
    Move move{};
    /// The move that was searched in its place.
    std::optional<Move> symmetry_of{};
    double prior = 0;
    std::optional<double> human_prior{};
    /// The worst for the mover that the visits leave likely.
    double win_rate_bound = 0;
    double utility_bound = 0;
    /// It is highest for the best move, which need not be the most visited.
    std::int64_t selection_value = 0;
    std::vector<Move> line{};
    std::vector<std::int64_t> line_visits{};
};

struct AnalysisResult {
    Color mover = Color::black;
    /// The root's own evaluation counts as a visit.
    Figures root{};
    /// Before any search.
    Figures raw{};
    /// The best first.
    std::vector<AnalysedMove> moves{};
    /// The pass comes last, and an illegal move has -1.
    std::vector<double> policy{};
    std::vector<double> human_policy{};
};

/// One request about one position.
class Analysis {
public:
    /// `kernel` is as in the settings.
    Analysis(AnalysisRequest request, Game game, Color mover, std::string_view kernel);

    const AnalysisRequest& request() const { return request_; }
    const Game& game() const { return game_; }
    Color mover() const { return mover_; }

    /// It has no budget and no monitor yet.
    search::Request search_request(scoring::Scorer& scorer) const;
    /// For a budget of one visit.
    search::Report without_search(const nn::Evaluator& evaluator, scoring::Scorer& scorer) const;

    /// Goes on playing out any big fight, as far as the report's visits pay for. Returns false if
    /// `should_stop`, which is asked after each move, cut that short.
    bool play_out_fights(const search::Report& report, const scoring::Scorer& scorer,
                         const std::function<bool()>& should_stop);
    /// The report with what those fights have shown, and with its ownership corrected by exact
    /// reading if that is worth the time.
    search::Report read_out(search::Report report, scoring::Scorer& scorer) const;
    AnalysisResult result(const search::Report& searched) const;

private:
    Figures figures(const search::MoveReport& values, const search::Forecast& forecast,
                    bool is_move, Symmetry symmetry = {}) const;
    AnalysedMove describe(const search::MoveReport& move, const search::Report& report,
                          const search::Forecast& at_root, Symmetry symmetry) const;
    std::vector<AnalysedMove> moves_of(const search::Report& report,
                                       const search::Forecast& at_root) const;
    std::vector<double> policy_list(const ByPoint<float>& chances) const;
    Move image_of(Move move, Symmetry symmetry) const;
    // These two turn the mover's value into that of the side that is reported.
    double rate(double value) const { return is_for_mover_ ? value : 1 - value; }
    double margin(double value) const { return is_for_mover_ ? value : -value; }

    AnalysisRequest request_;
    Game game_;
    Color mover_;
    bool is_for_mover_;
    /// Those under which moves are merged. The first changes nothing.
    std::vector<Symmetry> symmetries_;
    std::optional<ByPoint<float>> human_policy_;
    std::unique_ptr<scoring::FightTrial> trial_;
};

/// How many of the first moves have enough visits for their figures to mean something.
std::size_t well_visited_moves(const search::Report& report);

} // namespace kosumi::engine
