// Makes the table of peers, and the games with a planted weakness. docs/measurements.md says how.
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "planted_players.hpp"
#include "review/findings.hpp"
#include "review/study_store.hpp"

#include <fstream>

namespace kosumi::test {
namespace {

constexpr std::array<std::string_view, review::all_weaknesses.size()> kind_names{
    "atari", "ladder", "life", "cut", "settled", "small", "following", "pass"};

constexpr std::string_view usage =
    "usage: measure-study peers GAMES.sgfs SIDES WEAKEST STRONGEST [WEAKEST STRONGEST...]\n"
    "       measure-study plant KIND|none SIZE FIRST_SEED GAMES [RANK]";

int rank_named(const std::string& text) {
    if (const std::optional<int> rank = play::parse_rank(text)) return *rank;
    throw InputError{"{} is no rank", excerpt(text)};
}

/// A row of the table, from the file's first games with a player in the band, one side of each.
void print_band(const std::string& file, int sides, int weakest, int strongest) {
    review::Selection selection;
    std::ifstream lines{file};
    for (std::string line; std::ssize(selection.games) < sides && std::getline(lines, line);) {
        const sgf::Record record = sgf::parse_record(line);
        const Color color = both_colors.at(selection.games.size() % 2);
        const int rank =
            play::parse_rank(record.property(color == Color::black ? "BR" : "WR")).value_or(-1);
        if (rank < weakest || rank > strongest) continue;
        selection.games.push_back(
            {review::load_for_review(records::GameSource::of_bytes(line), {}), color});
    }
    if (selection.games.empty()) throw InputError{"{} has no game in that band", file};

    const play::NetworkEvaluator network;
    const play::RankEstimator estimator;
    const review::Tutor tutor{network, std::nullopt, 0};
    review::StudyStore store{default_data_folder()};
    int moves = 0;
    std::vector<play::RankEvidence> evidence;
    for (review::StudiedGame& game : selection.games) {
        game.study = store.study(game, tutor.signature(game.subject.game.size()), [&] {
            return tutor.study(game.subject.game, game.color, estimator);
        });
        moves += evidence.emplace_back(game.study.rank).moves;
    }
    // Servers' ranks differ, so the band gets the rank that a report would give its moves.
    std::string row =
        fmt::format("{}\t{}\t{}\t{}", selection.games.front().subject.game.size().mean_side(),
                    play::estimate_rank(evidence).middle, selection.games.size(), moves);
    for (const review::Weakness kind : review::all_weaknesses) {
        const auto [mean, error] = review::cost_per_move(selection.games, kind);
        row += fmt::format("\t{:.1f}\t{:.1f}", 100 * mean, 100 * error);
    }
    print_line("{}", row);
}

void print_planted_games(const std::vector<std::string>& words) {
    PlantedPlayer player;
    const auto* const name = std::find(kind_names.begin(), kind_names.end(), words[1]);
    if (name != kind_names.end()) {
        player.weakness = review::all_weaknesses.at(name - kind_names.begin());
    } else if (words[1] != "none") {
        throw InputError{"there is no kind {}", excerpt(words[1])};
    }
    std::optional<play::RankPolicy> person;
    if (words.size() > 5) player.person = &person.emplace(rank_named(words[5]));
    const BoardSize size = integer_in_range("SIZE", words[2], 5, max_board_size);
    const int first = integer_in_range("FIRST_SEED", words[3], 0, 1'000'000'000);
    const int end = first + integer_in_range("GAMES", words[4], 1, 100'000);
    const play::NetworkEvaluator network;
    for (int seed = first; seed < end; ++seed) {
        const Color color = both_colors.at(seed % 2);
        print_text(sgf::write_game(planted_game(player, color, size, network, seed),
                                   {{color == Color::black ? "PB" : "PW", "Pupil"}}));
    }
}

int measure(const std::vector<std::string>& words) {
    if (words.size() >= 5 && words.size() % 2 == 1 && words[0] == "peers") {
        for (std::size_t at = 3; at < words.size(); at += 2) {
            print_band(words[1], integer_in_range("SIDES", words[2], 2, 100'000),
                       rank_named(words[at]), rank_named(words[at + 1]));
        }
    } else if ((words.size() == 5 || words.size() == 6) && words[0] == "plant") {
        print_planted_games(words);
    } else {
        throw InputError{"{}", usage};
    }
    return 0;
}

} // namespace
} // namespace kosumi::test

int main(int count, char** arguments) {
    return kosumi::run_program("measure-study", [&] {
        return kosumi::test::measure({arguments + 1, arguments + count});
    });
}
