#include "kosumi/match/match.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"
#include "openings.hpp"
#include "result_file.hpp"
#include "schedule.hpp"
#include "table.hpp"
#include "tournament_file.hpp"

#include <cmath>
#include <future>
#include <mutex>

namespace kosumi::match {
namespace {

/// More would only fill the file with the same error.
constexpr int most_errors_in_a_row = 4;

std::string header_value(const Entrant& entrant) {
    return printable(trim(entrant.name));
}

/// The headers that all pairings share.
Results terms_of(const Plan& plan) {
    Results results{.headers = {{"RefereeCommand", header_value(plan.referee)},
                                {"Size", short_text(plan.empty_board.size())},
                                {"Komi", format_number(plan.empty_board.komi())},
                                {"Rules", std::string{plan.empty_board.rules().name}},
                                {"Clock", plan.clock ? plan.clock->text() : "none"},
                                {"Seed", std::to_string(plan.seed)}}};
    if (const int stones = plan.empty_board.setup().handicap; stones > 0)
        results.headers["Handicap"] = std::to_string(stones);
    if (!plan.openings.empty()) results.headers["Openings"] = fingerprint(plan.openings);
    return results;
}

/// The games between two of the sides.
struct Duel {
    Pairing sides;
    Results results;
    std::optional<ResultFile> file{};
    int errors_in_a_row = 0;
};

class Match {
public:
    Match(const Plan& plan, const nn::Evaluator& evaluator, const Progress& progress)
        : plan_{plan}, progress_{progress}, openings_{plan, evaluator},
          schedule_{all_pairings(plan.sides.size()).size(), plan.games, plan.jobs} {
        for (const Entrant& side : plan.sides) tournament_.programs.push_back(header_value(side));
        const Results terms = terms_of(plan);
        std::optional<TournamentFile> list;
        if (!plan.output.empty() && is_tournament())
            list.emplace(plan.output, tournament_.programs, terms);
        for (const Pairing& sides : all_pairings(plan.sides.size())) add_duel(sides, terms);
        // Last, so that the list never names a file that is missing.
        if (list) list->save();
    }

    Tournament play() {
        std::vector<std::future<void>> jobs(
            std::min<std::size_t>(plan_.jobs, duels_.size() * plan_.games));
        for (auto& job : jobs) job = std::async(std::launch::async, [this] { run_table(); });
        for (auto& job : jobs) job.get();
        return tournament_;
    }

private:
    bool is_tournament() const { return plan_.sides.size() > 2; }
    bool has_handicap() const { return plan_.empty_board.setup().handicap > 0; }
    Color first_sides_color(int number) const {
        return has_handicap() || number % 2 == 1 ? Color::white : Color::black;
    }

    void add_duel(const Pairing& sides, const Results& terms) {
        Duel& duel = duels_.emplace_back(Duel{sides, terms});
        for (const std::size_t side : {0, 1})
            duel.results.headers[Results::program_keys[side]] = tournament_.programs[sides[side]];
        if (!plan_.output.empty()) {
            duel.file.emplace(is_tournament() ? pairing_path(plan_.output, sides) : plan_.output,
                              duel.results, plan_.games);
        }
        tournament_.standings[sides].add(duel.results);
        games_played_ += duel.results.games.size();
    }

    void run_table() {
        try {
            Table table{plan_};
            while (const std::optional<Schedule::Slot> slot = next_game()) {
                const auto [pairing, number] = *slot;
                Duel& duel = duels_[pairing];
                const Game opening = openings_.game(has_handicap() ? number : number / 2);
                record(duel, number, table.play(opening, players_of(duel, number)));
            }
        } catch (...) {
            const std::scoped_lock lock{lock_};
            has_failed_ = true;
            throw;
        }
    }

    ByColor<Player> players_of(const Duel& duel, int number) const {
        Random random{mix_bits(~plan_.seed) + number};
        // Other programs read the seed into a signed 32-bit number, and take 0 for none.
        const auto seed = [&] { return 1 + random.below(1 << 30); };
        ByColor<Player> players;
        players[first_sides_color(number)] = {duel.sides[0], seed()};
        players[opponent(first_sides_color(number))] = {duel.sides[1], seed()};
        return players;
    }

    std::optional<Schedule::Slot> next_game() {
        const std::scoped_lock lock{lock_};
        if (has_failed_ || is_decided()) return std::nullopt;
        std::optional<Schedule::Slot> slot = schedule_.next();
        while (slot && duels_[slot->pairing].results.games.contains(slot->number))
            slot = schedule_.next();
        return slot;
    }

