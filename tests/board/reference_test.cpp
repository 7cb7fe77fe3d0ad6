#include "helpers/helpers.hpp"
#include <algorithm>
#include <set>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(board_tests)

namespace {

/// Go with no cleverness: a string of cells, flood fills and a list of all earlier boards.
struct NaiveGame {
    int size;
    Rules rules;
    std::vector<std::string> boards{std::string(static_cast<std::size_t>(size) * size, '.')};
    std::vector<char> next_players{'B'};
    ByColor<int> prisoners{};

    std::vector<int> neighbors(int cell) const {
        std::vector<int> cells;
        if (cell % size > 0) cells.push_back(cell - 1);
        if (cell % size < size - 1) cells.push_back(cell + 1);
        if (cell >= size) cells.push_back(cell - size);
        if (cell < size * (size - 1)) cells.push_back(cell + size);
        return cells;
    }

    void flood(const std::string& board, int cell, std::set<int>& chain,
               std::set<int>& liberties) const {
        if (!chain.insert(cell).second) return;
        for (const int next : neighbors(cell)) {
            if (board[next] == '.') liberties.insert(next);
            if (board[next] == board[cell]) flood(board, next, chain, liberties);
        }
    }

    int remove_if_captured(std::string& board, int cell) const {
        std::set<int> chain;
        std::set<int> liberties;
        flood(board, cell, chain, liberties);
        if (!liberties.empty()) return 0;
        for (const int stone : chain) board[stone] = '.';
        return static_cast<int>(chain.size());
    }

    /// A negative cell is a pass.
    bool play(Color color, int cell) {
        std::string board = boards.back();
        const char enemy = color_letter(opponent(color));
        ByColor<int> taken = prisoners;
        if (cell >= 0) {
            if (board[cell] != '.') return false;
            board[cell] = color_letter(color);
            for (const int next : neighbors(cell)) {
                if (board[next] == enemy) taken[color] += remove_if_captured(board, next);
            }
            const int own_loss = remove_if_captured(board, cell);
            if (own_loss == 1 || (own_loss > 1 && !rules.allows_suicide)) return false;
            taken[opponent(color)] += own_loss;
            if (repeats(board, enemy)) return false;
        }
        prisoners = taken;
        boards.push_back(board);
        next_players.push_back(enemy);
        return true;
    }

    bool repeats(const std::string& board, char next_player) const {
        for (std::size_t i = 0; i < boards.size(); ++i) {
            if (boards[i] != board) continue;
            if (i + 2 == boards.size() || rules.repetition == Repetition::positional_superko)
                return true;
            if (rules.repetition == Repetition::situational_superko &&
                next_players[i] == next_player)
                return true;
        }
        return false;
    }

    bool agrees_with(const Board& board) const {
        for (int cell = 0; cell < size * size; ++cell) {
            const Point point = Point::at(cell % size, cell / size);
            if (boards.back()[cell] !=
                (board.is_empty(point) ? '.' : color_letter(board.color_at(point))))
                return false;
            if (board.is_empty(point)) continue;
            std::set<int> chain;
            std::set<int> liberties;
            flood(boards.back(), cell, chain, liberties);
            if (std::ssize(chain) != board.chain_size(point) ||
                std::ssize(liberties) != board.liberty_count(point))
                return false;
        }
        return prisoners[Color::black] == board.prisoners(Color::black) &&
               prisoners[Color::white] == board.prisoners(Color::white);
    }
};

/// Everything that a later move could depend on.
std::string fingerprint(const Game& game) {
    std::string text =
        fmt::format("{} {} {} ", game.board().hash(), game.board().prisoners(Color::black),
                    game.board().prisoners(Color::white));
    for (const Point point : game.board().points()) {
        for (const Color color : both_colors)
            text += static_cast<char>('0' + static_cast<int>(game.check(color, point)));
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(random_games_agree_with_a_naive_reference_and_undo_restores_everything) {
    Random random{7};
    std::set<MoveResult> results_seen;
    for (const int size : {2, 2, 3, 3, 4, 5, 9}) {
        for (const Rules& rules : all_rules()) {
            Game game{Setup{.size = size}, rules};
            NaiveGame naive{size, rules};
            std::vector<std::string> earlier;
            for (int attempt = 0; attempt < 250; ++attempt) {
                const int cell = random.below(size * size + 1) - 1;
                const Color color = game.to_move();
                const std::string before = fingerprint(game);
                const MoveResult result =
                    game.play(color, cell < 0 ? Move::pass() : Point::at(cell % size, cell / size));
                results_seen.insert(result);
                BOOST_REQUIRE((result == MoveResult::ok) == naive.play(color, cell));
                BOOST_REQUIRE(naive.agrees_with(game.board()));
                if (result == MoveResult::ok) earlier.push_back(before);
            }
            for (; game.undo(); earlier.pop_back())
                BOOST_REQUIRE(fingerprint(game) == earlier.back());
            BOOST_CHECK(earlier.empty());
        }
    }
    BOOST_CHECK_EQUAL(results_seen.size(), 5);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
