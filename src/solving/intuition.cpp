#include "intuition.hpp"

#include "kosumi/kernels/kernels.hpp"
#include "kosumi/nn/inference.hpp"

namespace kosumi::embedded {
std::string_view problem_model();
} // namespace kosumi::embedded

namespace kosumi::solving {

ByPoint<float> guess_answer(Position position, const PointSet& choices) {
    static const nn::Network model = nn::parse_network(embedded::problem_model());
    static const kernels::Kernel kernel = kernels::select_kernel("auto");
    constexpr float least_probability = 1e-20F;
    // The model was trained without komi, and only to tell the choices apart.
    position.komi = 0;
    ByPoint<float> chances{};
    for (int turn = 0; turn < Symmetry::count; ++turn) {
        const ByPoint<float> policy = nn::evaluate(model, kernel, position, Symmetry{turn}).policy;
        float total = 0;
        for (const Point point : choices) total += policy[point] + least_probability;
        for (const Point point : choices)
            chances[point] += (policy[point] + least_probability) / total / Symmetry::count;
    }
    return chances;
}

} // namespace kosumi::solving
