#include "prompt.hpp"

#include "kosumi/support/console.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace kosumi::cli {

std::string Prompt::ask(std::string_view question) {
    print_text(question);
    const std::optional<LineReader::Line> line = input_.take();
    if (!line || !is_terminal(standard_input)) print_text("\n");
    if (!line) throw Quit{};
    std::string answer = lower_case(trim(line->text));
    if (answer == "quit" || answer == "q" || answer == "exit") throw Quit{};
    return answer;
}

std::string Prompt::choose(std::string_view question, const std::vector<std::string>& choices,
                           const std::string& usual) {
    while (true) {
        std::string answer =
            ask(fmt::format("{} ({}) [{}]: ", question, fmt::join(choices, ", "), usual));
        if (answer.empty()) return usual;
        // "13x13" is a natural way to give a size.
        if (const auto sides = split(answer, 'x'); sides.size() == 2 && sides[0] == sides[1]) {
            answer.resize(sides[0].size());
        }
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

} // namespace kosumi::cli
