#pragma once

#include "helpers/helpers.hpp"
#include "helpers/scripted_session.hpp"
#include "kosumi/support/files.hpp"

#include <fmt/ranges.h>

namespace kosumi::test {

inline const std::string two_turns = "play B B2;genmove W;play B H2;genmove W;";

// How the real programs open a 9x9 session.
inline const std::string sabaki =
    "name;version;protocol_version;list_commands;komi 6.5;boardsize 9;clear_board;";
inline const std::string gogui =
    "name;protocol_version;version;list_commands;boardsize 9;clear_board;komi 6.5;";
inline const std::string twogtp =
    "protocol_version;name;version;list_commands;boardsize 9;clear_board;komi 7.5;cputime;";

struct DataFolder {
    TemporaryFolder folder;
    std::string options = "data-dir " + folder.path().string();
    std::string notes;

    std::filesystem::path games() const { return folder.path() / "games"; }
    /// Makes every read and write fail, even for root, or lets them succeed again.
    void set_broken(bool is_broken) const {
        const std::filesystem::path away = folder.path() / "away" / "games";
        if (is_broken) {
            for (const auto& path : {games(), away.parent_path()})
                std::filesystem::create_directories(path);
            std::filesystem::rename(games(), away);
            folder.write("games", "");
        } else {
            std::filesystem::remove(games());
            std::filesystem::rename(away, games());
        }
    }

    /// Runs one engine, which is killed unless the commands end in quit. Returns `summary()`.
    std::string session(const std::string& commands, std::string_view engine_moves) {
        Conversation conversation{options, engine_moves};
        conversation.run(commands);
        notes = conversation.channel.notes;
        return summary();
    }

    std::vector<records::Entry> entries() const {
        const records::Listing listing = records::Archive{folder.path()}.list();
        BOOST_CHECK(listing.problems.empty());
        return listing.entries;
    }

    /// How many files anywhere in the folder hold this text.
    int files_with(std::string_view text) const {
        int count = 0;
        for (const auto& file : std::filesystem::recursive_directory_iterator{folder.path()})
            count += file.is_regular_file() && contains(read_file(file), text) ? 1 : 0;
        return count;
    }

    /// Each game's number of moves and kind of result, sorted: "4 open, 6 count".
    std::string summary() const {
        std::vector<std::string> lines;
        for (const records::Entry& entry : entries()) {
            lines.push_back(
                fmt::format("{} {}{}", entry.move_count,
                            entry.info.is_finished() ? to_string(entry.info.ending) : "open",
                            entry.info.engine_color ? "" : " uncounted"));
        }
        std::sort(lines.begin(), lines.end());
        return fmt::format("{}", fmt::join(lines, ", "));
    }
};

} // namespace kosumi::test
