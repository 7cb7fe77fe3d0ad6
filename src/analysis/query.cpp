#include "query.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::analysis {
namespace {

/// A double holds every whole number up to this.
constexpr std::int64_t largest_integer = std::int64_t{1} << 53;
constexpr std::size_t most_move_lists = 100;
constexpr double longest_interval = 1e6;

std::vector<PlayedMove> moves_in(const Field& list, BoardSize size) {
    std::vector<PlayedMove> moves;
    for (const Field& entry : list.elements(max_game_moves)) {
        if (!entry.json().is_array() || entry.json().size() != 2)
            entry.refuse(R"(a pair such as ["B","D4"])");
        const std::vector<Field> pair = entry.elements(2);
        moves.push_back({pair[0].color(), pair[1].move(size)});
    }
    return moves;
}

void read_rules(Fields& fields, Query& query) {
    const Field given = fields.require("rules");
    const std::string text = given.json().is_object() ? to_line(given.json()) : given.text();
    try {
        const ParsedRules parsed = parse_katago_rules(text);
        query.rules = parsed.rules;
        if (!parsed.warning.empty()) query.warnings.push_back({"rules", parsed.warning});
    } catch (const InputError& error) {
        throw FieldError{"rules", error.what()};
    }
    if (const std::optional<Field> bonus = fields.find("whiteHandicapBonus")) {
        if (bonus->json() == "N") {
            query.rules.handicap_bonus = HandicapBonus::per_stone;
        } else if (bonus->json() == "N-1") {
            query.rules.handicap_bonus = HandicapBonus::per_stone_after_first;
        } else if (bonus->json() == "0" || bonus->json() == 0) {
            query.rules.handicap_bonus = HandicapBonus::none;
        } else {
            bonus->refuse("0, N or N-1");
        }
    }
    const std::optional<Field> komi = fields.find("komi");
    const double usual_komi = query.rules.counting == Counting::area ? 7.5 : 6.5;
    query.komi = komi ? komi->number(-400, 400) : usual_komi;
}

void read_game(Fields& fields, Query& query) {
    Setup& setup = query.setup;
    const auto side = [&](const char* name) {
        return static_cast<int>(fields.require(name).integer(min_board_size, max_board_size));
    };
    setup.size = {side("boardXSize"), side("boardYSize")};
    if (const std::optional<Field> stones = fields.find("initialStones")) {
        for (const auto& [color, move] : moves_in(*stones, setup.size)) {
            if (move.is_pass()) stones->refuse("points, without a pass");
            setup.stones[opponent(color)] -= PointSet{move.point()};
            setup.stones[color].insert(move.point());
        }
    }
    query.moves = moves_in(fields.require("moves"), setup.size);

    const bool has_handicap =
        setup.stones[Color::white].empty() && setup.stones[Color::black].size() >= 2;
    setup.first_player = has_handicap ? Color::white : Color::black;
    if (!query.moves.empty()) setup.first_player = query.moves.front().color;
    if (const std::optional<Field> player = fields.find("initialPlayer"))
        setup.first_player = player->color();
}

void read_turns(Fields& fields, Query& query) {
    const std::optional<Field> given = fields.find("priority");
    const std::int64_t priority = given ? given->integer(-largest_integer, largest_integer) : 0;
    const auto last = static_cast<int>(query.moves.size());
    std::vector<Turn> turns{{last, priority}};
    if (const std::optional<Field> list = fields.find("analyzeTurns")) {
        if (list->json() == Json::array()) list->refuse("at least one turn");
        turns.clear();
        for (const Field& turn : list->elements(max_game_moves + 1))
            turns.push_back({static_cast<int>(turn.integer(0, last)), priority});
    }
    if (const std::optional<Field> list = fields.find("priorities")) {
        const std::vector<Field> priorities = list->elements(max_game_moves + 1);
        if (priorities.size() != turns.size()) list->refuse("one for each of analyzeTurns");
        for (std::size_t i = 0; i < turns.size(); ++i)
            turns[i].priority = priorities[i].integer(-largest_integer, largest_integer);
    }
    // Each turn is analysed once, and among equals the earlier one first.
    std::map<int, Turn> distinct;
    for (const Turn& turn : turns) distinct[turn.number] = turn;
    for (const auto& [number, turn] : distinct) query.turns.push_back(turn);
}

void read_bans(Fields& fields, Query& query) {
    for (const bool allows : {false, true}) {
        const std::optional<Field> lists = fields.find(allows ? "allowMoves" : "avoidMoves");
        if (!lists) continue;
        for (const Field& list : lists->elements(most_move_lists)) {
            const Color color = list.member("player").color();
            const auto depth = static_cast<int>(list.member("untilDepth").integer(1, 1 << 30));
            PointSet moves;
            for (const Field& move : list.member("moves").elements(max_game_moves))
                moves.insert(move.move(query.setup.size).point());
            query.request.bans.push_back(allows ? search::Ban::of_all_but(color, moves, depth)
                                                : search::Ban{color, moves, depth});
        }
    }
}

void read_overrides(const Field& overrides, Query& query) {
    if (!overrides.json().is_object()) overrides.refuse("an object");
    std::vector<std::string> ignored;
    for (const auto& member : overrides.json().items()) {
        const std::string& key = member.key();
        const Json& value = member.value();
        try {
            const std::string text = value.is_string() ? value.get<std::string>() : to_line(value);
            if (engine::set_katago_key(query.request.preferences, key, text)) continue;
        } catch (const InputError& error) {
            throw FieldError{"overrideSettings", error.what()};
        }
        // Clients send these with every query, so a warning would only fill their logs.
        if (key != "ignorePreRootHistory" && key != "homeDataDir") ignored.push_back(key);
    }
    if (!ignored.empty()) {
        query.warnings.push_back(
            {"overrideSettings", fmt::format("Kosumi ignores {}", fmt::join(ignored, ", "))});
    }
}

void read_preferences(Fields& fields, const Defaults& defaults, Query& query) {
    constexpr std::size_t usual_line_length = 15;
    engine::Preferences& preferences = query.request.preferences = defaults.preferences;
    if (!preferences.view) preferences.view = engine::View::black;
    if (!preferences.line_length) preferences.line_length = usual_line_length;
    if (const std::optional<Field> overrides = fields.find("overrideSettings"))
        read_overrides(*overrides, query);
    if (const std::optional<Field> visits = fields.find("maxVisits"))
        preferences.limits.visits = visits->integer(1, largest_integer);
    if (const std::optional<Field> length = fields.find("analysisPVLen"))
        preferences.line_length = static_cast<std::size_t>(length->integer(1, 1000));
    query.given_visits = preferences.limits.count() ? preferences.limits.count() : defaults.visits;
}

void read_wishes(Fields& fields, engine::AnalysisRequest& request) {
    request.wants_ownership = fields.flag("includeOwnership");
    request.wants_ownership_deviation = fields.flag("includeOwnershipStdev");
    request.wants_move_ownership = fields.flag("includeMovesOwnership");
    request.wants_move_ownership_deviation = fields.flag("includeMovesOwnershipStdev");
    request.wants_line_visits = fields.flag("includePVVisits");
    request.wants_no_result = fields.flag("includeNoResultValue");
    request.wants_policy = fields.flag("includePolicy");
    if (const std::optional<Field> interval = fields.find("reportDuringSearchEvery"))
        request.first_report_delay = request.report_interval =
            interval->number(0.001, longest_interval);
    if (const std::optional<Field> delay = fields.find("firstReportDuringSearchAfter"))
        request.first_report_delay = delay->number(0.001, longest_interval);
}

} // namespace

