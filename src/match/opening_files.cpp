#include "kosumi/match/opening_files.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/sgf/collection.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/file_refusal.hpp"
#include "kosumi/support/files.hpp"

namespace kosumi::match {
namespace {

std::vector<std::filesystem::path> opening_files_in(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) return {path};
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{path}) {
        const std::string name = lower_case(entry.path().filename().string());
        // macOS leaves a hidden ._NAME beside each file that it copies to another system.
        if (name.ends_with(".sgf") && !name.starts_with('.')) files.push_back(entry.path());
    }
    if (files.empty()) refuse_file(path, "the folder has no .sgf file");
    std::sort(files.begin(), files.end());
    return files;
}

Opening parse_opening(const std::string& text, const Rules& rules, std::optional<BoardSize> size) {
    const Game recorded = sgf::to_game(sgf::parse_record(text));
    if (size && recorded.size() != *size)
        throw InputError{"the board is {}, and the match is on {}", to_string(recorded.size()),
                         to_string(*size)};
    Opening opening{recorded.setup(), recorded.moves()};
    if (opening.to_game(Game{recorded.setup(), rules}).is_over())
        throw InputError{"the game has ended with two passes, so it is no opening"};
    return opening;
}

} // namespace

Game Opening::to_game(const Game& terms) const {
    Game game{setup, terms.rules(), terms.komi()};
    for (const auto& [color, move] : moves) {
        if (game.play(color, move) != MoveResult::ok)
            throw InputError{"move {}, {}, is illegal under the rules of the match",
                             game.move_count() + 1, to_string(move)};
    }
    return game;
}

std::vector<Opening> read_openings(const std::filesystem::path& path, const Rules& rules,
                                   std::optional<BoardSize> size) {
    std::vector<Opening> openings;
    for (const std::filesystem::path& file : opening_files_in(path)) {
        const sgf::Collection games{read_file(file)};
        for (int number = 1; number <= games.size(); ++number) {
            try {
                openings.push_back(parse_opening(games.game(number), rules, size));
            } catch (const InputError& error) {
                const std::string place = games.size() > 1 ? fmt::format("game {}: ", number) : "";
                refuse_file(file, place + error.what());
            }
            size = openings.back().setup.size;
        }
    }
    return openings;
}

std::string fingerprint(const std::vector<Opening>& openings) {
    // Result files keep it, so it is made of text that no release will spell differently.
    std::uint64_t sum = 0;
    const auto add = [&](Color color, std::string_view text) {
        sum = mix_bits(sum + color_letter(color));
        for (const char letter : text) sum = mix_bits(sum + letter);
    };
    for (const auto& [setup, moves] : openings) {
        add(setup.first_player, "(");
        for (const Color color : both_colors) {
            for (const Point stone : setup.stones[color]) add(color, "A" + to_string(stone));
        }
        for (const auto& [color, move] : moves) add(color, to_string(move));
    }
    return fmt::format("{}, checksum {:08x}", openings.size(), static_cast<std::uint32_t>(sum));
}

} // namespace kosumi::match
