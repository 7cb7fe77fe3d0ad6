#pragma once

#include "kosumi/explain/coaching.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/search/report.hpp"

/// Drawings in GoGui's gfx language.
namespace kosumi::gtp {

std::string ownership_graphics(const search::Report& report, const Board& board);
std::string best_moves_graphics(const search::Report& report);
/// Moves by both colours in turn.
std::string variation_graphics(Color first, std::span<const Move> line);
std::string main_line_graphics(const search::Report& report);
std::string score_graphics(const scoring::Verdict& verdict);
std::string coaching_graphics(const explain::Coaching& coaching);
/// For standard error, while a search runs.
std::string live_graphics(const search::Report& report);

} // namespace kosumi::gtp
