#include "kosumi/terminal/prompt.hpp"

#include "kosumi/support/console.hpp"
#include "kosumi/support/line_editor.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace kosumi::terminal {

std::string Prompt::ask_verbatim(std::string_view question) {
    const std::optional<std::string> line = ask_line(question, input_);
    if (!line || !is_terminal(standard_input)) print_text("\n");
    if (!line) throw Quit{};
    const std::string word = lower_case(trim(*line));
    if (word == "quit" || word == "q" || word == "exit") throw Quit{};
    return std::string{trim(*line)};
}

std::string Prompt::ask(std::string_view question) {
    return lower_case(ask_verbatim(question));
}

std::string Prompt::choose(std::string_view question, const std::vector<std::string>& choices,
                           const std::string& usual) {
    while (true) {
        const std::string answer =
            ask(fmt::format("{} ({}) [{}]: ", question, fmt::join(choices, ", "), usual));
        if (answer.empty()) return usual;
        const auto fits = [&](const std::string& choice) { return choice.starts_with(answer); };
        if (std::count_if(choices.begin(), choices.end(), fits) == 1) {
            return *std::find_if(choices.begin(), choices.end(), fits);
        }
        print_line("Please type one of the choices, press Enter for {}, or type quit.", usual);
    }
}

bool Prompt::confirm(std::string_view question, bool usual) {
    return choose(question, {"yes", "no"}, usual ? "yes" : "no") == "yes";
}

void Prompt::pause() {
    if (is_interactive()) ask("Press Enter to go on. ");
}

void print_wrapped(std::string_view text, std::string_view indent) {
    constexpr std::size_t columns = 80;
    const std::size_t width = columns - indent.size();
    for (std::string_view line : split_lines(text)) {
        while (line.size() > width && line.rfind(' ', width) != std::string_view::npos) {
            const std::size_t blank = line.rfind(' ', width);
            print_line("{}{}", indent, line.substr(0, blank));
            line.remove_prefix(blank + 1);
        }
        print_line("{}{}", indent, line);
    }
}

} // namespace kosumi::terminal
