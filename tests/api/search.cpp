#include "kosumi/search/search.hpp"
#include "kosumi/search/evaluator.hpp"
#include "kosumi/search/report.hpp"
#include "usage.hpp"

namespace kosumi::search {

void use_evaluator_header() {
    gives<Evaluation>(any<const Evaluator&>().evaluate(any<const Position&>(), any<Symmetry>()));
    gives<Evaluation>(
        any<const Evaluator&>().average(any<const Position&>(), any<int>(), any<int>()));
    gives<Evaluation>(any<const Evaluator&>().average(any<const Position&>()));
    count_if_clear(any<const Position&>(), any<const Rules&>(), any<Evaluation&>());
}

void use_report_header() {
    gives<MoveReport>({.move = any<Move>(),
                       .visits = any<std::int64_t>(),
                       .prior = any<double>(),
                       .win_rate = any<double>(),
                       .lead = any<double>(),
                       .lead_deviation = any<double>(),
                       .utility = any<double>(),
                       .uncertainty = any<double>(),
                       .line = any<std::vector<Move>>()});
    gives<Report>({.color = any<Color>(),
                   .visits = any<std::int64_t>(),
                   .win_rate = any<double>(),
                   .lead = any<double>(),
                   .moves = any<std::vector<MoveReport>>(),
                   .ownership = any<ByPoint<float>>()});
}

void use_search_header() {
    gives<Ban>({.color = any<Color>(), .moves = any<PointSet>(), .depth = any<int>()});
    gives<Ban>(Ban::of_pass(any<Color>()));
    gives<Ban>(Ban::of_all_but(any<Color>(), any<const PointSet&>(), any<int>()));
    gives<Ban>(Ban::of_all_but(any<Color>(), any<const PointSet&>()));
    gives<bool>(any<const Ban&>() == any<Ban>());
    gives<std::function<bool(const Search&)>>(any<Monitor>());
    gives<Request>({.playouts = any<std::int64_t>(),
                    .seconds = any<double>(),
                    .threads = any<int>(),
                    .stops_early = any<bool>(),
                    .bans = any<std::vector<Ban>>(),
                    .monitor = any<Monitor>()});
    gives<std::int64_t>(Request::unlimited);
    gives<const Search&>(Search{any<const Evaluator&>(), any<std::size_t>(), any<std::uint64_t>()});
    gives<Report>(any<Search&>().run(any<const Game&>(), any<Color>(), any<const Request&>()));
    gives<Report>(any<const Search&>().report());
    any<Search&>().forget_tree();
}

} // namespace kosumi::search