    bool is_decided() const {
        return plan_.test && plan_.test->verdict(tournament_.standings.begin()->second) !=
                                 SequentialTest::Verdict::undecided;
    }

    GameRow row_of(int number, const PlayedGame& played) const {
        const Color first = first_sides_color(number);
        // So that a report from the file agrees with the one at the end of the match.
        const auto as_written = [&](Color color) {
            return std::round(100 * played.seconds[color]) / 100;
        };
        const bool is_swapped = first == Color::white;
        GameRow row{.number = number,
                    .verdict = is_swapped ? with_other_winner(played.result) : played.result,
                    .is_swapped = is_swapped,
                    .moves = played.game.move_count(),
                    .seconds = {as_written(first), as_written(opponent(first))}};
        if (played.fault && played.fault->kind != Fault::Kind::hang)
            row.error = played.fault->what();
        return row;
    }

    void record(Duel& duel, int number, const PlayedGame& played) {
        const GameRow row = row_of(number, played);
        const std::string name = is_tournament()
                                     ? fmt::format("Game {} of {}", number, label(duel.sides))
                                     : fmt::format("Game {}", number);
        const std::scoped_lock lock{lock_};
        keep_errors(name, played);
        // A game that ends after the verdict is dropped, or it might take the verdict back.
        if (is_decided()) return;
        if (played.fault)
            report_fault(name, *played.fault, played.errors.at(played.fault->culprit));
        if (duel.file) duel.file->add(row, record_of(duel, row, played));
        Standing& standing = tournament_.standings[duel.sides];
        standing.add(row, duel.results);
        duel.results.games[number] = row;
        ++games_played_;
        progress_.status(is_tournament() ? fmt::format("{} of {} games played", games_played_,
                                                       duels_.size() * plan_.games)
                                         : progress_line(standing, plan_.test));
        duel.errors_in_a_row = row.error ? duel.errors_in_a_row + 1 : 0;
        if (duel.errors_in_a_row == most_errors_in_a_row)
            throw InputError{"stopped after {} failed games in a row", most_errors_in_a_row};
    }

    void report_fault(const std::string& game, const Fault& fault, const std::string& errors) {
        const std::string lines = last_lines(errors);
        if (fault.kind == Fault::Kind::unfit) {
            // Every table finds the same fault.
            if (!std::exchange(has_failed_, true) && !lines.empty()) {
                progress_.incident(fmt::format("The standard error of '{}' ended with:\n{}",
                                               header_value(*fault.culprit), lines));
            }
            throw InputError{"{}", fault.what()};
        }
        progress_.incident(
            fmt::format("{}: {}{}.{}\n{}", game, fault.what(),
                        fault.kind == Fault::Kind::hang ? ", and loses" : "",
                        lines.empty() ? "" : " Its standard error ended with:", lines));
    }

    /// A whole game at a time, so that the lines of games that run together are not mixed.
    void keep_errors(const std::string& game, const PlayedGame& played) const {
        if (plan_.output.empty()) return;
        for (const auto& [entrant, errors] : played.errors) {
            if (errors.empty()) continue;
            const std::string who =
                entrant == &plan_.referee ? "referee" : label(entrant - plan_.sides.data());
            append_to_file(
                beside(plan_.output, who + ".log"),
                fmt::format("--- {} ---\n{}{}", game, errors, errors.ends_with('\n') ? "" : "\n"));
        }
    }

    static std::string record_of(const Duel& duel, const GameRow& row, const PlayedGame& played) {
        const std::array<std::string, 2> names = duel.results.programs();
        return sgf::write_game(played.game, {{"PB", names[row.is_swapped]},
                                             {"PW", names[!row.is_swapped]},
                                             {"RE", played.result},
                                             {seal_property, std::string{blank_seal}}});
    }

    const Plan& plan_;
    const Progress& progress_;
    Openings openings_;

    /// Guards everything below.
    std::mutex lock_;
    std::vector<Duel> duels_;
    Tournament tournament_;
    Schedule schedule_;
    std::size_t games_played_ = 0;
    bool has_failed_ = false;
};

} // namespace

Tournament play_match(const Plan& plan, const nn::Evaluator& evaluator, const Progress& progress) {
    return Match{plan, evaluator, progress}.play();
}

} // namespace kosumi::match
