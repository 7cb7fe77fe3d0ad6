// What happens between games in `kosumi play`: the questions, and the offer to continue.
#include "kosumi/terminal/lobby.hpp"

#include "after_game.hpp"
#include "handicap_dialogue.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/engine/engine.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/records/usual_level.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "lesson_dialogue.hpp"
#include "level_questions.hpp"
#include "terminal_game.hpp"

#include <utility>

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
        if (choices_.wants_lessons) choose_lessons(given_.rules, prompt_);
        if (Prompt::is_interactive() && !given_.has_chosen_level()) recall_level();
        std::optional<SeatedGame> first =
            position != nullptr ? start_from(*position) : offer_to_continue();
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

    /// Only a person gets the remembered level, so that a script always plays the same game.
    void recall_level() {
        try {
            const std::optional<std::string> level = records::usual_level(given_);
            if (level) engine_.configure("level", *level);
            is_newcomer_ = !level && keeper().games_to_continue(true).empty();
        } catch (const InputError& error) {
            print_line("{}", error.what());
            remembers_level_ = false;
        }
    }

    void set_level(const std::string& level) {
        engine_.configure("level", level);
        try {
            if (remembers_level_) records::remember_level(given_, level);
        } catch (const InputError& error) {
            print_line("Your level cannot be remembered: {}", error.what());
            remembers_level_ = false;
        }
    }

    void welcome_newcomer() {
        if (records::players_to_ask_about(given_).empty() && !given_.is_player_given)
            print_line(
                "If others play on this computer too, start with kosumi play --player NAME.");
        const Experience experience = ask_experience(prompt_);
        set_level(experience.level);
        is_first_game_ever_ = !experience.has_played;
        if (is_first_game_ever_ && !choices_.wants_lessons &&
            prompt_.confirm("Learn the rules first, in four short lessons?", true)) {
            give_lessons(given_.rules, prompt_);
        }
        print_line("\nKosumi will play at level {}{}. You can change that for later games.",
                   experience.level, is_first_game_ever_ ? ", its gentlest" : "");
        if (is_first_game_ever_)
            print_line("The lessons are always there: type lessons in a game.");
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
        if (!needs_level || given_.has_chosen_level()) return seats;
        if (std::exchange(is_newcomer_, false)) {
            welcome_newcomer();
        } else {
            set_level(ask_level(engine_.settings().level().name, prompt_));
        }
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
        is_first_game_ever_ = false;
        return with_clock(SeatedGame::start_from(engine_.companion(), std::move(seats), position));
    }

    SeatedGame start_new_game() {
        Seats seats = choose_level();
        // Someone who has never played could not answer these questions.
        GameChoices choices = choices_;
        const bool takes_the_usual = std::exchange(is_first_game_ever_, false);
        if (takes_the_usual) {
            choices.color = choices.color.value_or(Color::black);
            if (!choices.is_handicap_free) choices.handicap = choices.handicap.value_or(0);
        }
        if (!given_.size && !takes_the_usual) ask_size();
        if (seats.is_empty()) {
            if (!choices.color) color_ = prompt_.choose("Your colour", {"black", "white"}, color_);
            const Color color =
                choices.color.value_or(color_ == "black" ? Color::black : Color::white);
            seats.names[color] = {std::string{companion::person_seat}};
        }
        seats.fill_empty_sides(engine_.settings().level().name);
        const Setup setup = arrange_handicap(given_.size.value_or(size_), choices, seats, prompt_);
        return with_clock(SeatedGame::start(engine_.companion(), std::move(seats), setup));
    }

    SeatedGame with_clock(SeatedGame seated) const {
        if (choices_.clock) seated.set_clock(*choices_.clock);
        return seated;
    }

    void ask_size() {
        while (true) {
            const std::string answer = prompt_.ask(fmt::format(
                "Board size (9, 13, 19, or another such as 9x13) [{}]: ", short_text(size_)));
            const std::optional<BoardSize> size = answer.empty() ? size_ : parse_board_size(answer);
            size_ = size.value_or(size_);
            if (size) return;
            print_line("Please type a size from 2 to 19, press Enter for {}, or type quit.",
                       short_text(size_));
        }
    }

    /// As the person gave them. The engine's own change with each game's level.
    const engine::Settings& given_;
    const GameChoices& choices_;
    Prompt& prompt_;
    engine::Engine engine_;
    /// Whether the person is still to be asked how well they play.
    bool is_newcomer_ = false;
    bool is_first_game_ever_ = false;
    bool remembers_level_ = Prompt::is_interactive();
    // The last answers, which are offered again.
    BoardSize size_{9};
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
