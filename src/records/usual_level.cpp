#include "kosumi/records/usual_level.hpp"

#include "kosumi/records/game_info.hpp"
#include "kosumi/records/table_file.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::records {
namespace {

TableFile level_table(const Settings& settings) {
    static constexpr std::array<std::string_view, 2> columns{"player", "level"};
    return {settings.data_folder, "levels", columns, [](const TableFile::Row& row) {
                std::string level = play::usual_spelling(lower_case(trim(row[1])));
                if (!play::is_preset(level)) throw InputError{"{} is no level", excerpt(row[1])};
                return TableFile::Row{row[0], std::move(level)};
            }};
}

} // namespace

std::optional<std::string> usual_level(const Settings& settings) {
    for (const TableFile::Row& row : level_table(settings).read()) {
        if (is_same_player(row[0], settings.player)) return row[1];
    }
    return std::nullopt;
}

void remember_level(const Settings& settings, const std::string& level) {
    if (settings.recording == Recording::never || settings.data_folder.empty()) return;
    level_table(settings).change([&](std::vector<TableFile::Row>& rows) {
        std::erase_if(rows, [&](const TableFile::Row& row) {
            return is_same_player(row[0], settings.player);
        });
        rows.push_back({settings.player, level});
    });
}

} // namespace kosumi::records
