#include "katago_config.hpp"

#include "kosumi/board/rule_text.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/support/config.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "remembered_network.hpp"

#include <fmt/ranges.h>

#include <set>

namespace kosumi::cli {
namespace {

/// The keys that give one part of the rules, each with the part's name in `kata-set-rule`.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> rule_keys{{
    {"scoringrule", "scoring"},
    {"korule", "ko"},
    {"taxrule", "tax"},
    {"multistonesuicidelegal", "suicide"},
    {"hasbutton", "hasButton"},
    {"whitehandicapbonus", "whiteHandicapBonus"},
    {"friendlypassok", "friendlyPassOk"},
}};

/// None unless the text is "key = value". The key keeps its letter case, for messages.
std::optional<ConfigEntry> katago_entry(std::string_view text, std::string place) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) return std::nullopt;
    try {
        const std::vector<ConfigEntry> entries = parse_config(text, place);
        if (entries.size() != 1 ||
            entries[0].key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") !=
                std::string::npos) {
            return std::nullopt;
        }
        const std::size_t start = text.find_first_not_of(" \t\u00a0");
        return ConfigEntry{std::string{text.substr(start, entries[0].key.size())}, entries[0].value,
                           std::move(place)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

class KatagoConfigReader {
public:
    /// Some GUIs insist on a config, and their users choose any file, so one that is of no use is
    /// no error.
    std::vector<ConfigEntry> read(const std::filesystem::path& file) {
        try {
            return entries_of(file);
        } catch (const InputError& error) {
            warn(fmt::format("Kosumi ignores -config: {}", error.what()));
            return {};
        }
    }

private:
    std::vector<ConfigEntry> entries_of(const std::filesystem::path& file) {
        std::error_code ignored;
        if (!files_.insert(std::filesystem::weakly_canonical(file, ignored)).second)
            throw InputError{"{} is included twice", file.string()};
        const std::string text = read_text_file(file);
        std::vector<ConfigEntry> entries;
        std::vector<int> odd_lines;
        int number = 0;
        for (const std::string_view whole_line : split_lines(text)) {
            ++number;
            const std::string_view line = trim(whole_line.substr(0, whole_line.find('#')));
            if (line.starts_with("@include")) {
                for (ConfigEntry& entry : read(file.parent_path() / included_name(line)))
                    entries.push_back(std::move(entry));
            } else if (auto entry =
                           katago_entry(line, fmt::format("{}:{}", file.string(), number))) {
                entries.push_back(std::move(*entry));
            } else if (!line.empty()) {
                odd_lines.push_back(number);
            }
        }
        if (odd_lines.size() > entries.size())
            throw InputError{"{} is no config of KataGo's", file.string()};
        for (const int odd : odd_lines)
            warn(
                fmt::format("Kosumi ignores {}:{}, which is not key = value.", file.string(), odd));
        return entries;
    }

    static std::filesystem::path included_name(std::string_view line) {
        line.remove_prefix(std::min(line.find_first_of(" \t="), line.size()));
        line.remove_prefix(std::min(line.find_first_not_of(" \t=\"'"), line.size()));
        return path_from_text(line.substr(0, line.find_last_not_of("\"'") + 1));
    }

    std::set<std::filesystem::path> files_;
};

bool take_rule_key(engine::Settings& settings, const ConfigEntry& entry) {
    const std::string key = lower_case(entry.key);
    std::optional<ParsedRules> parsed;
    if (key == "rules") parsed = parse_katago_rules(entry.value);
    for (const auto& [name, part] : rule_keys) {
        if (key == name) parsed = with_rule(settings.rules, part, entry.value);
    }
    if (!parsed) return false;
    settings.set("rules", exact_rules_text(parsed->rules));
    if (!parsed->warning.empty()) warn(parsed->warning);
    return true;
}

/// Returns the keys that mean nothing to Kosumi, apart from those that are in `named` already.
std::vector<std::string> take_entries(engine::Settings& settings, std::vector<ConfigEntry> entries,
                                      std::set<std::string>& named) {
    // What the other parts of the rules mean depends on the way of counting.
    std::stable_partition(entries.begin(), entries.end(), [](const ConfigEntry& entry) {
        return lower_case(entry.key) == "rules" || lower_case(entry.key) == "scoringrule";
    });
    std::vector<std::string> ignored;
    for (const ConfigEntry& entry : entries) {
        try {
            const bool is_taken = take_rule_key(settings, entry) ||
                                  engine::set_katago_key(settings, entry.key, entry.value);
            if (!is_taken && named.insert(entry.key).second) ignored.push_back(entry.key);
        } catch (const InputError& error) {
            throw InputError{"{}: {}", entry.place, error.what()};
        }
    }
    return ignored;
}

} // namespace

void take_katago_config(engine::Settings& settings, const std::vector<std::string>& files,
                        std::string_view overrides) {
    std::vector<ConfigEntry> changes;
    std::set<std::string> withdrawn;
    std::vector<std::string> odd_texts;
    for (const std::string_view text : split(overrides, ',')) {
        std::optional<ConfigEntry> entry = katago_entry(text, "-override-config");
        if (!entry) {
            if (!trim(text).empty()) odd_texts.emplace_back(trim(text));
        } else if (entry->value.empty()) {
            // This is how a key of the file is taken back.
            withdrawn.insert(entry->key);
        } else {
            changes.push_back(std::move(*entry));
        }
    }
    // KaTrain sends this one by itself, so its user could do nothing about a warning.
    std::set<std::string> named{"homeDataDir"};
    for (const std::string& file : files) {
        std::vector<ConfigEntry> entries = KatagoConfigReader{}.read(expand_home(file));
        std::erase_if(entries, [&](const auto& entry) { return withdrawn.contains(entry.key); });
        const std::vector<std::string> keys = take_entries(settings, std::move(entries), named);
        if (!keys.empty())
            warn(fmt::format("Kosumi ignores these keys of {}: {}", file, fmt::join(keys, ", ")));
    }
    for (const auto& texts : {take_entries(settings, changes, named), odd_texts}) {
        for (const std::string& text : texts)
            warn(fmt::format("Kosumi ignores {} in -override-config.", excerpt(text)));
    }
}

} // namespace kosumi::cli
