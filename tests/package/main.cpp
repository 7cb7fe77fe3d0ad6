#include <kosumi/board/notation.hpp>
#include <kosumi/engine/engine.hpp>

#include <iostream>

int main() {
    using namespace kosumi;
    engine::Settings settings;
    settings.set("level", "hard");
    settings.set("record", "never");
    engine::Engine engine{settings, [](const std::string& line) { std::cerr << line << '\n'; }};
    engine.start({.size = 9});

    engine.play(Color::black, parse_move("E5", 9).value());
    const play::Decision reply = engine.generate(engine.request_for(Color::white));
    std::cout << "White plays " << to_string(reply.move) << '\n';

    const search::Report report = engine.analyze(Color::black, {.playouts = 200});
    std::cout << "Black should play " << to_string(report.moves.front().move) << '\n';

    const scoring::Verdict verdict = engine.scorer().verdict(engine.game());
    std::cout << (verdict.is_finished ? "Result: " : "Estimate: ")
              << result_text(verdict.black_margin) << '\n';
}
