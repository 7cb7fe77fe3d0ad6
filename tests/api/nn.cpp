#include "kosumi/nn/clusters.hpp"
#include "kosumi/nn/conv_job.hpp"
#include "kosumi/nn/features.hpp"
#include "kosumi/nn/group_features.hpp"
#include "kosumi/nn/inference.hpp"
#include "kosumi/nn/kernels.hpp"
#include "kosumi/nn/network.hpp"
#include "usage.hpp"

namespace kosumi::nn {

void use_clusters_header() {
    gives<Link>({.member = any<Point>(), .leader = any<Point>()});
    gives<int>(gathered_channels);
    gives<std::array<std::vector<Link>, 2>>(any<Clusters>());
    gives<Clusters>(find_clusters(any<const Board&>()));
}

void use_conv_job_header() {
    gives<int>(narrow_run);
    gives<ConvJob>({.size = any<int>(),
                    .width = any<int>(),
                    .inputs = any<int>(),
                    .outputs = any<int>(),
                    .input = any<const std::uint8_t*>(),
                    .weights = any<const std::int8_t*>(),
                    .has_narrow_runs = any<bool>(),
                    .scale = any<const float*>(),
                    .bias = any<const float*>(),
                    .gain = any<const float*>(),
                    .values = any<float*>(),
                    .accumulates = any<bool>(),
                    .activations = any<std::uint8_t*>()});
    gives<Kernel>({.name = any<const char*>(),
                   .convolve = any<void (*)(const ConvJob&)>(),
                   .run_at_peak = any<double (*)(int)>()});
}

void use_features_header() {
    gives<int>(input_planes);
    gives<int>(input_unit);
    gives<Features>({.planes = any<ByPoint<std::array<std::uint8_t, input_planes>>>(),
                     .komi = any<float>(),
                     .lead_offset = any<float>(),
                     .lost_stones = any<PointSet>()});
    gives<Features>(extract_features(any<const Position&>()));
}

void use_group_features_header() {
    gives<int>(group_planes);
    gives<int>(group_size_plane);
    gives<int>(lack_of_eyes_plane);
    gives<ByPoint<std::array<std::uint8_t, group_planes>>>(any<GroupPlanes>());
    gives<GroupPlanes>(describe_groups(any<const Position&>(), any<const PointSet&>()));
}

void use_inference_header() {
    gives<Evaluation>(evaluate(any<const Network&>(), any<const Kernel&>(), any<const Position&>(),
                               any<Symmetry>()));
    gives<Evaluation>(
        evaluate(any<const Network&>(), any<const Kernel&>(), any<const Position&>()));
    gives<double>(run_convolutions(any<const Network&>(), any<const Kernel&>(), any<int>()));
}

void use_kernels_header() {
    gives<std::vector<Kernel>>(available_kernels());
    gives<Kernel>(select_kernel(any<std::string_view>()));
}

void use_network_header() {
    gives<int>(max_channels);
    gives<int>(pooled_statistics);
    gives<int>(global_inputs);
    gives<Conv>({.width = any<int>(),
                 .inputs = any<int>(),
                 .outputs = any<int>(),
                 .weights = any<AlignedVector<std::int8_t>>(),
                 .has_narrow_runs = any<bool>(),
                 .scale = any<AlignedVector<float>>(),
                 .bias = any<AlignedVector<float>>(),
                 .gain = any<AlignedVector<float>>()});
    gives<Dense>({.weights = any<std::vector<float>>(), .bias = any<std::vector<float>>()});
    gives<Block>({.pooling = any<std::optional<Dense>>(),
                  .first = any<Conv>(),
                  .second = any<Conv>(),
                  .gathers = any<bool>()});
    gives<Network>({.channels = any<int>(),
                    .checksum = any<std::uint32_t>(),
                    .stem = any<Conv>(),
                    .stem_globals = any<Dense>(),
                    .stem_groups = any<std::optional<Conv>>(),
                    .blocks = any<std::vector<Block>>(),
                    .head = any<Conv>(),
                    .points = any<Conv>(),
                    .value_hidden = any<Dense>(),
                    .value_out = any<Dense>()});
    gives<Network>(parse_network(any<std::string_view>()));
    gives<Network>(load_network(any<const std::filesystem::path&>()));
    gives<const Network&>(embedded_network());
    gives<float*>(any<AlignedVector<float>&>().data());
}

} // namespace kosumi::nn
