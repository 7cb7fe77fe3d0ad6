#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/board/diagram.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/komi_text.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::gtp {
namespace {

std::string start_game(Session& session, const Setup& setup) {
    session.engine().start(setup);
    session.loaded_properties.clear();
    return "";
}

std::string boardsize(Session& session, const Args& args) {
    // KataGo also takes both numbers as one word, 9:13.
    const std::vector<std::string_view> sides =
        args.size() == 1 ? split(args[0], ':') : std::vector<std::string_view>{args[0], args[1]};
    const BoardSize size{count_argument(sides.front()), count_argument(sides.back())};
    if (sides.size() > 2 || !size.is_supported()) throw InputError{"unacceptable size"};
    return start_game(session, {.size = size});
}

std::string clear_board(Session& session, const Args& /*args*/) {
    return start_game(session, {.size = session.game().size()});
}

std::string set_position(Session& session, const Args& args) {
    return start_game(session, with_stones_argument({.size = session.game().size()}, args));
}

std::string set_komi(Session& session, const Args& args) {
    const std::optional<double> komi = parse_komi(args[0]);
    if (!komi) throw InputError{"syntax error: {} is not a komi, such as 6.5", excerpt(args[0])};
    session.engine().set_komi(*komi);
    return "";
}

std::string set_rules(Session& session, const Args& args) {
    session.engine().configure("rules", args[0]);
    return "";
}

std::string take_rules(Session& session, const ParsedRules& parsed) {
    session.engine().configure("rules", exact_rules_text(parsed.rules));
    if (!parsed.warning.empty()) session.channel().note(parsed.warning);
    return "";
}

/// A JSON object may hold blanks, and so arrives as several arguments.
std::string set_katago_rules(Session& session, const Args& args) {
    return take_rules(session, parse_katago_rules(fmt::format("{}", fmt::join(args, " "))));
}

std::string set_katago_rule(Session& session, const Args& args) {
    return take_rules(session, with_rule(session.game().rules(), args[0], args[1]));
}

std::string get_katago_rules(Session& session, const Args& /*args*/) {
    return rules_as_json(session.game().rules());
}

std::string play(Session& session, const Args& args) {
    session.engine().play(color_argument(args[0]), move_argument(args[1], session.game().size()));
    drop_false_handicap(session, std::nullopt);
    return "";
}

std::string undo(Session& session, const Args& args) {
    session.engine().undo(args.empty() ? 1 : count_argument(args[0]));
    return "";
}

std::string place_handicap(Session& session, const PointSet& stones) {
    if (!session.game().board().stones().empty()) throw InputError{"board not empty"};
    session.engine().start(handicap_setup(session.game().size(), stones));
    return to_string(stones);
}

int handicap_argument(std::string_view text, int most) {
    const int count = count_argument(text);
    if (count < 2 || count > most) throw InputError{"invalid number of stones"};
    return count;
}

std::string place_fixed_handicap(Session& session, const Args& args) {
    const BoardSize size = session.game().size();
    return place_handicap(
        session, fixed_handicap(size, handicap_argument(args[0], max_fixed_handicap(size))));
}

std::string place_free_handicap(Session& session, const Args& args) {
    const BoardSize size = session.game().size();
    return place_handicap(session,
                          spread_handicap(size, handicap_argument(args[0], size.area() - 1)));
}

std::string set_free_handicap(Session& session, const Args& args) {
    const Board& board = session.game().board();
    PointSet stones;
    for (const std::string& word : args) {
        const Move move = move_argument(word, board.size());
        if (move.is_pass() || stones.contains(move.point())) throw InputError{"bad vertex list"};
        stones.insert(move.point());
    }
    if (stones.size() < 2 || stones.size() == board.area()) throw InputError{"bad vertex list"};
    place_handicap(session, stones);
    return "";
}

std::string showboard(Session& session, const Args& /*args*/) {
    const Game& game = session.game();
    const Board& board = game.board();
    const auto symbol = [&](Point point) { return std::string{plain_symbol(board, point)}; };
    return fmt::format(
        "\n{}\n{} to play. Komi {}. Prisoners: Black (X) has taken {}, White (O) {}.",
        fmt::join(draw_board(game, symbol), "\n"), color_name(game.to_move()),
        format_number(game.komi()), board.prisoners(Color::black), board.prisoners(Color::white));
}

std::string is_legal(Session& session, const Args& args) {
    const Game& game = session.game();
    return game.check(color_argument(args[0]), move_argument(args[1], game.size())) ==
                   MoveResult::ok
               ? "1"
               : "0";
}

std::string captures(Session& session, const Args& args) {
    return std::to_string(session.game().board().prisoners(color_argument(args[0])));
}

std::string list_stones(Session& session, const Args& args) {
    return to_string(session.game().board().stones(color_argument(args[0])));
}

constexpr std::array board_table{
    Command{"boardsize", 1, 2, boardsize},
    Command{"rectangular_boardsize", 2, 2, boardsize},
    Command{"clear_board", 0, 0, clear_board},
    Command{"set_position", 0, Command::many, set_position},
    Command{"komi", 1, 1, set_komi},
    Command{"kgs-rules", 1, 1, set_rules},
    Command{"kata-set-rules", 1, Command::many, set_katago_rules},
    Command{"kata-set-rule", 2, 2, set_katago_rule},
    Command{"kata-get-rules", 0, 0, get_katago_rules},
    Command{"play", 2, 2, play},
    Command{"undo", 0, 0, undo},
    Command{"gg-undo", 0, 1, undo},
    Command{"fixed_handicap", 1, 1, place_fixed_handicap},
    Command{"place_free_handicap", 1, 1, place_free_handicap},
    Command{"set_free_handicap", 0, Command::many, set_free_handicap},
    Command{"showboard", 0, 0, showboard},
    Command{"is_legal", 2, 2, is_legal},
    Command{"captures", 1, 1, captures},
    Command{"list_stones", 1, 1, list_stones},
};

} // namespace

void drop_false_handicap(Session& session, std::optional<Color> mover) {
    const Game& game = session.game();
    const std::vector<PlayedMove>& moves = game.moves();
    if (!session.client().sends_setup_as_handicap || game.setup().handicap == 0 ||
        moves.size() != (mover ? 1 : 2) || moves.front().color != Color::white ||
        mover.value_or(moves.back().color) != Color::white) {
        return;
    }
    Setup setup = game.setup();
    setup.handicap = 0;
    Game even{setup, game.rules(), game.komi()};
    for (const auto& [color, move] : moves) {
        if (even.replay(color, move) != MoveResult::ok) return;
    }
    session.engine().set_game(std::move(even));
}

std::span<const Command> board_commands() {
    return board_table;
}

} // namespace kosumi::gtp
