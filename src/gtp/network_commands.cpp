#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::gtp {
namespace {

/// What KataGo's search uses at its root, and so what it shows unless it is told otherwise.
constexpr double usual_optimism = 0.2;

/// KataGo's first bit mirrors the rows and its second the columns. Kosumi's are the other way
/// round.
Symmetry symmetry_of_katago(int number) {
    return Symmetry{(number & 4) | (number & 1) << 1 | (number & 2) >> 1};
}

katago::Outputs raw_outputs(Session& session, const Position& position, const nn::Effort& effort) {
    play::Networks& networks = session.engine().networks();
    if (const katago::Network* const expert = networks.expert()) {
        const std::optional<katago::Outputs> outputs = expert->outputs(position, effort);
        if (!outputs) throw InputError{"interrupted"};
        return *outputs;
    }
    const Evaluation own = networks.own().evaluate(position, effort.symmetry);
    return {.evaluation = own, .score = own.lead, .squared_score = own.lead * own.lead};
}

/// Row by row from the top.
std::string board_of_numbers(BoardSize size, const std::function<std::string(Point)>& number_at) {
    std::string text;
    for (const Move move : points_in_reading_order(size))
        (text += number_at(move.point())) +=
            move.point().column() + 1 < size.columns() ? ' ' : '\n';
    return text;
}

std::string outputs_text(const katago::Outputs& outputs, const Position& position) {
    const Evaluation& evaluation = outputs.evaluation;
    const bool is_white = position.to_move == Color::white;
    const float for_white = is_white ? 1 : -1;
    const float white_share = is_white ? evaluation.win_rate : 1 - evaluation.win_rate;
    const auto decided = [&](float share) {
        return std::max(0.0F, share - evaluation.no_result / 2);
    };
    const Board& board = position.board;
    const auto policy = [&](Point point) {
        const bool is_legal =
            board.is_legal(position.to_move, point) && !position.repeating_points.contains(point);
        return is_legal ? fmt::format("{:8.6f}", evaluation.policy[point]) : "     NAN";
    };
    const auto ownership = [&](Point point) {
        return fmt::format("{:9.7f}", for_white * evaluation.ownership[point]);
    };
    return fmt::format(
        "whiteWin {:.6f}\nwhiteLoss {:.6f}\nnoResult {:.6f}\nwhiteLead {:.3f}\n"
        "whiteScoreSelfplay {:.3f}\nwhiteScoreSelfplaySq {:.3f}\nvarTimeLeft {:.3f}\n"
        "shorttermWinlossError {:.3f}\nshorttermScoreError {:.3f}\n"
        "policy\n{}policyPass {:8.6f}\nwhiteOwnership\n{}",
        decided(white_share), decided(1 - white_share), evaluation.no_result,
        for_white * evaluation.lead, for_white * outputs.score, outputs.squared_score,
        outputs.time_left.value_or(-1), outputs.value_error.value_or(-1),
        outputs.score_error.value_or(-1), board_of_numbers(board.size(), policy),
        evaluation.policy[Move::pass().point()], board_of_numbers(board.size(), ownership));
}

/// [COLOR] SYMMETRY [OPTIMISM]
std::string raw_network_outputs(Session& session, const Args& args) {
    const std::optional<Color> color = parse_color(args[0]);
    const std::span rest = std::span{args}.subspan(color ? 1 : 0);
    if (rest.empty() || rest.size() > 2)
        throw InputError{"syntax error: expected [COLOR] SYMMETRY [OPTIMISM]"};
    const bool wants_all = lower_case(rest[0]) == "all";
    const int first = wants_all ? 0 : integer_in_range("symmetry", rest[0], 0, Symmetry::count - 1);
    const double optimism =
        rest.size() > 1 ? number_in_range("optimism", rest[1], 0, 1) : usual_optimism;

    const Position position = session.game().position(color.value_or(session.game().to_move()));
    std::string text;
    for (int number = first; number < (wants_all ? Symmetry::count : first + 1); ++number) {
        // KataGo does not turn an oblong board on its side.
        const int shown = number % Symmetry::count_on(position.board.size());
        const nn::Effort effort{.symmetry = symmetry_of_katago(shown),
                                .threads = play::usable_threads(session.engine().settings()),
                                .optimism = static_cast<float>(optimism),
                                .should_stop = [&] { return session.channel().is_interrupted(); }};
        text += fmt::format("symmetry {}\n{}", number,
                            outputs_text(raw_outputs(session, position, effort), position));
    }
    return std::string{trim(text)};
}

constexpr std::array network_table{Command{"kata-raw-nn", 1, 3, raw_network_outputs}};

} // namespace

std::span<const Command> network_commands() {
    return network_table;
}

} // namespace kosumi::gtp
