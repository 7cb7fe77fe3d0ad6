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

struct MatchOptions {
    std::optional<int> games;
    int jobs = 1;
    int handicap = 0;
    std::optional<match::GameClock> clock;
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

std::string report_on_files(const std::vector<std::string>& files, const MatchOptions& own) {
    const match::Results first = match::read_results(files.front());
    std::map<std::string, std::set<std::string>> counted;
    match::Standing standing;
    for (const std::string& file : files) {
        match::Results results = match::read_results(file);
        // A file may be named twice, or have a copy from before the match was extended.
        std::set<std::string>& rows = counted[match::format_headers(results)];
        std::erase_if(results.games, [&](const auto& game) {
            return !rows.insert(match::format_row(game.second)).second;
        });
        if (results.programs() != first.programs()) results.swap_programs();
        if (results.programs() != first.programs())
            throw InputError{"{} is a match between other programs than {}", file, files.front()};
        if (const auto difference = results.difference_from(first, match::Results::term_keys))
            throw InputError{"{} has other terms than {}: {}", file, files.front(), *difference};
        standing.add(results);
    }
    return match::final_report(first.programs(), standing, own.test);
}

Game starting_board(const engine::Settings& settings, int handicap) {
    const BoardSize size = settings.size.value_or(9);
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
    constexpr int usual_games = 100;
    constexpr int most_games_of_a_test = 100'000;
    return {.sides = {parse_entrant(options.words[0], settings.rules),
                      parse_entrant(options.words[1], settings.rules)},
            .referee = parse_entrant(own.referee, settings.rules),
            .empty_board = starting_board(settings, own.handicap),
            .clock = own.clock,
            .seed = settings.seed.value_or(1),
            .games = own.games.value_or(own.test ? most_games_of_a_test : usual_games),
            .jobs = own.jobs,
            .test = own.test,
            .output = own.output};
}

int run_match(const Options& options) {
    const auto own = own_options<MatchOptions>(options);
    if (names_result_files(options)) {
        print_text(report_on_files(options.words, own));
        return 0;
    }
    const match::Plan plan = plan_of(options, own);
    // A terminal keeps one line up to date. A log gets a line for each game.
    const bool rewrites_line = is_terminal(standard_error);
    const auto show = [&](const std::string& text, bool stays) {
        const std::string start = rewrites_line ? "\r\x1b[K" : "";
        write_all(standard_error, start + text + (stays || !rewrites_line ? "\n" : ""));
    };
    const match::Standing standing = match::play_match(
        plan, play::NetworkEvaluator{},
        [&](const match::GameRow& latest, const match::Standing& so_far) {
            if (latest.error) show(fmt::format("Game {}: {}", latest.number, *latest.error), true);
            show(match::progress_line(so_far, plan.test), false);
        });
    if (rewrites_line) show("", false);
    print_text(match::final_report({options.words[0], options.words[1]}, standing, plan.test));
    return 0;
}

} // namespace

Subcommand match_subcommand() {
    using Row = Option<Options>;
    static constexpr auto own = [](Options& options) -> MatchOptions& {
        return own_options<MatchOptions>(options);
    };
    static constexpr std::array rows{
        Row{"games", "N", "default 100, or until --sprt has a verdict",
            [](Options& options, auto key, auto value) {
                own(options).games = integer_in_range(key, value, 1, 100'000);
            }},
        Row{"jobs", "N", "games played at once (default 1)",
            [](Options& options, auto key, auto value) {
                own(options).jobs = integer_in_range(key, value, 1, 1024);
            }},
        Row{"handicap", "N", "A takes White in every game, and gives B this many stones",
            [](Options& options, auto key, auto value) {
                own(options).handicap = integer_in_range(key, value, 0, 9);
            }},
        Row{"clock", "TIME", "seconds: 60, 60+5i (Fischer), 60+30/10 or 60+30x5 (byo-yomi)",
            [](Options& options, auto, auto value) { own(options).clock.emplace(value); }},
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
        if (options.words.size() == 2 || names_result_files(options)) return;
        throw InputError{"match needs two sides, such as hard \"--playouts 400\", or .dat files"};
    };
    return {.name = "match",
            .usage = "A B",
            .summary = "games between two settings or GTP programs",
            .run = run_match,
            .options = rows,
            .take_words = take_words,
            .only_shared_options = terms};
}

} // namespace kosumi::cli
