#include "kosumi/practice/skills.hpp"

#include "kosumi/records/game_info.hpp"
#include "kosumi/records/table_file.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::practice {
namespace {

constexpr int hardest_skill = hardest_drill - 1;
constexpr int most_tries = 1'000'000'000;

struct SkillRow {
    std::string player;
    std::size_t theme = 0;
    /// In tenths of a rank, because a spreadsheet may turn a decimal number into a date.
    int level = 0;
    int tried = 0;
    int solved = 0;
};

SkillRow skill_from(const records::TableFile::Row& row) {
    const auto theme = static_cast<std::size_t>(
        std::find(theme_names.begin(), theme_names.end(), lower_case(row[1])) -
        theme_names.begin());
    if (theme == theme_names.size()) {
        throw InputError{"theme must be one of {}, not {}",
                         fmt::format("{}", fmt::join(theme_names, ", ")), excerpt(row[1])};
    }
    return {row[0], theme, integer_in_range("level", row[2], 0, 10 * hardest_skill),
            integer_in_range("tried", row[3], 0, most_tries),
            integer_in_range("solved", row[4], 0, most_tries)};
}

records::TableFile::Row skill_row(const SkillRow& skill) {
    return {skill.player, std::string{theme_names.at(skill.theme)}, std::to_string(skill.level),
            std::to_string(skill.tried), std::to_string(skill.solved)};
}

records::TableFile skills_table(const std::filesystem::path& folder) {
    static constexpr std::array<std::string_view, 5> columns{"player", "theme", "level", "tried",
                                                             "solved"};
    return {folder, "skills", columns,
            [](const records::TableFile::Row& row) { return skill_row(skill_from(row)); }};
}

} // namespace

Skills::Skills(std::filesystem::path data_folder, std::string player)
    : folder_{std::move(data_folder)}, player_{std::move(player)} {
    start_at(play::weakest_opponent);
    for (const records::TableFile::Row& row : skills_table(folder_).read()) {
        const SkillRow skill = skill_from(row);
        if (!records::is_same_player(skill.player, player_)) continue;
        ranks_.at(skill.theme) = skill.level / 10.0;
        tried_ = std::min(most_tries, tried_ + skill.tried);
    }
}

double Skills::mean_rank() const {
    return std::accumulate(ranks_.begin(), ranks_.end(), 0.0) / theme_names.size();
}

void Skills::start_at(double rank) {
    ranks_.fill(std::clamp<double>(rank, easiest_drill, hardest_skill));
}

void Skills::note(Theme theme, bool was_solved) {
    // The first results count double, so that a wrong start is soon put right.
    constexpr int first_results = 20;
    const double step = (was_solved ? 0.3 : -0.7) * (tried_++ < first_results ? 2 : 1);
    ranks_.of(theme) += step;
    for (double& rank : ranks_)
        rank = std::clamp<double>(rank + step, easiest_drill, hardest_skill);
    ++unsaved_.of(theme).tried;
    unsaved_.of(theme).solved += was_solved ? 1 : 0;
}

void Skills::save() {
    skills_table(folder_).change([&](std::vector<records::TableFile::Row>& rows) {
        for (std::size_t theme = 0; theme < theme_names.size(); ++theme) {
            auto row = std::find_if(rows.begin(), rows.end(), [&](const auto& known) {
                return records::is_same_player(known[0], player_) &&
                       known[1] == theme_names.at(theme);
            });
            if (row == rows.end()) row = rows.insert(row, skill_row({player_, theme}));
            SkillRow skill = skill_from(*row);
            skill.level = static_cast<int>(std::lround(10 * ranks_.at(theme)));
            skill.tried += unsaved_.at(theme).tried;
            skill.solved += unsaved_.at(theme).solved;
            *row = skill_row(skill);
        }
    });
    unsaved_ = {};
}

} // namespace kosumi::practice
