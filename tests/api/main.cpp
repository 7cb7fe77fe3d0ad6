// A program as it could have been written against release 1.0.0. Its arguments are the pinned
// network and a folder that it may empty.
#include "kosumi/board/notation.hpp"
#include "kosumi/cli/options.hpp"
#include "kosumi/engine/engine.hpp"
#include "kosumi/engine/search_player.hpp"
#include "kosumi/gtp/session.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/support/console.hpp"

namespace {

using namespace kosumi;

void expect(bool holds, const char* what) {
    if (!holds) throw std::runtime_error{what};
}

class PassingPlayer final : public engine::Player {
public:
    engine::Decision choose(const Game& /*game*/, const engine::MoveRequest& /*request*/) override {
        return {Move::pass(), false, "", {}};
    }
};

class FlatEvaluator final : public search::Evaluator {
public:
    Evaluation evaluate(const Position& position, Symmetry /*symmetry*/) const override {
        Evaluation evaluation;
        evaluation.policy.fill(1 / static_cast<float>(position.board.area()));
        evaluation.win_rate = 0.5F;
        return evaluation;
    }
};

void play_a_recorded_game(const engine::Settings& settings) {
    engine::Engine engine{settings, [](const std::string&) {}, std::make_unique<PassingPlayer>()};
    engine.scorekeeper().set_client(engine::Client::terminal);
    expect(engine.scorekeeper().client() == engine::Client::terminal, "the client is kept");
    engine.set_komi(0.5);
    engine.scorekeeper().recorder()->begin(engine.game(),
                                           {.engine_color = Color::white, .level = "easy"});
    engine.play(Color::black, Point::at(2, 2));
    engine.generate(engine.request_for(Color::white));
    engine.play(Color::black, Move::pass());
    expect(engine.scorekeeper().result().value_or("").starts_with("Result: Black wins"),
           "the result is worded");
    const auto standings =
        records::standings(records::Archive{settings.data_folder}.list().entries);
    expect(standings.size() == 1 && standings[0].wins == 1, "the game counts once");
}

void search_with_own_parts(const engine::Settings& settings) {
    Game game{Setup{.size = 9}};
    const FlatEvaluator flat;
    expect(search::Search{flat, 1 << 20, 1}.run(game, Color::black, {.playouts = 20}).visits >= 20,
           "the search takes any evaluator");

    const engine::NetworkEvaluator network{settings.network_file};
    engine::Scorer scorer{network};
    engine::SearchPlayer player{network, scorer, 1 << 20, 1};
    expect(game.play(Color::black, Move::pass()) == MoveResult::ok, "a pass is legal");
    const engine::Decision decision =
        player.choose(game, {.color = Color::white, .level = engine::preset("normal")});
    expect(!decision.move.is_pass() && !decision.reason.empty(), "the player says why it plays on");
}

void speak_gtp(const engine::Settings& settings) {
    gtp::ScriptChannel channel;
    gtp::Session session{settings, channel};
    for (const char* line : {"1 name", "2 play b C3", "3 list_stones b"}) session.handle(line);
    expect(channel.sent == "=1 Kosumi\n\n=2 \n\n=3 C3\n\n", "a session answers");
}

} // namespace

int main(int count, char** arguments) {
    return run_program("api", [&] {
        expect(count == 3, "give a network and a folder");
        std::filesystem::remove_all(arguments[2]);
        const cli::Options options = cli::parse_options(
            {"play", "--level", "easy", "--size", "5", "--color", "white", "--player", "ann",
             "--network", arguments[1], "--data-dir", arguments[2]});
        expect(options.mode == cli::Mode::play && options.play.color == Color::white,
               "options are read");
        play_a_recorded_game(options.settings);
        search_with_own_parts(options.settings);
        speak_gtp(options.settings);
        return 0;
    });
}
