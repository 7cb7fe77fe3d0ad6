#include "kosumi/companion/seated_game.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/rules_text.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <utility>

namespace kosumi::companion {
namespace {

ByColor<std::optional<play::PlayerClock>> saved_clocks(const records::GameInfo& info) {
    ByColor<std::optional<play::PlayerClock>> clocks;
    if (info.clock.empty()) return clocks;
    for (const Color color : both_colors) {
        const std::vector<std::string_view> left = split(info.time_left[color], ' ');
        clocks[color]
            .emplace(info.clock)
            .set_left({number_in_range("the time left", left.front(), 0, 1e12),
                       integer_in_range("the periods or moves left", left.back(), 0, 1'000'000)});
    }
    return clocks;
}

} // namespace

SeatedGame SeatedGame::start(Companion& companion, Seats seats, Setup setup) {
    // A handicap of one is, by custom, no stone and no komi.
    const Settings& settings = companion.settings();
    companion.set_komi(
        settings.komi.value_or(setup.handicap > 0 ? records::handicap_komi : default_komi));
    if (setup.handicap == 1) setup.handicap = 0;
    companion.start(setup);
    if (records::Recorder* const recorder = companion.keeper().recorder()) {
        records::GameInfo info = seats.to_info();
        if (settings.level().name == play::custom_level) info.level_keys = settings.level_keys();
        recorder->begin(companion.game(), std::move(info));
    }
    return {companion, std::move(seats)};
}

SeatedGame SeatedGame::start_from(Companion& companion, Seats seats, const Game& position) {
    companion.start(position.setup());
    companion.set_game(position);
    if (records::Recorder* const recorder = companion.keeper().recorder()) {
        // Naming the seats, as for rengo, keeps it out of the statistics in every release.
        records::GameInfo info = seats.to_info();
        info.engine_color.reset();
        for (const Color color : both_colors) info.seats[color] = seats.list(color);
        const Settings& settings = companion.settings();
        if (settings.level().name == play::custom_level) info.level_keys = settings.level_keys();
        recorder->begin(position, std::move(info));
    }
    SeatedGame seated{companion, std::move(seats)};
    seated.counts_ = false;
    return seated;
}

SeatedGame SeatedGame::resume(Companion& companion, records::SavedGame saved) {
    const bool counts = saved.info.engine_color.has_value();
    Seats seats = Seats::of(saved.info);
    const ByColor<std::optional<play::PlayerClock>> clocks = saved_clocks(saved.info);
    companion.resume(std::move(saved));
    // If the custom level could not be restored, its seats are named after the level that plays.
    for (const Color color : both_colors) {
        std::replace(seats.names[color].begin(), seats.names[color].end(),
                     std::string{play::custom_level}, companion.settings().level().name);
    }
    SeatedGame seated{companion, std::move(seats)};
    seated.counts_ = counts;
    seated.clocks_ = clocks;
    return seated;
}

void SeatedGame::set_clock(const play::PlayerClock& clock) {
    for (const Color color : both_colors) clocks_[color] = clock;
    record_clocks();
}

const play::PlayerClock* SeatedGame::clock_of(Color color) const {
    const std::optional<play::PlayerClock>& clock = clocks_[color];
    return clock ? &*clock : nullptr;
}

void SeatedGame::run_clock(Color color, double seconds) {
    std::optional<play::PlayerClock>& clock = clocks_[color];
    if (!clock || clock->run(seconds)) return;
    is_out_of_time_ = true;
    companion_.record_move();
    companion_.keeper().after_timeout(game(), color);
}

void SeatedGame::press_clock(Color color) {
    if (std::optional<play::PlayerClock>& clock = clocks_[color]) clock->press();
    record_clocks();
}

void SeatedGame::record_clocks() {
    records::Recorder* const recorder = companion_.keeper().recorder();
    const play::PlayerClock* const black = clock_of(Color::black);
    if (recorder == nullptr || black == nullptr) return;
    ByColor<std::string> time_left;
    for (const Color color : both_colors) {
        const auto [seconds, count] = clock_of(color)->left();
        time_left[color] = fmt::format("{:.1f} {}", seconds, count);
    }
    recorder->note_clock(black->text(), std::move(time_left));
}

play::Level SeatedGame::level_of(const std::string& seat) const {
    play::Level level = companion_.settings().level();
    return seat != level.name && play::is_preset(seat) ? play::preset(seat) : level;
}

bool SeatedGame::needs_thought() const {
    constexpr int noticeable_playouts = 2000;
    const play::Level level = level_of(seats_.to_move(game()));
    return !level.is_rank() &&
           level.search().playouts.value_or(noticeable_playouts) >= noticeable_playouts;
}

play::Decision SeatedGame::play_kosumis_move() {
    if (game().move_count() == max_game_moves)
        throw InputError{"{}", why_refused(MoveResult::game_too_long)};
    const Color color = game().to_move();
    if (const play::PlayerClock* const clock = clock_of(color)) {
        companion_.clock().set(clock->control());
        companion_.clock().report(color, clock->left().seconds, clock->left().count);
    }
    const Stopwatch watch;
    play::MoveRequest request = companion_.request_for(color);
    request.level = level_of(seats_.to_move(game()));
    // A partner does not resign on the person's behalf.
    if (seats_.has_person(color) || companion_.settings().never_resigns)
        request.level.resigns = false;
    request.cleans_up = cleans_up_;
    play::Decision decision = companion_.generate(request);
    if (!decision.resigns) run_clock(color, watch.seconds());
    press_clock(color);
    companion_.record_move();
    return decision;
}

bool SeatedGame::is_coached() const {
    const auto gives_hints = [&](const std::string& seat) {
        return seat != person_seat && level_of(seat).gives_hints;
    };
    const std::vector<std::string>& rivals = seats_.names[opponent(game().to_move())];
    return std::all_of(rivals.begin(), rivals.end(), gives_hints);
}

explain::Coaching SeatedGame::coaching() const {
    return explain::coach(game(), game().to_move(), is_coached());
}

std::optional<explain::Hint> SeatedGame::pass_warning(bool may_repeat) {
    const Color color = game().to_move();
    const std::vector<PlayedMove>& moves = game().moves();
    const bool passes_again =
        moves.size() >= 2 && moves[moves.size() - 2] == PlayedMove{color, Move::pass()};
    if (passes_again && (!may_repeat || explain::is_wide_open(game().board()))) return std::nullopt;
    std::optional<explain::Hint> warning =
        explain::warn_of_pass(game(), color, companion_.scorer(), is_coached());
    if (!warning) return std::nullopt;
    const bool is_known = std::exchange(last_warning_, warning->move) == warning->move;
    return passes_again && is_known ? std::nullopt : warning;
}

void SeatedGame::play(Move move) {
    explain::require_legal(game(), move);
    press_clock(game().to_move());
    companion_.play(game().to_move(), move);
    // Between two people Kosumi has made no move, and so would not take this for its game.
    if (game().is_over() || game().is_void()) companion_.keeper().note_finish(game());
}

void SeatedGame::resign() {
    companion_.keeper().after_resignation(game(), game().to_move());
}

void SeatedGame::go_back_to(const Game& earlier) {
    companion_.set_game(earlier);
    if (records::Recorder* const recorder = companion_.keeper().recorder())
        recorder->reopen(game());
}

int SeatedGame::take_back() {
    Game earlier = game();
    do {
        if (!earlier.undo()) return 0;
    } while (seats_.to_move(earlier) != person_seat);
    const int moves = game().move_count() - earlier.move_count();
    go_back_to(earlier);
    return moves;
}

std::vector<explain::DeadGroup> SeatedGame::dead_groups() {
    return explain::explain_dead_groups(game().board(), companion_.scorer().status(game()));
}

explain::Capture SeatedGame::capture_of(const explain::DeadGroup& group) {
    return explain::show_capture(game(), group, companion_.scorer().evaluator());
}

void SeatedGame::dispute_count() {
    Game resumed = game();
    while (seats_.to_move(resumed) != person_seat || resumed.is_over()) {
        if (!resumed.undo()) break;
    }
    go_back_to(resumed);
    // Under territory rules, capturing dead stones would cost Kosumi points.
    cleans_up_ = game().rules().counting == Counting::area;
}

std::optional<std::string> SeatedGame::result() {
    return companion_.keeper().result();
}

std::optional<SeatedGame::Lesson> SeatedGame::lesson() {
    if (!counts_ || game().move_count() < review::fewest_moves_to_learn_from) return std::nullopt;
    const records::Recorder* const recorder = companion_.keeper().recorder();
    const bool is_saved = recorder != nullptr && recorder->current();
    std::string text = is_saved ? recorder->current()->text() : sgf::write_game(game());
    return Lesson{review::load_for_review(records::GameSource::of_bytes(std::move(text)),
                                          companion_.settings()),
                  seats_.has_person(Color::black) ? Color::black : Color::white};
}

} // namespace kosumi::companion
