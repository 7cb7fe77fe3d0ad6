#include "data_folder.hpp"
#include "helpers/helpers.hpp"
#include "helpers/process.hpp"

#include <cstdlib>
#include <set>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

namespace {

Move random_move(const Game& game, Color color, Random& random) {
    // Passes are answered often, so that many games end.
    const bool passes = random.below(game.has_just_passed(opponent(color)) ? 2 : 16) == 0;
    Move move;
    int choices = 0;
    for (const Point point : game.board().empty_points()) {
        if (!passes && game.is_legal_under_all_rules(color, point) && random.below(++choices) == 0)
            move = point;
    }
    return move;
}

class RandomPlayer final : public play::Player {
public:
    explicit RandomPlayer(Random& random) : random_{random} {}

    play::Decision choose(const Game& game, const play::MoveRequest& request) override {
        if (random_.below(25) == 0) return {.resigns = true};
        return {.move = random_move(game, request.color, random_)};
    }

private:
    Random& random_;
};

/// Two engines, kosumi-stats, an editor and a sync tool at work on one folder. The test knows only
/// what it did and what the engines answered, and looks at the files after every step.
class SharedFolder {
public:
    /// How often each situation arose, so that the test cannot pass by never reaching one.
    using Tally = std::map<std::string, int>;

    SharedFolder(int seed, Tally& tally)
        : random_{static_cast<std::uint64_t>(seed)}, tally_{tally} {
        for (Gui& gui : guis_) restart(gui);
    }

    void take_step() {
        ++step_;
        corrected_.clear();
        // Runs of turns in one GUI make games long enough to be recognised, and to be lost.
        const bool plays_on = random_.below(3) > 0 && has_just_played_;
        if (!plays_on) active_ = random_.below(2);
        Gui& gui = guis_.at(active_);
        const int choice = plays_on ? 0 : random_.below(100);
        has_just_played_ = choice < 40;
        if (has_just_played_) {
            play_turn(gui);
        } else if (choice < 50) {
            take_over(gui, guis_.at(1 - active_));
        } else if (choice < 74) {
            navigate(gui);
        } else if (choice < 80) {
            // Without `quit`, this is a kill.
            if (choice < 77) gui.session->handle("quit");
            restart(gui);
        } else if (choice < 83 || is_broken_) {
            data_.set_broken(is_broken_ = !is_broken_);
        } else if (!games_.empty()) {
            meddle(pick_game());
        }
        check_folder();
    }

private:
    struct Gui {
        gtp::ScriptChannel channel;
        std::unique_ptr<gtp::Session> session;
        bool is_gogui = false;
    };
    struct Seen {
        records::SavedGame saved;
        /// When its result was played or set.
        int step = 0;
    };
    struct Ending {
        std::vector<PlayedMove> moves;
        int step = 0;
    };

    void restart(Gui& gui) {
        gui.session = std::make_unique<gtp::Session>(settings_from(data_.options), gui.channel,
                                                     std::make_unique<RandomPlayer>(random_));
        gui.is_gogui = random_.below(2) == 0;
        for (const std::string_view command : split(gui.is_gogui ? gogui : sabaki, ';'))
            gui.session->handle(command);
        gui.session->handle("boardsize 6");
        // With this komi, a game that the person abandons is often clearly lost.
        if (random_.below(2) == 0) gui.session->handle("komi 30");
    }

    /// The person is Black.
    void play_turn(Gui& gui, bool passes = false) {
        const Game& game = gui.session->game();
        if (game.to_move() == Color::black) {
            gui.session->handle(
                "play B " +
                to_string(passes ? Move::pass() : random_move(game, Color::black, random_)));
            if (game.is_over()) return endings_.push_back({game.moves(), step_});
        }
        const std::string reply = gui.session->handle("genmove W").value_or(gtp::Reply{}).text;
        if (game.is_over() || reply == "resign" || (reply == "pass" && !gui.is_gogui))
            endings_.push_back({game.moves(), step_});
    }

    /// Finishes the game that the other GUI has on its board, which leaves that engine out of date.
    void take_over(Gui& gui, const Gui& other) {
        replay(gui, other.session->game());
        const std::size_t known = endings_.size();
        for (int turn = 0; turn < 8 && endings_.size() == known; ++turn) play_turn(gui, true);
    }

    void replay(Gui& gui, const Game& game) {
        gui.session->handle("clear_board");
        for (const auto& [color, move] : game.moves()) {
            gui.session->handle(fmt::format("play {} {}", color_letter(color), to_string(move)));
            // To an engine, a replayed pass that ends the game is like any other.
            const Game& so_far = gui.session->game();
            if (so_far.is_over()) endings_.push_back({so_far.moves(), step_});
        }
    }

    void navigate(Gui& gui) {
        const int choice = random_.below(10);
        if (choice < 2) {
            gui.session->handle(fmt::format("gg-undo {}", 1 + random_.below(6)));
        } else if (choice < 4) {
            gui.session->handle("kosumi-continue");
        } else if (choice < 5) {
            gui.session->handle("genmove B");
            if (gui.session->game().is_over())
                endings_.push_back({gui.session->game().moves(), step_});
        } else if (choice < 7 || games_.empty()) {
            gui.session->handle("clear_board");
            has_just_played_ = true;
        } else {
            Game replayed = pick_game().game;
            for (int moves = random_.below(7); moves > 0; --moves) replayed.undo();
            replay(gui, replayed);
        }
    }

    /// One of the latest few, which the engines are likely to hold.
    const records::SavedGame& pick_game() {
        const int back = random_.below(std::min(3, static_cast<int>(order_.size())));
        return games_.at(order_[order_.size() - 1 - back]).saved;
    }

