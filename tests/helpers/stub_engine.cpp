// A GTP program with the fault that its argument names, for the tests of matches.
#include "kosumi/support/console.hpp"
#include "kosumi/support/line_reader.hpp"

#include <vector>

namespace kosumi {
namespace {

using Arguments = std::vector<std::string_view>;

constexpr int failure_status = 3;

/// The arguments are the beginnings of the commands at which it ends, and of those at which it
/// hangs.
int pass_and_tell(const Arguments& faults) {
    LineReader input{standard_input};
    while (const std::optional<LineReader::Line> line = input.take()) {
        write_all(standard_error, "heard " + line->text + '\n');
        if (!faults.empty() && line->text.starts_with(faults[0])) return failure_status;
        if (faults.size() < 2 || !line->text.starts_with(faults[1])) print_text("= pass\n\n");
    }
    return 0;
}

int run_stub(std::string_view fault, const Arguments& rest) {
    if (fault == "passes") return pass_and_tell(rest);
    if (fault == "repeats-its-arguments") {
        for (const std::string_view argument : rest) print_line("<{}>", argument);
    }
    if (fault == "names-its-folder")
        print_line("{}", std::filesystem::current_path().filename().string());
    if (fault == "floods-and-fails") {
        write_all(standard_error, std::string(10 << 20, '.') + "\nlast words\n");
        return failure_status;
    }
    if (fault == "ends-at-once") return 0;
    if (fault == "never-moves") print_text("Welcome\n");
    LineReader input{standard_input};
    while (const std::optional<LineReader::Line> line = input.take()) {
        const bool is_asked_to_move = line->text.starts_with("genmove");
        if (fault == "ends-after-a-game") print_text("= resign\n\n");
        if (fault == "ends-after-a-game" && is_asked_to_move) break;
        if (fault == "never-moves" && !is_asked_to_move) print_text("=\r\n\r\n");
    }
    return 0;
}

} // namespace
} // namespace kosumi

int main(int count, char** arguments) {
    return kosumi::run_program("stub-engine", [&] {
        if (count < 2) return kosumi::run_stub("", {});
        return kosumi::run_stub(arguments[1], {arguments + 2, arguments + count});
    });
}
