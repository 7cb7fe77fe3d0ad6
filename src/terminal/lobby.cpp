// What happens between games in `kosumi play`: the questions, and the offer to continue.
#include "kosumi/terminal/lobby.hpp"

#include "after_game.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/engine/engine.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "terminal_game.hpp"

namespace kosumi::terminal {
namespace {

using companion::SeatedGame;
using companion::Seats;

class Lobby {
public:
    Lobby(const engine::Settings& settings, const GameChoices& choices, Prompt& prompt)
        : given_{settings}, choices_{choices}, prompt_{prompt},
          engine_{settings, [](const std::string& warning) { print_line("{}", warning); }} {
        keeper().set_traits({.is_person = true, .sends_last_pass = true});
    }

    void run(const Game* position) {
        std::optional<SeatedGame> first =
            position != nullptr ? start_from(*position) : offer_to_continue();
        if (!first && Prompt::is_interactive() && !given_.has_chosen_level() &&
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
    companion::RecordKeeper& keeper() { return engine_.keeper(); }

    void welcome_newcomer() {
        print_line("New to Go? Choose level 25k, and type rules when the board appears.");
        if (records::players_to_ask_about(given_).empty() && !given_.is_player_given)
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
        std::vector<records::Entry> games = keeper().games_to_continue(!choices_.continues);
        // Unasked, only the very last game is offered: one that was declined must not come up
        // forever.
        if (!choices_.continues && !games.empty()) games.resize(1);
        std::optional<records::SavedGame> saved = records::first_to_continue(
            games, true, [](const std::string& problem) { print_line("{}", problem); });
        if (!saved) {
            if (choices_.continues)
                print_line("You have no unfinished game.{}", records::other_players_note(given_));
            return std::nullopt;
        }
        try {
            const Seats seats = Seats::of(saved->info);
            const bool is_variation = recorder->archive().is_variation(saved->path);
            print_line("You have an unfinished {0}{1} game, {2} against {3}, after {4}.",
                       is_variation ? "variation of a " : "", to_string(saved->game.size()),
                       seats.describe(Color::black), seats.describe(Color::white),
                       count_of(saved->game.move_count(), "move"));
            if (is_variation) print_line("{}", companion::variation_warning);
            if (choices_.continues || prompt_.confirm("Continue it?", !is_variation))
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
        if (given_.has_chosen_level() || !play::is_preset(engine_.settings().level().name))
            engine_.take_level_from(given_);
        Seats seats{choices_.seats};
        const bool needs_level =
            seats.names[Color::black].empty() || seats.names[Color::white].empty();
        if (needs_level && !given_.has_chosen_level()) engine_.configure("level", ask_level());
        return seats;
    }

    SeatedGame start_from(const Game& position) {
        Seats seats = choose_level();
        if (seats.is_empty())
            seats.names[choices_.color.value_or(position.to_move())] = {
                std::string{companion::person_seat}};
        seats.fill_empty_sides(engine_.settings().level().name);
        print_line("The game goes on at move {}. It does not count in your record.",
                   position.move_count() + 1);
        return SeatedGame::start_from(engine_.companion(), std::move(seats), position);
    }

    SeatedGame start_new_game() {
        Seats seats = choose_level();
        if (!given_.size) size_ = prompt_.choose("Board size", {"9", "13", "19"}, size_);
        const BoardSize size = given_.size.value_or(std::stoi(size_));
        if (seats.is_empty()) {
            if (!choices_.color) color_ = prompt_.choose("Your colour", {"black", "white"}, color_);
            const Color color =
                choices_.color.value_or(color_ == "black" ? Color::black : Color::white);
            seats.names[color] = {std::string{companion::person_seat}};
        }
        seats.fill_empty_sides(engine_.settings().level().name);
        const int handicap = choices_.handicap ? *choices_.handicap : ask_handicap(size, seats);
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

    int ask_handicap(BoardSize size, const Seats& seats) {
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

    /// As the person gave them. The engine's own change with each game's level.
    const engine::Settings& given_;
    const GameChoices& choices_;
    Prompt& prompt_;
    engine::Engine engine_;
    // The last answers, which are offered again.
    std::string size_ = "9";
    std::string color_ = "black";
};

} // namespace

void play_games(const engine::Settings& settings, const GameChoices& choices, const Game* position,
                Prompt& prompt) {
    Lobby lobby{settings, choices, prompt};
    try {
        lobby.run(position);
    } catch (const Quit&) {
        // Every move is on disk already.
    }
    lobby.say_goodbye();
}

} // namespace kosumi::terminal
