#pragma once

#include "kosumi/board/board.hpp"
#include "kosumi/search/report.hpp"

namespace kosumi::search {

/// The report as a person is to see it. Where a big group is unsettled, Kosumi's own networks stay
/// in doubt of the winner at leads that decide the game. So each win rate is made at least as
/// decided as its lead is on a board this full. An expert's report is left as it is, and play
/// always goes by the search's own figures.
Report as_shown(Report report, const Board& board);

} // namespace kosumi::search
