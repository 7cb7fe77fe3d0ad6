// What happens between games in `kosumi play`: the questions, and the offer to continue.
#include "kosumi/board/handicap.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "subcommands.hpp"
#include "terminal_game.hpp"

namespace kosumi::cli {
namespace {

constexpr double handicap_komi = 0.5;

class Lobby {
public:
    explicit Lobby(const Options& options)
        : options_{options}, engine_{options.settings, [](const std::string& warning) {
                                         print_line("{}", warning);
                                     }} {
        engine_.scorekeeper().set_client(companion::Client::terminal);
    }

    void run() {
        print_line(
            "Welcome to Kosumi. Press Enter to take the choice in [brackets], or type quit.");
        std::optional<Seats> resumed = offer_to_continue();
        while (true) {
            const Seats seats = resumed ? *resumed : start_new_game();
            resumed.reset();
            if (TerminalGame{engine_, seats, prompt_}.run() == TerminalGame::End::new_game)
                continue;
            if (!seats.has_person() || !prompt_.confirm("\nAnother game?", true)) return;
        }
    }

    void say_goodbye() {
        const records::Recorder* const recorder = engine_.scorekeeper().recorder();
        if (recorder == nullptr) return;
        const std::optional<records::SavedGame>& saved = recorder->current();
        std::error_code error;
        if (!saved || !std::filesystem::exists(saved->path, error)) return;
        print_line("{} {}",
                   saved->info.is_finished() ? "Saved as"
                                             : "Run kosumi play to continue. The game is saved as",
                   printable(saved->path.string()));
    }

private:
    std::optional<Seats> offer_to_continue() {
        records::Recorder* const recorder = engine_.scorekeeper().recorder();
        if (recorder == nullptr) return std::nullopt;
        std::vector<records::Entry> games = engine_.scorekeeper().saved_games();
        // Unasked, only the very last game is offered: one that was declined must not come up
        // forever.
        if (!options_.play.continues && !games.empty()) games.resize(1);
        std::optional<records::SavedGame> saved = records::first_to_continue(
            games, true, [](const std::string& problem) { print_line("{}", problem); });
        if (!saved) {
            if (options_.play.continues) print_line("You have no unfinished game.");
            return std::nullopt;
        }
        try {
            const Seats seats = Seats::of(saved->info);
            print_line("You have an unfinished {0}x{0} game, {1} against {2}, after {3}.",
                       saved->game.size(), seats.describe(Color::black),
                       seats.describe(Color::white), count_of(saved->game.move_count(), "move"));
            if (options_.play.continues || prompt_.confirm("Continue it?", true)) {
                engine_.resume(std::move(*saved));
                return seats;
            }
            // As the current game, it is judged when the new one begins.
            recorder->resume(std::move(*saved));
        } catch (const InputError& error) {
            print_line("Your last game cannot be continued: {}", error.what());
        }
        return std::nullopt;
    }

    Seats start_new_game() {
        // A continued game may have brought its own level.
        if (options_.settings.has_chosen_level()) engine_.take_level_from(options_.settings);
        Seats seats{options_.play.seats};
        const bool has_seats = seats.names != decltype(seats.names){};
        const bool needs_level =
            seats.names[Color::black].empty() || seats.names[Color::white].empty();
        if (needs_level && !options_.settings.has_chosen_level()) {
            engine_.configure("level", prompt_.choose("Level", play::preset_names(),
                                                      engine_.settings().level().name));
        }
        if (!options_.settings.size) size_ = prompt_.choose("Board size", {"9", "13", "19"}, size_);
        const int size = options_.settings.size.value_or(std::stoi(size_));
        if (!has_seats) {
            if (!options_.play.color)
                color_ = prompt_.choose("Your colour", {"black", "white"}, color_);
            const Color color =
                options_.play.color.value_or(color_ == "black" ? Color::black : Color::white);
            seats.names[color] = {std::string{person_seat}};
        }
        for (const Color color : both_colors) {
            if (!seats.names[color].empty()) continue;
            seats.names[color] = {seats.has_person() ? engine_.settings().level().name
                                                     : std::string{person_seat}};
        }
        set_up_board(size,
                     options_.play.handicap ? *options_.play.handicap : ask_handicap(size, seats));
        if (records::Recorder* const recorder = engine_.scorekeeper().recorder()) {
            recorder->begin(engine_.game(), seats.to_info());
        }
        return seats;
    }

    int ask_handicap(int size, const Seats& seats) {
        const int most = max_fixed_handicap(size);
        while (most > 0 && seats.has_person()) {
            const std::string answer =
                prompt_.ask(fmt::format("Handicap stones for Black (0, or 2 to {}) [0]: ", most));
            const std::int64_t count = answer.empty() ? 0 : parse_integer(answer).value_or(-1);
            if (count >= 0 && count <= most) return static_cast<int>(count);
            print_line("Please type a number. Each stone is a head start for Black.");
        }
        return 0;
    }

    /// A handicap of one is, by custom, no stone and no komi.
    void set_up_board(int size, int handicap) {
        if (handicap >= 2 && handicap > max_fixed_handicap(size)) {
            throw InputError{"--handicap: a {0}x{0} board takes at most {1} stones", size,
                             max_fixed_handicap(size)};
        }

        engine_.set_komi(
            options_.settings.komi.value_or(handicap > 0 ? handicap_komi : default_komi));
        engine_.start(handicap >= 2 ? handicap_setup(size, fixed_handicap(size, handicap))
                                    : Setup{.size = size});
    }

    const Options& options_;
    engine::Engine engine_;
    Prompt prompt_;
    // The last answers, which are offered again.
    std::string size_ = "9";
    std::string color_ = "black";
};

int run_play(const Options& options) {
    Lobby lobby{options};
    try {
        lobby.run();
    } catch (const Quit&) {
        // Every move is on disk already.
    }
    lobby.say_goodbye();
    return 0;
}

} // namespace

Subcommand play_subcommand() {
    using Row = Option<Options>;
    static constexpr std::array rows{
        Row{"continue", "", "go on with the latest unfinished game",
            [](Options& options, auto key, auto value) {
                options.play.continues = switch_value(key, value);
            }},
        Row{"color", "COLOR", "your colour, black or white", set_color},
        Row{"handicap", "N", "Black's handicap stones",
            [](Options& options, auto key, auto value) {
                options.play.handicap = integer_in_range(key, value, 0, 9);
            }},
        Row{"black", "SEATS", "who moves for Black in turn, such as you,easy",
            [](Options& options, auto, auto value) {
                options.play.seats[Color::black] = parse_seats(value);
            }},
        Row{"white", "SEATS", "the same for White",
            [](Options& options, auto, auto value) {
                options.play.seats[Color::white] = parse_seats(value);
            }},
    };
    return {.name = "play",
            .usage = "[options]",
            .summary = "a game in the terminal",
            .run = run_play,
            .options = rows,
            .mode = Mode::play};
}

} // namespace kosumi::cli
