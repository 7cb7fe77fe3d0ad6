#include "manner.hpp"

#include "kosumi/play/ranks.hpp"

#include <array>
#include <cmath>
#include <span>

namespace kosumi::play {
namespace {

struct Calibration {
    int rank = 0;
    Manner manner;
};

// Moves drawn straight from the model are worse than those of the people that it learnt from, since
// it cannot read what they could. These rows make up for that. docs/ranks.md says what they were
// fitted to.
constexpr std::array on_9x9{
    Calibration{kyu(25), {kyu(23), 1, 1, 0, 0, 0.5}},
    Calibration{kyu(20), {kyu(20), 1, 1, 0, 0, 0}},
    Calibration{kyu(15), {kyu(15), 0.9, 1, 0, 0, 0}},
    Calibration{kyu(10), {kyu(10), 0.88, 3, 2, 0.03, 0}},
    Calibration{kyu(5), {kyu(5), 0.62, 3, 2, 0.085, 0}},
    Calibration{kyu(1), {dan(3), 0.52, 3, 2, 0.16, 0}},
    Calibration{dan(5), {dan(6), 0.52, 6, 5, 0.7, 0}},
};
constexpr std::array on_19x19{
    Calibration{kyu(25), {kyu(25), 1.03, 1, 0, 0, 0}},
    Calibration{kyu(20), {kyu(20), 0.98, 1, 0, 0, 0}},
    Calibration{kyu(15), {kyu(15), 0.9, 1, 0, 0, 0}},
    Calibration{kyu(10), {kyu(10), 0.85, 3, 2, 0.015, 0}},
    Calibration{kyu(5), {kyu(5), 0.85, 3, 2, 0.06, 0}},
    Calibration{dan(1), {dan(1), 0.8, 3, 2, 0.15, 0}},
    Calibration{dan(5), {dan(7), 0.5, 6, 7, 1.2, 0}},
};

Manner blend(const Manner& from, const Manner& to, double share) {
    const auto between = [&](double start, double end) { return start + share * (end - start); };
    // Rounded up, so that the least care has something to work with.
    const auto whole = [&](int start, int end) {
        return static_cast<int>(std::ceil(between(start, end)));
    };
    return {.model_rank = between(from.model_rank, to.model_rank),
            .temperature = between(from.temperature, to.temperature),
            .candidates = whole(from.candidates, to.candidates),
            .depth = whole(from.depth, to.depth),
            .care = between(from.care, to.care),
            .novice_share = between(from.novice_share, to.novice_share)};
}

Manner interpolate(std::span<const Calibration> rows, double rank) {
    while (rows.size() > 2 && rank > rows[1].rank) rows = rows.subspan(1);
    const double share = (rank - rows[0].rank) / (rows[1].rank - rows[0].rank);
    return blend(rows[0].manner, rows[1].manner, std::clamp(share, 0.0, 1.0));
}

} // namespace

Manner manner_of(double rank, BoardSize size) {
    return blend(interpolate(on_9x9, rank), interpolate(on_19x19, rank),
                 std::max(size.mean_side() - 9, 0) / 10.0);
}

} // namespace kosumi::play
