#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>

/// The result files (.dat) of gogui-twogtp. They call the first program B and the second W,
/// whichever colours they played.
namespace kosumi::match {

/// A line of a result file. Each pair of values has the first program's first.
struct GameRow {
    int number = 0;
    /// Each program's own count, and the referee's, such as "B+3.5". "?" if there is none.
    std::array<std::string, 2> claims{"?", "?"};
    std::string verdict = "?";
    /// Whether the first program had White.
    bool is_swapped = false;
    /// The number of an earlier game with the same moves, or "-".
    std::string duplicate_of = "-";
    int moves = 0;
    std::array<double, 2> seconds{};
    /// Why the game could not be finished.
    std::optional<std::string> error{};
};

struct Results {
    static constexpr std::array<const char*, 2> program_keys{"BlackCommand", "WhiteCommand"};
    /// Games are added up only where these agree, and a match resumes only if the next ones do too.
    static constexpr std::array<const char*, 5> term_keys{"Size", "Handicap", "Komi", "Rules",
                                                          "Clock"};
    static constexpr std::array<const char*, 3> run_keys{"RefereeCommand", "Seed", "Openings"};

    /// The programs and the terms, from the lines such as "# Komi: 7.5".
    std::map<std::string, std::string, std::less<>> headers{};
    std::map<int, GameRow> games{};

    std::array<std::string, 2> programs() const;
    /// Such as `its Komi is "7.5", not "0.5"`. None if these headers all agree.
    std::optional<std::string> difference_from(const Results& other,
                                               std::span<const char* const> keys) const;
    /// Makes the first program the second.
    void swap_programs();
};

/// "W+R" for "B+R", and the other way round.
std::string with_other_winner(std::string result);

/// Both throw an InputError that gives the line.
Results parse_results(std::string_view text, std::string_view file_name);
Results read_results(const std::filesystem::path& file);
std::string format_headers(const Results& results);
std::string format_row(const GameRow& row);

} // namespace kosumi::match
