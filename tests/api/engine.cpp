#include "kosumi/engine/engine.hpp"
#include "kosumi/engine/clock.hpp"
#include "kosumi/engine/coaching.hpp"
#include "kosumi/engine/level.hpp"
#include "kosumi/engine/move_choice.hpp"
#include "kosumi/engine/network_evaluator.hpp"
#include "kosumi/engine/player.hpp"
#include "kosumi/engine/resignation.hpp"
#include "kosumi/engine/review.hpp"
#include "kosumi/engine/score_text.hpp"
#include "kosumi/engine/scorekeeper.hpp"
#include "kosumi/engine/scorer.hpp"
#include "kosumi/engine/search_player.hpp"
#include "kosumi/engine/settings.hpp"
#include "usage.hpp"

namespace kosumi::engine {

void use_clock_header() {
    gives<TimeControl>({.kind = any<TimeControl::Kind>(),
                        .main_time = any<double>(),
                        .period = any<double>(),
                        .count = any<int>()});
    has_values({TimeControl::Kind::unlimited, TimeControl::Kind::absolute,
                TimeControl::Kind::canadian, TimeControl::Kind::japanese});
    gives<TimeControl>(TimeControl::from_gtp(any<double>(), any<double>(), any<int>()));
    gives<const Clock&>(Clock{});
    any<Clock&>().set(any<const TimeControl&>());
    any<Clock&>().restart();
    any<Clock&>().report(any<Color>(), any<double>(), any<int>());
    any<Clock&>().charge(any<Color>(), any<double>());
    gives<std::optional<double>>(any<const Clock&>().allowance(any<Color>(), any<const Board&>()));
}

void use_coaching_header() {
    gives<Coaching>({.person = any<Color>(),
                     .in_atari = any<std::vector<PointSet>>(),
                     .captures = any<PointSet>(),
                     .prisoners = any<ByColor<int>>(),
                     .can_finish = any<bool>()});
    gives<PointSet>(any<const Coaching&>().stones_in_atari());
    gives<std::vector<std::string>>(any<const Coaching&>().lines());
    gives<Coaching>(coach(any<const Game&>(), any<Color>(), any<bool>()));
}

void use_engine_header() {
    gives<const Engine&>(Engine{any<Settings>(), any<Notify>(), any<std::unique_ptr<Player>>()});
    gives<const Engine&>(Engine{any<Settings>(), any<Notify>()});
    gives<const Settings&>(any<const Engine&>().settings());
    any<Engine&>().configure(any<std::string_view>(), any<std::string_view>());
    any<Engine&>().take_level_from(any<const Settings&>());
    gives<const Game&>(any<const Engine&>().game());
    any<Engine&>().start(any<const Setup&>());
    any<Engine&>().set_game(any<Game>());
    any<Engine&>().set_komi(any<double>());
    any<Engine&>().play(any<Color>(), any<Move>());
    any<Engine&>().undo(any<int>());
    any<Engine&>().resume(any<records::SavedGame>());
    gives<MoveRequest>(any<const Engine&>().request_for(any<Color>()));
    gives<Decision>(any<Engine&>().generate(any<const MoveRequest&>()));
    gives<Move>(any<Engine&>().suggest(any<MoveRequest>()));
    gives<search::Report>(any<Engine&>().analyze(any<Color>(), any<search::Request>()));
    any<Engine&>().ponder(any<const search::Monitor&>());
    gives<Clock&>(any<Engine&>().clock());
    gives<Scorer&>(any<Engine&>().scorer());
    gives<Scorekeeper&>(any<Engine&>().scorekeeper());
}

void use_level_header() {
    gives<Level>({.name = any<std::string>(),
                  .playouts = any<std::optional<int>>(),
                  .move_time = any<std::optional<double>>(),
                  .temperature = any<double>(),
                  .resigns = any<bool>(),
                  .gives_hints = any<bool>(),
                  .uses_clock = any<bool>(),
                  .temperature_9x9 = any<std::optional<double>>(),
                  .focus = any<double>(),
                  .temperature_13x13 = any<std::optional<double>>(),
                  .time_cap = any<std::optional<double>>()});
    gives<double>(any<const Level&>().temperature_on(any<int>()));
    gives<bool>(any<Level&>().set(any<std::string_view>(), any<std::string_view>()));
    gives<bool>(any<const Level&>() == any<Level>());
    gives<Level>(preset(any<std::string_view>()));
    gives<Level>(at_strength(any<Level>(), any<int>()));
}

void use_move_choice_header() {
    gives<Move>(pick_move(any<const search::Report&>(), any<double>(), any<Random&>()));
    gives<Move>(pick_move(any<const search::Report&>(), any<const Game&>(), any<const Level&>(),
                          any<Random&>()));
}

void use_network_evaluator_header() {
    gives<const NetworkEvaluator&>(
        NetworkEvaluator{any<const std::filesystem::path&>(), any<std::string_view>()});
    gives<const NetworkEvaluator&>(NetworkEvaluator{});
    gives<Evaluation>(
        any<const NetworkEvaluator&>().evaluate(any<const Position&>(), any<Symmetry>()));
    gives<const nn::Network&>(any<const NetworkEvaluator&>().network());
    gives<const nn::Kernel&>(any<const NetworkEvaluator&>().kernel());
}

void use_player_header() {
    gives<MoveRequest>({.color = any<Color>(),
                        .level = any<Level>(),
                        .threads = any<int>(),
                        .seconds = any<std::optional<double>>(),
                        .cleans_up = any<bool>(),
                        .bans = any<std::vector<search::Ban>>(),
                        .monitor = any<search::Monitor>()});
    gives<Decision>({.move = any<Move>(),
                     .resigns = any<bool>(),
                     .reason = any<std::string>(),
                     .report = any<search::Report>()});
    gives<Decision>(any<Player&>().choose(any<const Game&>(), any<const MoveRequest&>()));
    any<Player&>().ponder(any<const Game&>(), any<const MoveRequest&>());
}

void use_resignation_header() {
    gives<const ResignationPolicy&>(ResignationPolicy{});
    gives<bool>(
        any<ResignationPolicy&>().should_resign(any<const Game&>(), any<const search::Report&>()));
}

void use_review_header() {
    gives<Outlook>({.win_rate = any<double>(), .lead = any<double>()});
    gives<Mistake>({.index = any<int>(),
                    .played = any<PlayedMove>(),
                    .points_lost = any<double>(),
                    .better_line = any<std::vector<Move>>()});
    gives<Review>(
        {.outlooks = any<std::vector<Outlook>>(), .mistakes = any<std::vector<Mistake>>()});
    gives<ReviewRequest>({.colors = any<std::vector<Color>>(),
                          .playouts = any<int>(),
                          .threads = any<int>(),
                          .memory_bytes = any<std::size_t>(),
                          .seed = any<std::uint64_t>(),
                          .progress = any<std::function<void(double)>>()});
    gives<Review>(review_game(any<const Game&>(), any<const search::Evaluator&>(),
                              any<const ReviewRequest&>()));
}

void use_score_text_header() {
    gives<std::string>(score_sheet(any<const Game&>(), any<const Verdict&>()));
    gives<std::string>(count_summary(any<const Game&>(), any<const scoring::Count&>()));
    gives<std::string>(resignation_summary(any<const Game&>(), any<Color>()));
}

void use_scorekeeper_header() {
    has_values(
        {Client::anonymous, Client::other_gui, Client::gogui, Client::automated, Client::terminal});
    gives<std::function<void(const std::string&)>>(any<Notify>());
    gives<const Scorekeeper&>(Scorekeeper{any<const Settings&>(), any<Scorer&>(), any<Notify>()});
    gives<Client>(any<const Scorekeeper&>().client());
    any<Scorekeeper&>().set_client(any<Client>());
    gives<bool>(any<const Scorekeeper&>().has_engine_moved());
    any<Scorekeeper&>().before_engine_move(any<const Game&>(), any<Color>(),
                                           any<const std::string&>());
    any<Scorekeeper&>().after_engine_move(any<const Game&>());
    any<Scorekeeper&>().after_other_move(any<const Game&>());
    any<Scorekeeper&>().after_resignation(any<const Game&>(), any<Color>());
    gives<int>(any<Scorekeeper&>().strength_for(any<const Game&>(), any<Color>()));
    any<Scorekeeper&>().note_new_game();
    any<Scorekeeper&>().note_finish(any<const Game&>());
    gives<records::Recorder*>(any<Scorekeeper&>().recorder());
    gives<std::vector<records::Entry>>(any<const Scorekeeper&>().saved_games());
    gives<std::optional<std::string>>(any<Scorekeeper&>().result());
    gives<std::optional<std::string>>(any<Scorekeeper&>().take_new_result());
}

void use_scorer_header() {
    gives<Verdict>({.status = any<scoring::Status>(),
                    .count = any<scoring::Count>(),
                    .is_finished = any<bool>(),
                    .black_margin = any<double>()});
    gives<const Scorer&>(Scorer{any<const search::Evaluator&>()});
    gives<const scoring::Status&>(any<Scorer&>().status(any<const Game&>()));
    gives<scoring::Status>(any<const Scorer&>().quick_status(any<const Game&>()));
    gives<scoring::Count>(any<Scorer&>().count(any<const Game&>()));
    gives<Verdict>(any<Scorer&>().verdict(any<const Game&>()));
    gives<std::optional<double>>(any<const Scorer&>().clear_win(any<const Game&>(), any<Color>()));
}

void use_search_player_header() {
    gives<const SearchPlayer&>(SearchPlayer{any<const search::Evaluator&>(), any<Scorer&>(),
                                            any<std::size_t>(), any<std::uint64_t>()});
    gives<Decision>(any<SearchPlayer&>().choose(any<const Game&>(), any<const MoveRequest&>()));
    any<SearchPlayer&>().ponder(any<const Game&>(), any<const MoveRequest&>());
}

void use_settings_header() {
    gives<int>(max_threads);
    has_values({Recording::automatic, Recording::always, Recording::never});
    gives<int>(any<Settings&>().threads);
    gives<bool>(any<Settings&>().ponders);
    gives<int>(any<Settings&>().max_memory_mb);
    gives<std::optional<std::uint64_t>>(any<Settings&>().seed);
    gives<std::optional<int>>(any<Settings&>().size);
    gives<std::optional<double>>(any<Settings&>().komi);
    gives<Rules>(any<Settings&>().rules);
    gives<bool>(any<Settings&>().never_resigns);
    gives<Recording>(any<Settings&>().recording);
    gives<std::string>(any<Settings&>().player);
    gives<std::filesystem::path>(any<Settings&>().data_folder);
    gives<std::filesystem::path>(any<Settings&>().network_file);
    gives<std::string>(any<Settings&>().kernel);
    gives<std::filesystem::path>(any<Settings&>().log_file);
    gives<const Settings&>(Settings{});
    any<Settings&>().set(any<std::string_view>(), any<std::string_view>());
    gives<Level>(any<const Settings&>().level());
    gives<bool>(any<const Settings&>().has_chosen_level());
    gives<std::optional<int>>(any<const Settings&>().given_playouts());
    any<Settings&>().take_level_from(any<const Settings&>());
}

} // namespace kosumi::engine