bool Query::is_endless() const {
    constexpr std::int64_t fewest_visits = 100'000;
    constexpr double fewest_seconds = 30;
    return visits() >= fewest_visits && seconds() >= fewest_seconds;
}

Game Query::game_at(int turn) const {
    const std::vector<PlayedMove> played{moves.begin(), moves.begin() + turn};
    Setup start = setup;
    // As for KataGo, Black's initial stones are a handicap, and Black's first moves add to it.
    if (start.stones[Color::white].empty() && !start.stones[Color::black].empty())
        start.handicap = effective_handicap(start.stones, played);
    std::optional<Game> game;
    try {
        game.emplace(start, rules, komi);
    } catch (const InputError& error) {
        throw FieldError{"initialStones", error.what()};
    }
    for (const auto& [color, move] : played) {
        // A record may follow other rules than the query's, so only what all forbid is refused.
        const int number = game->move_count();
        const std::uint64_t before = game->board().hash();
        if (game->replay(color, move) != MoveResult::ok ||
            (!move.is_pass() && game->board().hash() == before)) {
            // KaTrain looks for these two words.
            throw FieldError{"moves", fmt::format("Illegal move {}: {}", number, to_string(move))};
        }
    }
    return std::move(*game);
}

Query parse_query(const Json& request, const Defaults& defaults) {
    Fields fields{request};
    Query query{.id = fields.require("id").text()};
    read_game(fields, query);
    read_rules(fields, query);
    read_turns(fields, query);
    read_bans(fields, query);
    read_preferences(fields, defaults, query);
    read_wishes(fields, query.request);
    query.game_at(static_cast<int>(query.moves.size()));

    constexpr std::size_t most_warnings = 10;
    for (const std::string& key : fields.unread_keys()) {
        if (query.warnings.size() < most_warnings)
            query.warnings.push_back({key, "Kosumi ignores this field"});
    }
    return query;
}

} // namespace kosumi::analysis