    void meddle(const records::SavedGame& saved) {
        const std::filesystem::path other = data_.games() / fmt::format("file {}.sgf", step_);
        const int choice = random_.below(6);
        if (choice < 3) {
            std::vector<std::string> arguments{
                "kosumi-stats", "--data-dir", data_.folder.path().string(),
                choice == 0 ? "forget" : "settle", saved.path.string()};
            if (choice > 0) arguments.emplace_back(choice == 1 ? "win" : "loss");
            if (run_to_end(arguments).status == 0) corrected_ = saved.info.id;
        } else if (choice == 3) {
            const std::string& note = notes_.emplace_back(fmt::format("note {}.", step_));
            const std::string text = read_file(saved.path);
            const std::string earlier = sgf::parse_record(text).property("C");
            write_file_atomically(saved.path,
                                  sgf::with_root_properties(text, {{"C", earlier + note}}));
        } else if (choice == 4) {
            std::filesystem::copy_file(saved.path, other);
        } else {
            std::filesystem::rename(saved.path, other);
        }
    }

    /// The latest step at which a game ended with these moves, or 0.
    int step_of_ending(const Game& game) const {
        int step = 0;
        for (const Ending& ending : endings_)
            step = ending.moves == game.moves() ? ending.step : step;
        return step;
    }

    void check_game(Seen& seen, const records::SavedGame& now) {
        const records::SavedGame& before = seen.saved;
        const bool is_same =
            now.game.moves() == before.game.moves() && now.info.result == before.info.result;
        if (now.info.id == corrected_) {
            BOOST_REQUIRE(now.game.moves() == before.game.moves());
            if (!is_same) seen.step = step_;
            ++tally_["corrected"];
        } else if (!before.info.is_finished()) {
            seen.step = step_of_ending(now.game);
            tally_["estimated"] += now.info.ending == records::Ending::estimate ? 1 : 0;
        } else if (before.info.ending == records::Ending::provisional && !now.info.is_finished()) {
            // Play went on from Kosumi's pass, so the game had not ended.
            BOOST_REQUIRE_EQUAL(records::shared_moves(before.game, now.game),
                                before.game.move_count());
            ++tally_["withdrawn"];
        } else if (!is_same) {
            BOOST_REQUIRE_MESSAGE(now.info.is_finished(), "a result was lost");
            BOOST_REQUIRE(now.info.ending != records::Ending::estimate);
            const int length = now.game.move_count();
            const bool is_cut_short = length < before.game.move_count() &&
                                      records::shared_moves(before.game, now.game) == length;
            BOOST_REQUIRE(!is_cut_short || now.info.ending == records::Ending::resignation);
            BOOST_REQUIRE(now.info.engine_color || !before.info.engine_color);
            BOOST_REQUIRE_MESSAGE(step_of_ending(now.game) > seen.step,
                                  "an older result replaced a newer one:\n"
                                      << before.text() << now.text());
            seen.step = step_of_ending(now.game);
            ++tally_["replaced"];
        }
        seen.saved = now;
    }

    void check_folder() {
        BOOST_TEST_INFO_SCOPE("step " << step_);
        const records::Archive archive{data_.folder.path() / (is_broken_ ? "away" : "")};
        const records::Listing listing = archive.list();
        BOOST_REQUIRE(listing.problems.empty());
        std::set<std::string> ids;
        order_.clear();
        for (const records::Entry& entry : listing.entries) {
            BOOST_REQUIRE_MESSAGE(ids.insert(entry.info.id).second, "a game counts twice");
            const records::SavedGame now = records::Archive::load(entry.path);
            const auto [known, is_new] =
                games_.try_emplace(entry.info.id, Seen{now, step_of_ending(now.game)});
            if (is_new) arrivals_.push_back(entry.info.id);
            check_game(known->second, now);
        }
        for (const std::string& id : arrivals_) {
            if (ids.contains(id)) {
                order_.push_back(id);
            } else if (const auto gone = games_.extract(id)) {
                BOOST_REQUIRE_MESSAGE(!gone.mapped().saved.info.is_finished(),
                                      "a finished game has gone");
            }
        }
        if (step_ % 20 != 0) return;
        for (const std::string& note : notes_)
            BOOST_REQUIRE_MESSAGE(data_.files_with(note) > 0, note << " was lost");
        tally_["variations"] += static_cast<int>(archive.with_variations({}, "tester").size());
    }

    Random random_;
    Tally& tally_;
    DataFolder data_;
    std::array<Gui, 2> guis_;
    int active_ = 0;
    bool has_just_played_ = false;
    bool is_broken_ = false;
    int step_ = 0;
    /// By id.
    std::map<std::string, Seen> games_;
    /// The ids of all games so far, and of those that are still there, oldest first.
    std::vector<std::string> arrivals_;
    std::vector<std::string> order_;
    /// The game that kosumi-stats changed in this step.
    std::string corrected_;
    std::vector<Ending> endings_;
    std::vector<std::string> notes_;
};

} // namespace

BOOST_AUTO_TEST_CASE(a_result_gives_way_only_to_a_newer_result_or_to_kosumi_stats) {
    const char* const longer_run = std::getenv("KOSUMI_TEST_SEEDS");
    const std::int64_t seeds = longer_run != nullptr ? parse_integer(longer_run).value_or(0) : 10;
    SharedFolder::Tally tally;
    for (int seed = 1; seed <= seeds; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        SharedFolder folder{seed, tally};
        for (int step = 0; step < 300; ++step) folder.take_step();
    }
    for (const char* situation :
         {"corrected", "estimated", "withdrawn", "replaced", "variations"}) {
        BOOST_TEST_MESSAGE(situation << ": " << tally[situation]);
        BOOST_CHECK_MESSAGE(tally[situation] > 0, "the test never reached: " << situation);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
