#include "kosumi/match/match.hpp"
#include "entrants.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "subcommands.hpp"

#include <set>

namespace kosumi::cli {
namespace {

constexpr int most_games = 100'000;

struct MatchOptions {
    std::optional<int> games;
    int jobs = 1;
    int handicap = 0;
    std::optional<match::GameClock> clock;
    std::optional<double> timeout;
    std::filesystem::path openings;
    std::string referee = "kosumi";
    std::optional<match::SequentialTest> test;
    std::filesystem::path output;
};

bool names_result_files(const Options& options) {
    const auto is_result_file = [](const std::string& word) {
        return lower_case(word).ends_with(".dat") && word.find(" -") == std::string::npos;
    };
    return !options.words.empty() &&
           std::all_of(options.words.begin(), options.words.end(), is_result_file);
}

void require_possible(const std::vector<std::string>& sides, const MatchOptions& own) {
    if (own.handicap > 0 && !own.openings.empty())
        throw InputError{"--handicap does not go with --openings, whose files give the stones"};
    if (sides.size() == 2) return;
    if (own.test || own.handicap > 0)
        throw InputError{"--{} is for a match of two, not for a tournament",
                         own.test ? "sprt" : "handicap"};
    if (sides.size() > match::most_programs)
        throw InputError{"a tournament has at most {} sides", match::most_programs};
    std::set<std::string_view> seen;
    for (const std::string& side : sides) {
        if (!seen.insert(trim(side)).second)
            throw InputError{"{} is named twice; a side with options needs quotation marks",
                             excerpt(side)};
    }
}

Game starting_board(const engine::Settings& settings, BoardSize size, int handicap) {
    if (handicap == 0)
        return Game{Setup{.size = size}, settings.rules, settings.komi.value_or(7.5)};
    if (handicap == 1 || handicap > max_fixed_handicap(size))
        throw InputError{"there is no fixed handicap of {0} on {1}", count_of(handicap, "stone"),
                         to_string(size)};
    return Game{handicap_setup(size, fixed_handicap(size, handicap)), settings.rules,
                settings.komi.value_or(0.5)};
}

match::Plan plan_of(const Options& options, const MatchOptions& own) {
    const engine::Settings& settings = options.settings;
    require_possible(options.words, own);
    match::Plan plan{.referee = parse_entrant(own.referee, settings.rules),
                     .clock = own.clock,
                     .timeout = own.timeout,
                     .seed = settings.seed.value_or(1),
                     .games = 100,
                     .jobs = own.jobs,
                     .test = own.test,
                     .output = own.output};
    for (const std::string& side : options.words)
        plan.sides.push_back(parse_entrant(side, settings.rules));
    BoardSize size = settings.size.value_or(9);
    if (!own.openings.empty()) {
        plan.openings = match::read_openings(own.openings, settings.rules, settings.size);
        size = plan.openings.front().setup.size;
        plan.games = std::min(2 * static_cast<int>(plan.openings.size()), most_games);
    }
    plan.empty_board = starting_board(settings, size, own.handicap);
    plan.games = own.games.value_or(own.test ? most_games : plan.games);
    return plan;
}

std::string time_limit_notice(const match::Plan& plan) {
    return fmt::format("A side that gives no answer for {1:g} s{0} loses the game (--timeout).",
                       plan.clock && !plan.timeout ? " while its clock is stopped" : "",
                       plan.timeout.value_or(match::usual_timeout));
}

int run_match(const Options& options) {
    const auto own = own_options<MatchOptions>(options);
    if (names_result_files(options)) {
        print_text(match::tournament_report(
            match::read_tournament({options.words.begin(), options.words.end()}), own.test));
        return 0;
    }
    const match::Plan plan = plan_of(options, own);
    // A terminal keeps one line up to date. A log gets a line for each game.
    const bool rewrites_line = is_terminal(standard_error);
    const auto show = [&](const std::string& text) {
        write_all(standard_error, (rewrites_line ? "\r\x1b[K" : "") + text);
    };
    show(time_limit_notice(plan) + '\n');
    match::Tournament tournament;
    try {
        tournament = match::play_match(
            plan, play::NetworkEvaluator{},
            {.status = [&](const std::string& line) { show(rewrites_line ? line : line + '\n'); },
             .incident = show});
    } catch (const InputError&) {
        show("");
        throw;
    }
    show("");
    print_text(match::tournament_report(tournament, plan.test));
    return 0;
}

} // namespace

Subcommand match_subcommand() {
    using Row = Option<Options>;
    static constexpr auto own = [](Options& options) -> MatchOptions& {
        return own_options<MatchOptions>(options);
    };
    static constexpr std::array rows{
        Row{"games", "N", "for each pair: by default 100, two an opening, or until --sprt ends",
            [](Options& options, auto key, auto value) {
                own(options).games = integer_in_range(key, value, 1, most_games);
            }},
        Row{"jobs", "N", "games played at once (default 1)",
            [](Options& options, auto key, auto value) {
                own(options).jobs = jobs_value(key, value);
            }},
        Row{"handicap", "N", "A takes White in every game, and gives B this many stones",
            [](Options& options, auto key, auto value) {
                own(options).handicap = integer_in_range(key, value, 0, 9);
            }},
        Row{"clock", "TIME", "seconds: 60, 60+5i (Fischer), 60+30/10 or 60+30x5 (byo-yomi)",
            [](Options& options, auto, auto value) { own(options).clock.emplace(value); }},
        Row{"timeout", "SECONDS", "a side that gives no answer for so long loses (default 600)",
            [](Options& options, auto key, auto value) {
                own(options).timeout = timeout_value(key, value);
            }},
        Row{"openings", "PATH", "start the games from this SGF file, collection or folder",
            [](Options& options, auto key, auto value) {
                own(options).openings = path_value(key, value);
            }},
        Row{"sprt", "ELO,ELO", "stop once it is clear which of the two A's advantage is",
            [](Options& options, auto, auto value) {
                own(options).test = match::SequentialTest::parse(value);
            }},
        Row{"referee", "PROGRAM", "who counts the games (default: Kosumi)",
            [](Options& options, auto, auto value) { own(options).referee = value; }},
        Row{"output", "FILE", "keep the results, and resume from them (or -o FILE)",
            [](Options& options, auto key, auto value) {
                own(options).output = path_value(key, value);
                if (!lower_case(value).ends_with(".dat"))
                    throw InputError{"{} must end in .dat", key};
            }},
    };
    static constexpr std::array<std::string_view, 4> terms{"size", "komi", "rules", "seed"};
    const auto take_words = [](Options& options) {
        if (options.words.size() >= 2 || names_result_files(options)) return;
        throw InputError{
            "match needs two sides or more, such as hard \"--playouts 400\", or .dat files"};
    };
    return {.name = "match",
            .usage = "A B [C...]",
            .summary = "games between settings or GTP programs",
            .run = run_match,
            .options = rows,
            .take_words = take_words,
            .only_shared_options = terms};
}

} // namespace kosumi::cli
