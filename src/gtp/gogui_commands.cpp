#include "arguments.hpp"
#include "commands.hpp"
#include "graphics.hpp"
#include "kosumi/companion/companion.hpp"
#include "kosumi/explain/dead_groups.hpp"
#include "kosumi/scoring/estimate.hpp"
#include "kosumi/scoring/fight_trial.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::gtp {
namespace {

std::string analyze_commands(Session& /*session*/, const Args& /*args*/) {
    return "gfx/Coaching/kosumi-coach %m\n"
           "gfx/Hint/kosumi-hint %m\n"
           "gfx/Best Moves/kosumi-best_moves %m\n"
           "gfx/Main Line/kosumi-main_line %m\n"
           "gfx/Ownership/kosumi-ownership %m\n"
           "gfx/Solve Problem/kosumi-solve_gfx %m\n"
           "gfx/Solve Around Point/kosumi-solve_gfx %m %p\n"
           "gfx/Score/kosumi-score_gfx\n"
           "string/Score Sheet/kosumi-score\n"
           "string/Why Dead/kosumi-dead_reasons\n"
           "string/Result/kosumi-result\n"
           "param/Parameters/kosumi-param";
}

Color color_or_mover(const Session& session, const Args& args) {
    return args.empty() ? session.game().to_move() : color_argument(args[0]);
}

std::string draw_ownership(Session& session, const Args& args) {
    const Game& game = session.game();
    scoring::Scorer& scorer = session.engine().scorer();
    const search::Report report = scoring::played_out(
        game, glance(session, color_or_mover(session, args)), scorer.evaluator(), scorer.threads());
    return ownership_graphics(scoring::corrected(report, scorer.status(game)), game.board());
}

std::string draw_best_moves(Session& session, const Args& args) {
    return best_moves_graphics(glance(session, color_or_mover(session, args)));
}

std::string draw_main_line(Session& session, const Args& args) {
    return main_line_graphics(glance(session, color_or_mover(session, args)));
}

std::string draw_score(Session& session, const Args& /*args*/) {
    return score_graphics(session.engine().scorer().verdict(session.game()));
}

std::string draw_coaching(Session& session, const Args& args) {
    const bool gives_hints = session.engine().settings().level().gives_hints;
    return coaching_graphics(
        explain::coach(session.game(), color_or_mover(session, args), gives_hints));
}

std::string draw_hint(Session& session, const Args& args) {
    const explain::Hint hint = session.engine().companion().hint(color_or_mover(session, args));
    const std::string mark = hint.move.is_pass() ? "" : "CIRCLE " + to_string(hint.move) + "\n";
    return mark + "TEXT " + hint.text;
}

std::string dead_reasons(Session& session, const Args& /*args*/) {
    const std::vector<explain::DeadGroup> groups = explain::explain_dead_groups(
        session.game().board(), session.engine().scorer().status(session.game()));
    return groups.empty() ? "No stones are dead." : explain::dead_groups_text(groups);
}

std::string add_setup_stones(Session& session, const Args& args) {
    session.engine().start(with_stones_argument(session.game().flattened(), args));
    return "";
}

std::string set_setup_player(Session& session, const Args& args) {
    Setup setup = session.game().flattened();
    setup.first_player = color_argument(args[0]);
    if (setup.first_player != session.game().to_move()) session.engine().start(setup);
    return "";
}

std::string play_sequence(Session& session, const Args& args) {
    const std::vector<PlayedMove> moves = move_list_argument(args, session.game().size());
    Game trial = session.game();
    for (const auto& [color, move] : moves) {
        if (const MoveResult result = trial.play(color, move); result != MoveResult::ok) {
            throw InputError{"{} ({} {})", why_refused(result), color_name(color), to_string(move)};
        }
    }
    for (const auto& [color, move] : moves) session.engine().play(color, move);
    return "";
}

std::string title(Session& session, const Args& /*args*/) {
    return fmt::format("Kosumi ({})", session.engine().settings().level().name);
}

constexpr std::array gogui_table{
    Command{"gogui-analyze_commands", 0, 0, analyze_commands},
    // Being listed is all it does: GoGui then sends "# interrupt" on Escape.
    Command{"gogui-interrupt", 0, 0, [](Session&, const Args&) { return std::string{}; }},
    Command{"gogui-setup", 0, Command::many, add_setup_stones},
    Command{"gogui-setup_player", 1, 1, set_setup_player},
    Command{"gogui-play_sequence", 0, Command::many, play_sequence},
    Command{"gogui-title", 0, 0, title},
    Command{"kosumi-best_moves", 0, 1, draw_best_moves},
    Command{"kosumi-coach", 0, 1, draw_coaching},
    Command{"kosumi-dead_reasons", 0, 0, dead_reasons},
    Command{"kosumi-hint", 0, 1, draw_hint},
    Command{"kosumi-main_line", 0, 1, draw_main_line},
    Command{"kosumi-ownership", 0, 1, draw_ownership},
    Command{"kosumi-score_gfx", 0, 0, draw_score},
};

} // namespace

std::span<const Command> gogui_commands() {
    return gogui_table;
}

} // namespace kosumi::gtp
