#pragma once

#include "kosumi/engine/analysis.hpp"
#include "kosumi/gtp/protocol.hpp"

/// The arguments and the output of the lz- and kata- analysis commands.
namespace kosumi::gtp {

enum class Dialect { leela, kata };

/// How a result is printed.
struct LineFormat {
    Dialect dialect = Dialect::leela;
    bool shows_root = false;
    /// KataGo has two names for the visits along a line, each with a switch of its own.
    bool shows_line_visits = false;
    bool shows_edge_visits = false;
};

struct AnalysisArguments {
    Color color = Color::black;
    engine::AnalysisRequest request{};
    LineFormat format{};
};

AnalysisArguments parse_analysis_arguments(const Args& args, Dialect dialect, const Game& game,
                                           const engine::Preferences& preferences);

/// Empty while there is nothing to show, and otherwise ending in a newline.
std::string analysis_line(const engine::AnalysisResult& result, const LineFormat& format);

} // namespace kosumi::gtp
