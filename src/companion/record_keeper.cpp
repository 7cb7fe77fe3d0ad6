#include "kosumi/companion/record_keeper.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/explain/dead_groups.hpp"
#include "kosumi/explain/score_text.hpp"
#include "kosumi/records/advice.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/records/strength.hpp"
#include "kosumi/review/reviewed_game.hpp"

#include <fmt/format.h>

#include <utility>

namespace kosumi::companion {
namespace {

/// For one player's games, of which at least one on this size counts.
std::string advice_line(const std::vector<records::Entry>& games, BoardSize size) {
    std::vector<const records::Entry*> history = records::counted_games(games);
    std::erase_if(history, [&](const records::Entry* game) { return game->size != size; });
    const std::string advice = records::streak_advice(history);
    return advice.empty() ? "" : '\n' + advice;
}

} // namespace

RecordKeeper::RecordKeeper(const Settings& settings, scoring::Scorer& scorer, Notify warn)
    : settings_{settings}, scorer_{scorer},
      recorder_{records::Archive{settings.data_folder},
                settings.player,
                {.count = [&scorer](const Game& game) { return scorer.count(game).black_margin(); },
                 .clear_win = [&scorer](const Game& game,
                                        Color color) { return scorer.clear_win(game, color); }},
                std::move(warn)} {}

records::Recorder* RecordKeeper::recorder() {
    const bool is_on = settings_.recording == records::Recording::always ||
                       (settings_.recording == records::Recording::automatic && traits_.is_person);
    return is_on ? &recorder_ : nullptr;
}

void RecordKeeper::before_engine_move(const Game& game, Color color, const std::string& level) {
    has_engine_moved_ = true;
    if (recorder() == nullptr) return;
    recorder_.before_engine_move(game, color, level);
    // In rengo the seats keep their levels, whichever of them moves.
    const std::optional<records::SavedGame>& saved = recorder_.current();
    if (saved && saved->info.level == level)
        recorder_.note_level_keys(level == play::custom_level ? settings_.level_keys() : "");
}

void RecordKeeper::after_engine_move(const Game& game) {
    if (recorder() != nullptr) recorder_.after_engine_move(game, !traits_.sends_last_pass);
    const bool may_be_last = !traits_.sends_last_pass && game.moves().back().move.is_pass();
    if (game.is_over() || may_be_last || game.is_in_cycle()) finish(game);
}

void RecordKeeper::after_other_move(const Game& game) {
    if (recorder() != nullptr) recorder_.after_other_move(game);
    if ((game.is_over() || game.is_void()) && has_engine_moved_) finish(game);
}

void RecordKeeper::after_resignation(const Game& game, Color loser) {
    if (recorder() != nullptr) recorder_.after_resignation(loser);
    finish(game, loser);
}

void RecordKeeper::after_timeout(const Game& game, Color loser) {
    if (recorder() != nullptr) recorder_.after_timeout(loser);
    finish(game, loser, true);
}

int RecordKeeper::rank_for(const Game& game, Color color) {
    const auto estimate = [&] {
        const int declared = game.setup().handicap;
        const records::Terms terms{game.size(), declared >= 2 ? declared : effective_handicap(game),
                                   game.komi(), opponent(color)};
        return records::matching_rank(
            recorder_.archive().recent_games_of(settings_.player, game.size()), terms);
    };
    // The saved game carries its rank through replays, take-backs and restarts.
    if (const std::optional<records::SavedGame>& saved = recorder_.current(); recorder() && saved) {
        if (!records::auto_rank(saved->info, game.size())) recorder_.note_rank(estimate());
        return records::auto_rank(saved->info, game.size()).value_or(play::weakest_opponent);
    }
    if (!unrecorded_rank_) unrecorded_rank_ = estimate();
    return *unrecorded_rank_;
}

void RecordKeeper::note_finish(const Game& game) {
    finish(game);
    is_finish_new_ = false;
}

void RecordKeeper::finish(const Game& game, std::optional<Color> loser, bool is_timeout) {
    // Further passes, and replays of the same game, are no news.
    const bool is_known =
        finish_ && finish_->game.board().hash() == game.board().hash() && finish_->loser == loser;
    is_finish_new_ = is_finish_new_ || !is_known;
    finish_.emplace(Finish{game, loser, is_timeout});
    const std::optional<records::SavedGame>& saved = recorder_.current();
    if (saved && saved->game.board().hash() == game.board().hash()) finish_->saved = saved->info;
}

std::vector<records::Entry> RecordKeeper::saved_games() const {
    return recorder_.archive().games_of(settings_.player);
}

std::vector<records::Entry> RecordKeeper::games_to_continue(bool is_quick) const {
    const records::Archive& archive = recorder_.archive();
    std::vector<records::Entry> games = archive.with_variations(
        is_quick ? archive.recent_games_of(settings_.player, std::nullopt) : saved_games(),
        settings_.player);
    // A line that was only tried out while studying must not hide a game that is waiting.
    const auto is_unfinished_game = [&](const records::Entry& entry) {
        return !entry.info.is_finished() && !archive.is_variation(entry.path);
    };
    const auto first_game =
        std::find_if(games.begin(), games.end(), [&](const records::Entry& entry) {
            return is_quick ? !archive.is_variation(entry.path) : is_unfinished_game(entry);
        });
    if (first_game != games.end() && is_unfinished_game(*first_game))
        std::rotate(games.begin(), first_game, first_game + 1);
    return games;
}

std::string RecordKeeper::standing_line(const records::GameInfo& info) const {
    if (info.outcome() == records::Outcome::none) return "";
    const std::vector<records::Entry> games = saved_games();
    const auto game = std::find_if(games.begin(), games.end(), [&](const records::Entry& entry) {
        return entry.info.is_same_game(info);
    });
    if (game == games.end()) return "";
    const int stones = records::stones_taken(*game);
    for (const records::Standing& standing : records::standings_by_handicap(games)) {
        if (standing.size == game->size && standing.level == info.easiest_level &&
            standing.handicap == stones) {
            return fmt::format("\nYour record on {0} at {1}{2}: {3}.{4}", to_string(game->size),
                               standing.level,
                               stones == 0 ? "" : ", " + records::describe_handicap(stones),
                               describe(standing), advice_line(games, game->size));
        }
    }
    return "";
}

std::optional<std::string> RecordKeeper::result() {
    if (!finish_) return std::nullopt;
    const auto& [game, loser, is_timeout, saved] = *finish_;
    if (!loser && game.is_in_cycle()) return explain::cycle_summary(game);
    std::string text = is_timeout ? explain::timeout_summary(game, loser.value())
                       : loser    ? explain::resignation_summary(game, *loser)
                                  : explain::count_summary(game, scorer_.count(game));
    if (!loser && !game.is_over()) text.insert(0, "If you pass too, the game ends.\n");
    return saved ? text + standing_line(*saved) : text;
}

std::optional<std::string> RecordKeeper::take_new_result() {
    std::optional<std::string> text =
        std::exchange(is_finish_new_, false) ? result() : std::nullopt;
    if (!text || !finish_ || finish_->game.is_in_cycle()) return text;
    const auto& [game, loser, is_timeout, saved] = *finish_;
    if (!loser) {
        const std::vector<explain::DeadGroup> dead =
            explain::explain_dead_groups(game.board(), scorer_.status(game));
        if (!dead.empty()) *text += "\nDead stones:\n" + explain::dead_groups_text(dead);
    }
    // The review itself takes seconds, in which the GUI would get no replies.
    if (saved && saved->engine_color && game.move_count() >= review::fewest_moves_to_learn_from)
        *text += "\nIn a terminal, kosumi review shows your costliest moves.";
    return text;
}

} // namespace kosumi::companion
