#include "query.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/board/rule_text.hpp"
#include "kosumi/play/ranks.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::analysis {
namespace {

/// A double holds every whole number up to this.
constexpr std::int64_t largest_integer = std::int64_t{1} << 53;
constexpr std::size_t most_move_lists = 100;
constexpr double longest_interval = 1e6;

/// "rank_12k", "preaz_3d", "rank_5k_2d" for Black's and White's, or "proyear_1950".
ByColor<int> ranks_of_profile(const Field& profile) {
    const std::vector<std::string_view> parts = split(profile.text(), '_');
    ByColor<int> ranks;
    for (const Color color : both_colors) {
        std::optional<int> rank;
        if (parts.size() == 2 && parts[0] == "proyear" && parse_integer(parts[1])) {
            rank = play::highest_rank;
        } else if ((parts.size() == 2 || parts.size() == 3) &&
                   (parts[0] == "rank" || parts[0] == "preaz")) {
            rank = play::parse_rank(color == Color::black ? parts[1] : parts.back());
        }
        if (!rank) profile.refuse("a profile from rank_30k to rank_9d");
        ranks[color] = *rank;
    }
    return ranks;
}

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
            query.bans.push_back(allows ? search::Ban::of_all_but(color, moves, depth)
                                        : search::Ban{color, moves, depth});
        }
    }
}

void read_budget(Fields& fields, Query& query) {
    if (const std::optional<Field> overrides = fields.find("overrideSettings")) {
        if (!overrides->json().is_object()) overrides->refuse("an object");
        const std::vector<std::string> ignored = query.preferences.change(overrides->json());
        if (!ignored.empty()) {
            query.warnings.push_back(
                {"overrideSettings", fmt::format("Kosumi ignores {}", fmt::join(ignored, ", "))});
        }
    }
    if (const std::optional<Field> visits = fields.find("maxVisits"))
        query.preferences.max_visits = visits->integer(1, largest_integer);
}

void read_wishes(Fields& fields, Query& query) {
    if (const std::optional<Field> length = fields.find("analysisPVLen"))
        query.line_length = static_cast<std::size_t>(length->integer(1, 1000));
    query.wants_ownership = fields.flag("includeOwnership");
    query.wants_move_ownership = fields.flag("includeMovesOwnership");
    query.wants_policy = fields.flag("includePolicy");
    query.wants_line_visits = fields.flag("includePVVisits");
    if (const std::optional<Field> interval = fields.find("reportDuringSearchEvery"))
        query.first_report_delay = query.report_interval =
            interval->number(0.001, longest_interval);
    if (const std::optional<Field> delay = fields.find("firstReportDuringSearchAfter"))
        query.first_report_delay = delay->number(0.001, longest_interval);
    for (const char* const key :
         {"includeOwnershipStdev", "includeMovesOwnershipStdev", "includeNoResultValue"}) {
        if (fields.flag(key)) query.warnings.push_back({key, "Kosumi does not have this figure"});
    }
}

} // namespace

std::optional<std::int64_t> Preferences::given_visits() const {
    if (!max_visits && !max_playouts) return usual_visits;
    return std::min(max_visits.value_or(largest_integer), max_playouts.value_or(largest_integer));
}

bool Preferences::is_endless() const {
    constexpr std::int64_t fewest_visits = 100'000;
    constexpr double fewest_seconds = 30;
    return visits() >= fewest_visits && max_seconds >= fewest_seconds;
}

std::vector<std::string> Preferences::change(const Json& settings) {
    Fields fields{settings, "overrideSettings"};
    if (const std::optional<Field> limit = fields.find("maxVisits"))
        max_visits = limit->integer(1, largest_integer);
    if (const std::optional<Field> limit = fields.find("maxPlayouts"))
        max_playouts = limit->integer(1, largest_integer);
    if (const std::optional<Field> time = fields.find("maxTime"))
        max_seconds = time->number(0, 1e20);
    if (const std::optional<Field> side = fields.find("reportAnalysisWinratesAs")) {
        viewer = parse_color(side->text());
        if (!viewer && lower_case(side->text()) != "sidetomove")
            side->refuse("BLACK, WHITE or SIDETOMOVE");
    }
    if (const std::optional<Field> profile = fields.find("humanSLProfile")) {
        human_ranks.reset();
        if (!profile->text().empty()) human_ranks = ranks_of_profile(*profile);
    }
    // Clients send these with every query, so a warning would only fill their logs.
    for (const char* const key : {"wideRootNoise", "ignorePreRootHistory", "homeDataDir"})
        fields.find(key);
    return fields.unread_keys();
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

Query parse_query(const Json& request, const Preferences& defaults) {
    Fields fields{request};
    Query query{.id = fields.require("id").text(), .preferences = defaults};
    read_game(fields, query);
    read_rules(fields, query);
    read_turns(fields, query);
    read_bans(fields, query);
    read_budget(fields, query);
    read_wishes(fields, query);
    query.game_at(static_cast<int>(query.moves.size()));

    constexpr std::size_t most_warnings = 10;
    for (const std::string& key : fields.unread_keys()) {
        if (query.warnings.size() < most_warnings)
            query.warnings.push_back({key, "Kosumi ignores this field"});
    }
    return query;
}

} // namespace kosumi::analysis
