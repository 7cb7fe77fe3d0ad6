#include "kosumi/scoring/count.hpp"
#include "kosumi/scoring/reading.hpp"
#include "kosumi/scoring/seki.hpp"
#include "kosumi/scoring/status.hpp"
#include "kosumi/scoring/unproven.hpp"
#include "usage.hpp"

namespace kosumi::scoring {

void use_count_header() {
    gives<Sum>({.stones = any<int>(),
                .territory = any<int>(),
                .prisoners = any<int>(),
                .komi = any<double>(),
                .compensation = any<int>()});
    gives<double>(any<const Sum&>().total());
    gives<Count>({.sums = any<ByColor<Sum>>(),
                  .territory = any<ByColor<PointSet>>(),
                  .neutral = any<PointSet>()});
    gives<double>(any<const Count&>().black_margin());
    gives<Count>(count_game(any<const Game&>(), any<const Status&>()));
    gives<bool>(looks_finished(any<const Game&>(), any<const Status&>(), any<const Count&>()));
}

void use_reading_header() {
    has_values({Fate::safe, Fate::doomed, Fate::unknown});
    gives<Fate>(read_fate(any<const Board&>(), any<Point>(), any<int&>()));
}

void use_seki_header() {
    gives<PointSet>(find_seki(any<const Board&>(), any<const PointSet&>()));
}

void use_status_header() {
    gives<Status>(
        {.dead = any<PointSet>(), .seki = any<PointSet>(), .ownership = any<ByPoint<float>>()});
    has_values({Care::quick, Care::thorough});
    gives<Status>(judge_stones(any<const Board&>(), any<const Rules&>(),
                               any<const search::Evaluator&>(), any<Care>()));
    gives<Status>(
        judge_stones(any<const Board&>(), any<const Rules&>(), any<const search::Evaluator&>()));
}

void use_unproven_header() {
    gives<PointSet>(unproven_groups(any<const Board&>(), any<const PointSet&>()));
}

} // namespace kosumi::scoring
