#include "kosumi/practice/drill_maker.hpp"

#include "drill_proof.hpp"
#include "kosumi/board/weighted_draw.hpp"
#include "kosumi/play/ranks.hpp"
#include "kosumi/support/error.hpp"

#include <cmath>

namespace kosumi::practice {
namespace {

constexpr int longest_drill_game = 70;
constexpr int ranks_between_models = 6;
constexpr int model_count = 6;
/// In ranks: a problem this close to the player's level is as good as any.
constexpr double close_fit = 3;
/// For how many problems a theme waits, if all take their turns.
constexpr int patience = theme_names.size();
constexpr std::size_t most_in_stock = 60;

// In steps of reading, of which a second has about four million.
constexpr std::int64_t steps_per_model_move = 500;
constexpr std::int64_t steps_for_first_look = 8'000;
constexpr std::int64_t steps_for_variation = 25'000;
constexpr std::int64_t steps_for_proof = 120'000;
constexpr std::int64_t steps_for_one_problem = 1'600'000;
constexpr std::int64_t most_steps_for_one_problem = 2'500'000;

/// How often people of a model's rank must play the answer in a game, for the problem to suit them.
/// The stronger they are, the more they gain from being told that there is something to find.
double chance_to_suit(int model) {
    return 0.7 - 0.07 * model;
}

/// A connection takes longest to read, and the short ones are as good as problems.
std::int64_t steps_for(const Contest& contest, std::int64_t steps) {
    return contest.kind() == Contest::Kind::connection ? steps / 3 : steps;
}

} // namespace

DrillMaker::DrillMaker(const nn::Evaluator& evaluator, std::uint64_t seed, std::string_view kernel)
    : evaluator_{evaluator}, random_{seed}, game_{.board = Board{drill_board_size}} {
    for (int model = 0; model < model_count; ++model)
        people_.emplace_back(model * ranks_between_models, kernel);
    int wait = patience;
    for (int& theme_wait : waits_) theme_wait = wait--;
}

double DrillMaker::misfit(const Drill& drill) const {
    return std::max(0.0, std::abs(drill.grade - ranks_.of(drill.theme)) - close_fit);
}

bool DrillMaker::lacks(Theme theme) const {
    return std::none_of(stock_.begin(), stock_.end(), [&](const Drill& drill) {
        return drill.theme == theme && misfit(drill) == 0;
    });
}

/// The player is told which stones to look at, so only the moves around them compete.
double DrillMaker::chance_of(const PointSet& moves, const Contest& contest, Color pupil, int model,
                             int symmetries) {
    work_ += symmetries * steps_per_model_move;
    const ByPoint<float> policy =
        people_[model]({.board = contest.board(), .to_move = pupil}, symmetries);
    double right = 0;
    double all = 0;
    for (const Point point : contest.surroundings() | moves) {
        all += policy[point];
        if (moves.contains(point)) right += policy[point];
    }
    return right / all;
}

double DrillMaker::grade_of(const PointSet& answers, const Contest& contest, Color pupil) {
    double shortfall = 0;
    for (int model = 0; model < model_count; ++model) {
        const double excess = chance_of(answers, contest, pupil, model, 4) - chance_to_suit(model);
        if (excess >= 0 && model == 0) return easiest_drill;
        if (excess >= 0) return ranks_between_models * (model - excess / (excess + shortfall));
        shortfall = -excess;
    }
    return ranks_between_models * model_count;
}

int DrillMaker::in_stock(Theme theme) const {
    return static_cast<int>(std::count_if(
        stock_.begin(), stock_.end(), [&](const Drill& drill) { return drill.theme == theme; }));
}

/// A common theme with a few problems in stock is left alone until its turn comes. That leaves the
/// time for the rare ones.
bool DrillMaker::wants(Theme theme) const {
    if (!lacks(theme)) return false;
    return theme >= Theme::live ||
           (!has_common_problem_ && (theme == next_theme_ || in_stock(theme) < 2));
}

void DrillMaker::try_to_stock(Contest& contest, Color pupil, std::span<const Move> line) {
    const Theme theme = contest.theme(pupil, line);
    if (!wants(theme) || used_stones_.intersects(contest.stones())) return;
    // A proof costs far more than a look at whether much weaker players find this answer.
    const auto weaker =
        static_cast<int>(std::floor((ranks_.of(theme) - close_fit) / ranks_between_models));
    if (weaker >= 0 && (theme < Theme::live || in_stock(theme) > 0) &&
        chance_of(PointSet{line[0].point()}, contest, pupil, weaker, 1) > chance_to_suit(weaker)) {
        return;
    }
    const std::int64_t steps = steps_for(contest, steps_for_proof);
    std::int64_t budget = steps;
    std::optional<Drill> drill = prove_drill(contest, pupil, evaluator_, budget);
    work_ += steps - budget;
    if (!drill) return;
    drill->grade = grade_of(drill->answers, contest, pupil);
    // A second problem on the same stones would be given away by the first.
    if (misfit(*drill) == 0 || drill->theme >= Theme::live) used_stones_ |= drill->marked;
    has_common_problem_ |= misfit(*drill) == 0 && drill->theme < Theme::live;
    if (drill->grade <= hardest_drill) stock_.push_back(std::move(*drill));
}

std::optional<PlayedMove> DrillMaker::examine(Contest& contest, std::int64_t steps) {
    const std::vector<Theme> themes = contest.possible_themes();
    if (std::none_of(themes.begin(), themes.end(), [&](Theme theme) { return wants(theme); }) ||
        used_stones_.intersects(contest.stones())) {
        return std::nullopt;
    }
    const Color attacker = opponent(contest.owner());
    ByColor<std::vector<Move>> lines;
    for (const Color color : {attacker, contest.owner()}) {
        std::int64_t budget = steps;
        const std::optional<reading::Decision> decision = contest.read(color, budget);
        work_ += steps - budget;
        if (!decision) return std::nullopt;
        if (decision->winner == color && !decision->line.empty()) {
            lines[color] = decision->line;
            continue;
        }
        if (contest.kind() != Contest::Kind::life) return std::nullopt;
        // Games seldom leave a shut-in group unsettled, so the side that has lost plays on in it.
        return PlayedMove{color, persons_move({.board = contest.board(), .to_move = color},
                                              contest.surroundings())};
    }
    const std::optional<PlayedMove> breaker = look_for_net(contest, lines[attacker], steps);
    const Color first = random_.below(2) == 0 ? Color::black : Color::white;
    for (const Color pupil : {first, opponent(first)}) try_to_stock(contest, pupil, lines[pupil]);
    return breaker;
}

/// On so small a board most ladders work. A beginner may have the choice between the ladder and a
/// net, and for others a stone is put in the ladder's way.
std::optional<PlayedMove> DrillMaker::look_for_net(Contest& contest, std::span<const Move> capture,
                                                   std::int64_t steps) {
    constexpr std::size_t breakers_move = 7;
    if (contest.kind() != Contest::Kind::capture || !lacks(Theme::net)) return std::nullopt;
    std::int64_t budget = steps;
    const std::vector<Move> net = contest.net(budget);
    work_ += steps - budget;
    if (net.empty()) return std::nullopt;
    const Color attacker = opponent(contest.owner());
    const bool has_ladder = contest.theme(attacker, capture) == Theme::ladder;
    if (!has_ladder || ranks_.of(Theme::net) < play::kyu(15)) try_to_stock(contest, attacker, net);
    if (!has_ladder) return std::nullopt;
    return PlayedMove{contest.owner(), capture[std::min(breakers_move, capture.size() - 2)]};
}

void DrillMaker::examine_variations(Contest contest) {
    constexpr int most_extra_moves = 3;
    if (!examined_.insert(contest.key()).second) return;
    for (int extra = 0; extra <= most_extra_moves; ++extra) {
        const std::optional<PlayedMove> change = examine(
            contest, steps_for(contest, extra == 0 ? steps_for_first_look : steps_for_variation));
        std::optional<Contest> next = change ? contest.after(*change) : std::nullopt;
        if (!next) return;
        contest = std::move(*next);
    }
}

Move DrillMaker::persons_move(const Position& position, const PointSet& choices) {
    const play::RankPolicy& person = people_[1 + random_.below(model_count - 2)];
    const ByPoint<float> policy = person(position, 1, random_.below(Symmetry::count));
    work_ += steps_per_model_move;
    WeightedDraw draw{random_};
    Move move = Move::pass();
    if (choices.contains(move.point())) draw.takes(policy[move.point()]);
    for (const Point point : choices& position.board.empty_points()) {
        if (position.board.is_legal(position.to_move, point) && draw.takes(policy[point]))
            move = point;
    }
    return move;
}

void DrillMaker::play_one_move() {
    const Move move = persons_move(game_, game_.board.points() | PointSet{Move::pass().point()});
    game_.play(move);
    if (move.is_pass() || ++moves_played_ == longest_drill_game) {
        game_ = {.board = Board{drill_board_size}};
        moves_played_ = 0;
        examined_.clear();
        used_stones_ = {};
        has_common_problem_ = false;
    }
    if (game_.board.ko_point(game_.to_move)) return;
    for (Contest& contest : Contest::all_on(game_.board)) examine_variations(std::move(contest));
}

Drill DrillMaker::next(const ByTheme<double>& ranks) {
    ranks_ = ranks;
    next_theme_ =
        static_cast<Theme>(std::max_element(waits_.begin(), waits_.end()) - waits_.begin());
    const auto needs_more = [&] {
        if (work_ < steps_for_one_problem) return lacks(next_theme_);
        const auto fits = [&](const Drill& drill) { return misfit(drill) < close_fit; };
        return work_ < most_steps_for_one_problem &&
               std::none_of(stock_.begin(), stock_.end(), fits);
    };
    for (work_ = 0; stock_.empty() || needs_more();) {
        if (work_ > 20 * steps_for_one_problem)
            throw InputError{"this network confirms no problem; try --network embedded"};
        play_one_move();
    }
    const auto appeal = [&](const Drill& drill) {
        return waits_.of(drill.theme) - 1.5 * misfit(drill);
    };
    std::stable_sort(stock_.begin(), stock_.end(), [&](const Drill& left, const Drill& right) {
        return appeal(left) > appeal(right);
    });
    Drill drill = std::move(stock_.front());
    stock_.erase(stock_.begin());
    while (stock_.size() > most_in_stock) stock_.pop_back();
    for (int& wait : waits_) ++wait;
    // A theme for which the games had nothing gives up its turn, so that the others get theirs.
    waits_.of(next_theme_) = std::min(waits_.of(next_theme_), patience - 3);
    waits_.of(drill.theme) = 0;
    return drill;
}

void DrillMaker::repeat_soon(Theme theme) {
    waits_.of(theme) = patience - 3;
}

} // namespace kosumi::practice
