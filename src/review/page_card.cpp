#include "page_card.hpp"

#include "kosumi/board/notation.hpp"
#include "page_data.hpp"

#include <fmt/format.h>

namespace kosumi::embedded {
std::string_view page_rules();
std::string_view page_board();
std::string_view page_card();
} // namespace kosumi::embedded

namespace kosumi::review {

std::string card_board_html(const Mistake& mistake, BoardSize size) {
    return fmt::format(R"(<div class="board"></div>
<div class="buttons">
<button class="played" data-line="{}">Played: {}</button>
<button class="better" data-line="{}">Better: {}</button>
<button class="back" aria-label="Back">&lsaquo;</button>
<button class="next" aria-label="Forward">&rsaquo;</button>
</div>
<p class="status" aria-live="polite"></p>
)",
                       cells_json(mistake.played_line, size), to_string(mistake.played.move),
                       cells_json(mistake.better_line, size),
                       to_string(mistake.better_line.front()));
}

std::string card_script() {
    return fmt::format("{}{}{}", embedded::page_rules(), embedded::page_board(),
                       embedded::page_card());
}

} // namespace kosumi::review
