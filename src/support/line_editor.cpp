#include "kosumi/support/line_editor.hpp"

#include "kosumi/support/console.hpp"

// The Windows console edits lines by itself.
#ifdef KOSUMI_HAS_LIBEDIT
#include <histedit.h>

#include <clocale>
#endif

namespace kosumi {

#ifdef KOSUMI_HAS_LIBEDIT
namespace {

class LineEditor {
public:
    LineEditor() {
        // Only for the letters that can be typed. Numbers stay in the C locale.
        std::setlocale(LC_CTYPE, "");
        editor_ = el_init("kosumi", stdin, stdout, stderr);
        history(history_, &event_, H_SETSIZE, 200);
        history(history_, &event_, H_SETUNIQUE, 1);
        el_set(editor_, EL_EDITOR, "emacs");
        el_set(editor_, EL_HIST, history, history_);
        el_set(editor_, EL_PROMPT, current_prompt);
        // Puts the terminal back in order on Ctrl-C and Ctrl-Z.
        el_set(editor_, EL_SIGNAL, 1);
    }
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor() {
        el_end(editor_);
        history_end(history_);
    }

    std::optional<std::string> ask(std::string_view prompt) {
        // The editor redraws its prompt, which therefore has to be one line.
        const std::size_t last_line = prompt.rfind('\n') + 1;
        print_text(prompt.substr(0, last_line));
        prompt_ = prompt.substr(last_line);
        int length = 0;
        const char* const typed = el_gets(editor_, &length);
        std::fflush(stdout);
        if (typed == nullptr || length <= 0) return std::nullopt;
        std::string line = typed;
        if (line.ends_with('\n')) line.pop_back();
        if (!line.empty()) history(history_, &event_, H_ENTER, line.c_str());
        return line;
    }

private:
    static char* current_prompt(EditLine* /*editor*/) { return prompt_.data(); }

    static inline std::string prompt_;
    EditLine* editor_ = nullptr;
    History* history_ = history_init();
    HistEvent event_{};
};

} // namespace
#endif

std::optional<std::string> ask_line(std::string_view prompt, LineReader& input) {
#ifdef KOSUMI_HAS_LIBEDIT
    if (is_terminal(standard_input) && is_terminal(standard_output)) {
        static LineEditor editor;
        return editor.ask(prompt);
    }
#endif
    print_text(prompt);
    const std::optional<LineReader::Line> line = input.take();
    return line ? std::optional{line->text} : std::nullopt;
}

} // namespace kosumi
