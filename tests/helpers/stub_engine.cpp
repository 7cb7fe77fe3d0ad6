// A GTP program with the fault that its argument names, for the tests of matches.
#include "kosumi/support/console.hpp"
#include "kosumi/support/line_reader.hpp"

int main(int count, char** arguments) {
    using namespace kosumi;
    return run_program("stub-engine", [&] {
        const std::string_view fault = count > 1 ? arguments[1] : "";
        if (fault == "repeats-its-arguments") {
            for (int i = 2; i < count; ++i) print_line("<{}>", arguments[i]);
        }
        if (fault == "names-its-folder")
            print_line("{}", std::filesystem::current_path().filename().string());
        if (fault == "floods-and-fails") {
            write_all(standard_error, std::string(10 << 20, '.') + "\nlast words\n");
            return 3;
        }
        if (fault == "ends-at-once") return 0;
        if (fault == "never-moves") print_text("Welcome\n");
        LineReader input{standard_input};
        while (const std::optional<LineReader::Line> line = input.take()) {
            const bool is_asked_to_move = line->text.starts_with("genmove");
            if (fault == "ends-after-a-game") print_text("= resign\n\n");
            if (fault == "ends-after-a-game" && is_asked_to_move) break;
            if (fault == "never-moves" && !is_asked_to_move) print_text("=\r\n\r\n");
            if (fault == "passes") {
                const std::string& text = line->text;
                write_all(standard_error, "heard " + text + '\n');
                // The further arguments are the beginnings of commands at which it ends or hangs.
                if (count > 2 && text.starts_with(arguments[2])) return 3;
                if (count > 3 && text.starts_with(arguments[3])) continue;
                print_text("= pass\n\n");
            }
        }
        return 0;
    });
}
