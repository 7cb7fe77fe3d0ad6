#include "kosumi/search/params.hpp"

#include "kosumi/nn/evaluator.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace kosumi::search {
namespace {

struct Tunable {
    std::string_view name;
    double SearchParams::*member;
    double lowest;
    double highest;
};

constexpr std::string_view transpositions_name = "shares-transpositions";
constexpr std::array tunables{
    Tunable{"lead-weight", &SearchParams::lead_weight, 0, 10},
    Tunable{"lead-scale", &SearchParams::lead_scale, 0.01, 100},
    Tunable{"exploration", &SearchParams::exploration, 0.01, 100},
    Tunable{"exploration-growth", &SearchParams::exploration_growth, 0, 100},
    Tunable{"growth-visits", &SearchParams::growth_visits, 1, 1e9},
    Tunable{"least-stakes", &SearchParams::least_stakes, 0.01, 1},
    Tunable{"variance-share", &SearchParams::variance_share, 0, 1},
    Tunable{"usual-deviation", &SearchParams::usual_deviation, 0.01, 2},
    Tunable{"usual-deviation-visits", &SearchParams::usual_deviation_visits, 0.01, 1000},
    Tunable{"policy-temperature", &SearchParams::policy_temperature, 0.3, 10},
    Tunable{"root-policy-temperature", &SearchParams::root_policy_temperature, 0.3, 10},
    Tunable{"policy-optimism", &SearchParams::policy_optimism, 0, 1},
    Tunable{"first-play-penalty", &SearchParams::first_play_penalty, 0, 2},
    Tunable{"root-first-play-penalty", &SearchParams::root_first_play_penalty, 0, 2},
    Tunable{"pending-penalty", &SearchParams::pending_penalty, 0, 10},
    Tunable{"certainty-weighting", &SearchParams::certainty_weighting, 0, 2},
    Tunable{"error-weighting", &SearchParams::error_weighting, 0, 2},
    Tunable{"lopsided-lead", &SearchParams::lopsided_lead, 0, 1e9},
    Tunable{"decided-lead-weight", &SearchParams::decided_lead_weight, 0, 10},
    Tunable{"dead-ladder-share", &SearchParams::dead_ladder_share, 0, 1},
    Tunable{"stray-points", &SearchParams::stray_points, 0.1, 1e9},
    Tunable{"standard-errors", &SearchParams::standard_errors, 0, 100},
    Tunable{"assumed-variance", &SearchParams::assumed_variance, 0, 1},
    Tunable{"least-rival-share", &SearchParams::least_rival_share, 0, 1},
    Tunable{"prior-trust", &SearchParams::prior_trust, 0, 1},
    Tunable{"clear-margin", &SearchParams::clear_margin, 0, 10},
    Tunable{"clear-margin-factor", &SearchParams::clear_margin_factor, 1, 100},
};

void set_parameter(SearchParams& params, std::string_view name, std::string_view value) {
    if (name == transpositions_name) {
        params.shares_transpositions = switch_value(name, value);
        return;
    }
    std::string names;
    for (const Tunable& tunable : tunables) {
        if (tunable.name == name) {
            params.*tunable.member = number_in_range(name, value, tunable.lowest, tunable.highest);
            return;
        }
        (names += tunable.name) += ", ";
    }
    throw InputError{"search has no parameter {}; there are {}{}", excerpt(name), names,
                     transpositions_name};
}

} // namespace

SearchParams SearchParams::unaided() const {
    SearchParams params = *this;
    params.lopsided_lead = std::numeric_limits<double>::infinity();
    params.decided_lead_weight = 0;
    params.dead_ladder_share = 1;
    return params;
}

SearchParams SearchParams::suited_to(const nn::Evaluator& evaluator) const {
    return evaluator.is_small() ? *this : unaided();
}

void SearchParams::change(std::string_view changes) {
    SearchParams changed = *this;
    for (const std::string_view change : split(changes, ',')) {
        if (trim(change).empty()) continue;
        const std::vector<std::string_view> parts = split(change, '=');
        if (parts.size() != 2)
            throw InputError{"search takes NAME=VALUE, with commas between, not {}",
                             excerpt(change)};
        std::string name = lower_case(trim(parts[0]));
        // The names may also be written as they are in the source.
        std::replace(name.begin(), name.end(), '_', '-');
        set_parameter(changed, name, trim(parts[1]));
    }
    *this = changed;
}

} // namespace kosumi::search
