#pragma once

#include "kosumi/gtp/protocol.hpp"
#include "kosumi/search/search.hpp"

/// The arguments and the output of the lz- and kata- analysis commands.
namespace kosumi::gtp {

enum class Dialect { leela, kata };

struct AnalysisOptions {
    Dialect dialect = Dialect::leela;
    Color color = Color::black;
    /// In seconds.
    double interval = 1;
    int min_moves = 0;
    int max_moves = max_board_area + 1;
    bool shows_ownership = false;
    bool shows_root = false;
    std::vector<search::Ban> bans{};
};

AnalysisOptions parse_analysis_options(const Args& args, Dialect dialect, const Game& game);

/// Empty while there is nothing to show, and otherwise ending in a newline.
std::string analysis_line(const search::Report& report, const AnalysisOptions& options,
                          BoardSize size);

/// How many of the first moves have enough visits for their figures to mean something.
std::size_t well_visited_moves(const search::Report& report);

} // namespace kosumi::gtp
