#include "data_folder.hpp"
#include "kosumi/support/folder_lock.hpp"

#include <future>
#include <thread>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(records_tests)

namespace {

const std::vector<std::string_view> line_of_play =
    split_words("E5 C3 G7 C7 G3 C5 E3 D2 E7 D8 E2 D1 E8 D9 E1 D4 E9 D6");

/// One colour's share of the moves from `first` on, up to `length`, and then `last`.
std::string script_for(Color color, int first, int length, std::string_view last) {
    std::string script;
    for (int index = first; index < length; ++index) {
        if ((index % 2 == 0) == (color == Color::black))
            script += fmt::format("{} ", line_of_play[index]);
    }
    return script += last;
}

struct Duel {
    int length;
    /// What each engine plays after that.
    std::string ending;
    /// The moves that are on the board when the engines are attached.
    int opening = 0;
    std::string whites_player = "tester";

    /// Drives two engines as Sabaki does, which tells each of the other's move just before its
    /// turn.
    void play_in(const DataFolder& data) const {
        Conversation black{data.options, script_for(Color::black, opening, length, ending)};
        Conversation white{"player " + whites_player + " " + data.options,
                           script_for(Color::white, opening, length, ending)};
        std::vector<std::string> moves{line_of_play.begin(), line_of_play.begin() + opening};
        for (Conversation* engine : {&black, &white}) engine->run(sabaki);
        while (moves.size() < static_cast<std::size_t>(length) + (ending == "pass" ? 2
                                                                  : ending.empty() ? 0
                                                                                   : 1)) {
            Conversation& mover = moves.size() % 2 == 0 ? black : white;
            for (std::size_t i = mover.session.game().moves().size(); i < moves.size(); ++i)
                mover.run(fmt::format("play {} {}", "BW"[i % 2], moves[i]));
            moves.push_back(mover.run(fmt::format("genmove {}", "BW"[moves.size() % 2])));
        }
        for (Conversation* engine : {&black, &white}) engine->run("quit");
    }
};

/// Holds the lock of the games' folder on a thread of its own, as another program would.
class LockHolder {
public:
    explicit LockHolder(const std::filesystem::path& folder)
        : thread_{std::async(std::launch::async, [this, folder] {
              const FolderLock lock{folder};
              is_held_.set_value();
              is_done_.get_future().wait();
          })} {
        is_held_.get_future().wait();
    }
    LockHolder(const LockHolder&) = delete;
    LockHolder& operator=(const LockHolder&) = delete;
    ~LockHolder() { is_done_.set_value(); }

private:
    std::promise<void> is_held_;
    std::promise<void> is_done_;
    std::future<void> thread_;
};

} // namespace

BOOST_AUTO_TEST_CASE(two_kosumis_that_play_each_other_are_nobodys_result) {
    for (const Duel& duel : std::vector<Duel>{{4, "pass"},
                                              {5, "resign"},
                                              {17, "pass"},
                                              {18, "resign"},
                                              {18, ""},
                                              {18, "pass", 0, "Bob"},
                                              {18, "pass", 4},
                                              {18, "resign", 13},
                                              {18, "pass", 13, "Bob"}}) {
        BOOST_TEST_INFO_SCOPE(duel.length << duel.ending << " from " << duel.opening
                                          << duel.whites_player);
        const DataFolder data;
        duel.play_in(data);
        BOOST_CHECK(!data.entries().empty());
        for (const records::Entry& entry : data.entries()) BOOST_CHECK(!entry.info.engine_color);
        BOOST_CHECK(
            contains(Conversation{data.options}.refusal("kosumi-continue"), "no unfinished"));
    }
}

BOOST_FIXTURE_TEST_CASE(a_game_between_engines_names_no_person_and_needs_no_backup, DataFolder) {
    Duel{18, "pass"}.play_in(*this);
    BOOST_CHECK_EQUAL(files_with("PB[Kosumi]PW[Kosumi]"), 2);
    BOOST_CHECK_EQUAL(files_with("KSV"), 2);
    BOOST_CHECK(records::Archive{folder.path()}.games_of("tester").empty());
}

BOOST_FIXTURE_TEST_CASE(the_same_moves_with_the_other_colour_later_on_count, DataFolder) {
    session(sabaki + two_turns + "play B pass;genmove W;quit", "E5 F2 pass");
    BOOST_CHECK_EQUAL(
        session(sabaki + "genmove B;play W E5;genmove B;play W F2;genmove B;quit", "B2 H2 pass"),
        "5 count, 6 count");
}

BOOST_FIXTURE_TEST_CASE(two_people_who_open_alike_at_the_same_time_both_count, DataFolder) {
    Conversation ann{options, "E5 F2 pass"};
    Conversation bob{"player Bob " + options, "B2 H2 C7 pass"};
    bob.run(sabaki + "genmove B");
    ann.run(sabaki + two_turns);
    bob.run("play W E5;genmove B;play W F2;genmove B");
    ann.run("play B pass;genmove W;quit");
    bob.run("play W pass;genmove B;quit");
    BOOST_CHECK_EQUAL(summary(), "6 count, 7 count");
}

BOOST_FIXTURE_TEST_CASE(without_a_clock_a_move_waits_its_turn_and_is_saved, DataFolder) {
    Conversation engine{options, "E5 F2"};
    engine.run(gogui + "play B B2;genmove W;play B C7");
    std::optional<LockHolder> other{std::in_place, games()};
    // Longer than a move would wait on a clock.
    const auto release = std::async(std::launch::async, [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{600});
        other.reset();
    });
    engine.run("genmove W");
    BOOST_CHECK_EQUAL(summary(), "4 open");
    BOOST_CHECK(!contains(engine.channel.notes, "locked"));
}

BOOST_FIXTURE_TEST_CASE(on_a_clock_a_move_is_saved_later_if_the_folder_is_locked, DataFolder) {
    Conversation engine{options, "E5 pass"};
    engine.run(gogui + "time_settings 600 0 0;play B B2;genmove W");
    {
        const LockHolder other{games()};
        engine.run("play B pass;genmove W");
        BOOST_CHECK(contains(engine.channel.notes, "keeps this folder locked"));
        BOOST_CHECK_EQUAL(summary(), "2 open");
    }
    engine.run("quit");
    BOOST_CHECK_EQUAL(summary(), "4 count");
}

BOOST_FIXTURE_TEST_CASE(the_next_game_clears_away_what_a_killed_engine_left, DataFolder) {
    folder.write("games/a.sgf.2000000000.tmp", "half a game");
    folder.write("games/variations/a.sgf.1.bak.2000000000.tmp", "half a game");
    folder.write("games/notes.2000000000.tmp", "my own");
    session(sabaki + two_turns, "E5 F2");
    BOOST_CHECK_EQUAL(files_with("half a game"), 0);
    BOOST_CHECK_EQUAL(files_with("my own"), 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
