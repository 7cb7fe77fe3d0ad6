// What happens between games in `kosumi play`: the questions, and the offer to continue.
#include "lobby.hpp"

#include "after_game.hpp"
#include "companion/players.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/engine/engine.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "terminal_game.hpp"

namespace kosumi::cli {
namespace {

using companion::SeatedGame;
using companion::Seats;

class Lobby {
public:
    Lobby(const Options& options, Prompt& prompt)
        : options_{options}, prompt_{prompt}, engine_{options.settings,
                                                      [](const std::string& warning) {
                                                          print_line("{}", warning);
                                                      }} {
        keeper().set_traits({.is_person = true, .sends_last_pass = true});
    }

    void run(const Game* position) {
        std::optional<SeatedGame> first =
            position != nullptr ? start_from(*position) : offer_to_continue();
        if (!first && Prompt::is_interactive() && !options_.settings.has_chosen_level() &&
            keeper().games_to_continue(true).empty()) {
            welcome_newcomer();
        }
        if (first && !play_game(*first)) return;
        while (true) {
            SeatedGame seated = start_new_game();
            if (!play_game(seated)) return;
        }
    }

    void say_goodbye() {
        records::Recorder* const recorder = keeper().recorder();
        if (recorder == nullptr) return;
        const std::filesystem::path path = recorder->saved_path();
        if (const std::optional<records::SavedGame>& saved = recorder->current();
            saved && !path.empty()) {
            print_line("{} {}",
                       saved->info.is_finished()
                           ? "Saved as"
                           : "Run kosumi play to continue. The game is saved as",
                       printable(path.string()));
        }
        recorder->close();
    }

private:
    companion::RecordKeeper& keeper() { return engine_.companion().keeper(); }

    void welcome_newcomer() {
        print_line("New to Go? Choose level 25k, and type rules when the board appears.");
        if (companion::players_to_ask_about(options_.settings).empty() &&
            !options_.settings.is_player_given)
            print_line(
                "If others play on this computer too, start with kosumi play --player NAME.");
    }

    /// Returns whether the person wants another game.
    bool play_game(SeatedGame& seated) {
        return TerminalGame{seated, prompt_}.run() == TerminalGame::End::new_game ||
               (seated.seats().has_person() &&
                offer_lessons(seated, engine_.settings(), engine_.networks(), prompt_));
    }

    std::optional<SeatedGame> offer_to_continue() {
        records::Recorder* const recorder = keeper().recorder();
        if (recorder == nullptr) return std::nullopt;
        std::vector<records::Entry> games = keeper().games_to_continue(!options_.play.continues);
        // Unasked, only the very last game is offered: one that was declined must not come up
        // forever.
        if (!options_.play.continues && !games.empty()) games.resize(1);
        std::optional<records::SavedGame> saved = records::first_to_continue(
            games, true, [](const std::string& problem) { print_line("{}", problem); });
        if (!saved) {
            if (options_.play.continues)
                print_line("You have no unfinished game.{}",
                           companion::other_players_note(options_.settings));
            return std::nullopt;
        }
        try {
            const Seats seats = Seats::of(saved->info);
            const bool is_variation = recorder->archive().is_variation(saved->path);
            print_line("You have an unfinished {0}{1}x{1} game, {2} against {3}, after {4}.",
                       is_variation ? "variation of a " : "", saved->game.size(),
                       seats.describe(Color::black), seats.describe(Color::white),
                       count_of(saved->game.move_count(), "move"));
            if (is_variation) print_line("{}", companion::variation_warning);
            if (options_.play.continues || prompt_.confirm("Continue it?", !is_variation))
                return SeatedGame::resume(engine_.companion(), std::move(*saved));
            // As the current game, it is judged when the new one begins.
            recorder->resume(std::move(*saved));
        } catch (const InputError& error) {
            print_line("Your last game cannot be continued: {}", error.what());
        }
        return std::nullopt;
    }

    /// The seats that the options give, once the level for the others is known.
    Seats choose_level() {
        // A continued game may have brought its own level, and the menu has no custom one.
        if (options_.settings.has_chosen_level() ||
            !play::is_preset(engine_.settings().level().name))
            engine_.take_level_from(options_.settings);
        Seats seats{options_.play.seats};
        const bool needs_level =
            seats.names[Color::black].empty() || seats.names[Color::white].empty();
        if (needs_level && !options_.settings.has_chosen_level())
            engine_.configure("level", ask_level());
        return seats;
    }

    SeatedGame start_from(const Game& position) {
        Seats seats = choose_level();
        if (seats.is_empty())
            seats.names[options_.play.color.value_or(position.to_move())] = {
                std::string{companion::person_seat}};
        seats.fill_empty_sides(engine_.settings().level().name);
        print_line("The game goes on at move {}. It does not count in your record.",
                   position.move_count() + 1);
        return SeatedGame::start_from(engine_.companion(), std::move(seats), position);
    }

    SeatedGame start_new_game() {
        Seats seats = choose_level();
        if (!options_.settings.size) size_ = prompt_.choose("Board size", {"9", "13", "19"}, size_);
        const int size = options_.settings.size.value_or(std::stoi(size_));
        if (seats.is_empty()) {
            if (!options_.play.color)
                color_ = prompt_.choose("Your colour", {"black", "white"}, color_);
            const Color color =
                options_.play.color.value_or(color_ == "black" ? Color::black : Color::white);
            seats.names[color] = {std::string{companion::person_seat}};
        }
        seats.fill_empty_sides(engine_.settings().level().name);
        const int handicap =
            options_.play.handicap ? *options_.play.handicap : ask_handicap(size, seats);
        return SeatedGame::start(engine_.companion(), std::move(seats), size, handicap);
    }

    std::string ask_level() {
        std::string usual = engine_.settings().level().name;
        while (true) {
            const std::string answer = prompt_.ask(fmt::format(
                "Level (easy, normal, hard, crazy, auto, or a rank from 25k to 5d) [{}]: ", usual));
            if (answer.empty()) return usual;
            // No name starts as another does, so a first letter is enough. A bare number is not.
            for (const std::string& name : play::preset_names()) {
                if (play::parse_rank(name) ? name == play::usual_spelling(answer)
                                           : name.starts_with(answer))
                    return name;
            }
            print_line("Please type one of the choices or a rank such as 15k, press Enter for {}, "
                       "or type quit.",
                       usual);
        }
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

    const Options& options_;
    Prompt& prompt_;
    engine::Engine engine_;
    // The last answers, which are offered again.
    std::string size_ = "9";
    std::string color_ = "black";
};

} // namespace

void play_games(const Options& options, const Game* position, Prompt& prompt) {
    Lobby lobby{options, prompt};
    try {
        lobby.run(position);
    } catch (const Quit&) {
        // Every move is on disk already.
    }
    lobby.say_goodbye();
}

} // namespace kosumi::cli
