#include "kosumi/records/archive.hpp"
#include "kosumi/records/game_info.hpp"
#include "kosumi/records/identity.hpp"
#include "kosumi/records/recorder.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/records/strength.hpp"
#include "usage.hpp"

namespace kosumi::records {

void use_archive_header() {
    gives<Entry>({.path = any<std::filesystem::path>(),
                  .info = any<GameInfo>(),
                  .size = any<int>(),
                  .move_count = any<int>(),
                  .handicap = any<int>(),
                  .komi = any<double>()});
    gives<Listing>(
        {.entries = any<std::vector<Entry>>(), .problems = any<std::vector<std::string>>()});
    gives<SavedGame>(
        {.path = any<std::filesystem::path>(), .info = any<GameInfo>(), .game = any<Game>()});
    gives<std::string>(any<const SavedGame&>().text());
    gives<const Archive&>(Archive{any<const std::filesystem::path&>()});
    gives<const std::filesystem::path&>(any<const Archive&>().folder());
    gives<Listing>(any<const Archive&>().list());
    gives<std::vector<Entry>>(any<const Archive&>().games_of(any<const std::string&>()));
    gives<Listing>(any<const Archive&>().list_same_opening(any<const Game&>()));
    gives<std::filesystem::path>(
        any<const Archive&>().new_path(any<const Game&>(), any<std::int64_t>()));
    gives<SavedGame>(Archive::load(any<const std::filesystem::path&>()));
    any<const Archive&>().write(any<const std::filesystem::path&>(), any<std::string_view>());
    Archive::correct(any<const Entry&>());
    gives<std::optional<SavedGame>>(
        first_to_continue(any<const std::vector<Entry>&>(), any<bool>(),
                          any<const std::function<void(const std::string&)>&>()));
    gives<std::vector<std::uint64_t>>(line_hashes(any<const Game&>()));
}

void use_game_info_header() {
    has_values({Ending::none, Ending::count, Ending::provisional, Ending::resignation,
                Ending::estimate, Ending::settled});
    has_values({Outcome::none, Outcome::win, Outcome::loss, Outcome::draw});
    gives<GameInfo>({.player = any<std::string>(),
                     .engine_color = any<std::optional<Color>>(),
                     .level = any<std::string>(),
                     .easiest_level = any<std::string>(),
                     .seats = any<ByColor<std::string>>(),
                     .started = any<std::int64_t>(),
                     .changed = any<std::int64_t>(),
                     .ending = any<Ending>(),
                     .result = any<std::string>(),
                     .is_forgotten = any<bool>(),
                     .strength = any<std::optional<int>>()});
    gives<bool>(any<const GameInfo&>().is_finished());
    gives<Outcome>(any<const GameInfo&>().outcome());
    any<GameInfo&>().note_level(any<const std::string&>());
    gives<const std::array<std::string_view, 4>&>(level_names);
    gives<std::string_view>(auto_level);
    gives<int>(easy_strength);
    gives<int>(normal_strength);
    gives<int>(hard_strength);
    gives<int>(level_rank(any<std::string_view>()));
    gives<bool>(is_preset(any<std::string_view>()));
    gives<std::string_view>(to_string(any<Ending>()));
    gives<sgf::Properties>(properties_of(any<const GameInfo&>()));
    gives<GameInfo>(info_of(any<const sgf::Record&>()));
}

void use_identity_header() {
    gives<int>(identifying_moves);
    gives<int>(shared_moves(any<const Game&>(), any<const Game&>()));
    gives<bool>(has_move_by(any<const Game&>(), any<Color>(), any<int>()));
    gives<const KnownLines&>(KnownLines{});
    gives<bool>(any<const KnownLines&>().empty());
    any<KnownLines&>().add_last_move(any<const Game&>());
    any<KnownLines&>().add_moves_by(any<Color>(), any<const Game&>());
    gives<bool>(any<const KnownLines&>().is_taken_back_to(any<const Game&>()));
    gives<std::optional<SavedGame>>(find_saved(any<const Archive&>(), any<std::string_view>(),
                                               any<const Game&>(), any<Color>()));
}

void use_recorder_header() {
    gives<Referee>({.count = any<std::function<double(const Game&)>>(),
                    .clear_win = any<std::function<std::optional<double>(const Game&, Color)>>()});
    gives<const Recorder&>(Recorder{any<Archive>(), any<std::string>(), any<Referee>(),
                                    any<std::function<void(const std::string&)>>()});
    gives<const Archive&>(any<const Recorder&>().archive());
    gives<const std::optional<SavedGame>&>(any<const Recorder&>().current());
    any<Recorder&>().before_engine_move(any<const Game&>(), any<Color>(),
                                        any<const std::string&>());
    any<Recorder&>().after_engine_move(any<const Game&>(), any<bool>());
    any<Recorder&>().after_other_move(any<const Game&>());
    any<Recorder&>().after_resignation(any<Color>());
    any<Recorder&>().note_strength(any<int>());
    any<Recorder&>().begin(any<const Game&>(), any<GameInfo>());
    any<Recorder&>().resume(any<SavedGame>());
    any<Recorder&>().reopen(any<const Game&>());
    any<Recorder&>().abandon();
    any<Recorder&>().close();
}

void use_statistics_header() {
    gives<Standing>({.player = any<std::string>(),
                     .size = any<int>(),
                     .level = any<std::string>(),
                     .wins = any<int>(),
                     .losses = any<int>(),
                     .draws = any<int>(),
                     .current_streak = any<int>(),
                     .best_streak = any<int>(),
                     .outcomes = any<std::vector<Outcome>>()});
    gives<double>(any<const Standing&>().win_rate());
    gives<std::vector<const Entry*>>(counted_games(any<const std::vector<Entry>&>()));
    gives<std::vector<Standing>>(standings(any<const std::vector<Entry>&>()));
    gives<std::string>(describe(any<const Standing&>()));
}

void use_strength_header() {
    gives<Terms>({.size = any<int>(),
                  .handicap = any<int>(),
                  .komi = any<double>(),
                  .person = any<Color>()});
    gives<int>(matching_strength(any<const std::vector<Entry>&>(), any<const Terms&>()));
}

} // namespace kosumi::records
