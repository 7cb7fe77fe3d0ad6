#include "kosumi/match/match.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"
#include "openings.hpp"
#include "result_file.hpp"

#include <cmath>
#include <future>
#include <mutex>

namespace kosumi::match {
namespace {

/// More would only fill the file with the same error.
constexpr int most_errors_in_a_row = 4;

Results new_results(const Plan& plan) {
    const auto header = [](std::string_view text) { return printable(trim(text)); };
    Results results{.headers = {{Results::program_keys[0], header(plan.sides[0].name)},
                                {Results::program_keys[1], header(plan.sides[1].name)},
                                {"RefereeCommand", header(plan.referee.name)},
                                {"Size", short_text(plan.empty_board.size())},
                                {"Komi", format_number(plan.empty_board.komi())},
                                {"Rules", std::string{plan.empty_board.rules().name}},
                                {"Clock", plan.clock ? plan.clock->text() : "none"},
                                {"Seed", std::to_string(plan.seed)}}};
    if (const int stones = plan.empty_board.setup().handicap; stones > 0)
        results.headers["Handicap"] = std::to_string(stones);
    return results;
}

class Match {
public:
    Match(const Plan& plan, const nn::Evaluator& evaluator, const Progress& progress)
        : plan_{plan}, evaluator_{evaluator}, progress_{progress}, results_{new_results(plan)} {
        if (!plan.output.empty()) file_.emplace(plan.output, results_, plan.games);
        standing_.add(results_);
    }

    Standing play() {
        std::vector<std::future<void>> jobs(std::min(plan_.jobs, plan_.games));
        for (auto& job : jobs) job = std::async(std::launch::async, [this] { run_table(); });
        for (auto& job : jobs) job.get();
        return standing_;
    }

private:
    void run_table() {
        try {
            Table table{plan_.sides, plan_.referee};
            while (const std::optional<int> number = next_game()) {
                const int opening_number = has_handicap() ? *number : *number / 2;
                const Game opening = with_opening(plan_.empty_board, evaluator_,
                                                  mix_bits(plan_.seed) + opening_number);
                record(*number, table.play(opening, is_swapped(*number) ? 1 : 0, plan_.clock));
            }
        } catch (...) {
            const std::scoped_lock lock{lock_};
            has_failed_ = true;
            throw;
        }
    }

    bool has_handicap() const { return plan_.empty_board.setup().handicap > 0; }
    /// Whether the first side has White.
    bool is_swapped(int number) const { return has_handicap() || number % 2 == 1; }

    std::optional<int> next_game() {
        const std::scoped_lock lock{lock_};
        while (results_.games.contains(next_number_)) ++next_number_;
        if (has_failed_ || next_number_ >= plan_.games || is_decided()) return std::nullopt;
        return next_number_++;
    }

    bool is_decided() const {
        return plan_.test && plan_.test->verdict(standing_) != SequentialTest::Verdict::undecided;
    }

    void record(int number, const PlayedGame& played) {
        const Color first_color = is_swapped(number) ? Color::white : Color::black;
        // So that a report from the file agrees with the one at the end of the match.
        const auto as_written = [&](Color color) {
            return std::round(100 * played.seconds[color]) / 100;
        };
        const GameRow row{.number = number,
                          .verdict =
                              is_swapped(number) ? with_other_winner(played.result) : played.result,
                          .is_swapped = is_swapped(number),
                          .moves = played.game.move_count(),
                          .seconds = {as_written(first_color), as_written(opponent(first_color))},
                          .error = played.error};

        const std::scoped_lock lock{lock_};
        // A game that ends after the verdict is dropped, or it might take the verdict back.
        if (is_decided()) return;
        if (file_) file_->add(row, record_of(row, played));
        results_.games[number] = row;
        standing_ = {};
        standing_.add(results_);
        progress_(row, standing_);
        errors_in_a_row_ = row.error ? errors_in_a_row_ + 1 : 0;
        if (errors_in_a_row_ == most_errors_in_a_row)
            throw InputError{"stopped after {} failed games in a row", errors_in_a_row_};
    }

    std::string record_of(const GameRow& row, const PlayedGame& played) const {
        const std::array<std::string, 2> names = results_.programs();
        return sgf::write_game(played.game, {{"PB", names[row.is_swapped]},
                                             {"PW", names[!row.is_swapped]},
                                             {"RE", played.result},
                                             {seal_property, std::string{blank_seal}}});
    }

    const Plan& plan_;
    const nn::Evaluator& evaluator_;
    const Progress& progress_;

    /// Guards everything below.
    std::mutex lock_;
    Results results_;
    std::optional<ResultFile> file_;
    Standing standing_;
    int next_number_ = 0;
    int errors_in_a_row_ = 0;
    bool has_failed_ = false;
};

} // namespace

Standing play_match(const Plan& plan, const nn::Evaluator& evaluator, const Progress& progress) {
    return Match{plan, evaluator, progress}.play();
}

} // namespace kosumi::match
