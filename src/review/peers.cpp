#include "peers.hpp"

#include "kosumi/support/text.hpp"

namespace kosumi::embedded {
std::string_view peers();
} // namespace kosumi::embedded

namespace kosumi::review {
namespace {

/// One row of peers.tsv, which `measure-study peers` writes.
struct PeerBand {
    int side = 0;
    double rank = 0;
    std::vector<Estimate> costs{};
};

std::vector<PeerBand> read_peer_bands() {
    constexpr std::size_t first_cost = 4;
    std::vector<PeerBand> bands;
    for (const std::string_view line : split_lines(embedded::peers())) {
        const std::vector<std::string_view> fields = split_words(line);
        if (fields.empty() || !parse_number(fields.front())) continue;
        const auto field = [&](std::size_t at) { return parse_number(fields.at(at)).value(); };
        PeerBand& band = bands.emplace_back(PeerBand{static_cast<int>(field(0)), field(1)});
        // The table has the points in 100 moves.
        for (std::size_t at = first_cost; at < fields.size(); at += 2)
            band.costs.push_back({field(at) / 100, field(at + 1) / 100});
    }
    return bands;
}

Estimate blend(const Estimate& low, const Estimate& high, double share_of_high) {
    const double share = std::clamp(share_of_high, 0.0, 1.0);
    return {low.mean + share * (high.mean - low.mean),
            low.error + share * (high.error - low.error)};
}

Estimate peers_cost_on(int side, Weakness kind, double rank) {
    static const std::vector<PeerBand> bands = read_peer_bands();
    Estimate cost;
    std::optional<double> rank_below;
    // The bands of one size run from the weakest to the strongest.
    for (const PeerBand& band : bands) {
        if (band.side != side) continue;
        cost = blend(cost, band.costs.at(static_cast<std::size_t>(kind)),
                     rank_below ? (rank - *rank_below) / (band.rank - *rank_below) : 1);
        rank_below = band.rank;
    }
    return cost;
}

} // namespace

Estimate peers_cost_per_move(Weakness kind, BoardSize size, double rank) {
    return blend(peers_cost_on(9, kind, rank), peers_cost_on(19, kind, rank),
                 (size.mean_side() - 9) / 10.0);
}

} // namespace kosumi::review
