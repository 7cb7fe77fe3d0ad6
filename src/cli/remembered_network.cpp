#include "remembered_network.hpp"

#include "kosumi/play/networks.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::cli {
namespace {

std::filesystem::path note_of(const engine::Settings& settings) {
    return settings.data_folder / "expert-network.txt";
}

} // namespace

void warn(const std::string& text) {
    write_all(standard_error, printable(text) + '\n');
}

std::filesystem::path remembered_network(const engine::Settings& settings) {
    std::error_code ignored;
    if (settings.data_folder.empty() || !std::filesystem::exists(note_of(settings), ignored))
        return {};
    const std::string text = read_text_file(note_of(settings));
    std::string_view name = trim(text);
    // Windows puts a copied path in quotation marks.
    if (name.size() > 1 && name.starts_with('"') && name.ends_with('"'))
        name = name.substr(1, name.size() - 2);
    return name.empty() ? std::filesystem::path{} : settings.data_folder / expand_home(name);
}

void remember_network(const engine::Settings& settings, const std::filesystem::path& file) {
    if (settings.data_folder.empty()) throw InputError{"there is no home folder; give --data-dir"};
    const std::string name = file.empty() ? "" : std::filesystem::absolute(file).string();
    if (trim(name) != name || printable(name) != name)
        throw InputError{"{} cannot be remembered; give it a plainer name", excerpt(name)};
    std::error_code ignored;
    std::filesystem::create_directories(settings.data_folder, ignored);
    write_file_atomically(note_of(settings), name + '\n');
}

void recall_network(engine::Settings& settings) {
    if (settings.is_network_given || settings.seed) return;
    try {
        settings.remembered_network = remembered_network(settings);
    } catch (const InputError& error) {
        warn(fmt::format("Kosumi goes on with its embedded network: {}", error.what()));
    }
}

void take_model(engine::Settings& settings, std::string_view option, std::string_view file) {
    const std::filesystem::path path = expand_home(file);
    if (play::is_expert_file(path) || nn::looks_like_network(path)) {
        settings.network_file = path;
        settings.is_network_given = true;
    } else {
        std::error_code ignored;
        warn(fmt::format("{} {} {}, so Kosumi uses its embedded network or the remembered one.",
                         option, excerpt(file),
                         std::filesystem::exists(path, ignored)
                             ? "is no network of KataGo's or Kosumi's"
                             : "does not exist"));
    }
}

} // namespace kosumi::cli
