#pragma once

#include "model.hpp"
#include "tokens.hpp"

namespace kosumi::katago {

/// Weights as the file has them, without padding.
struct FileWeights {
    long width = 1;
    long inputs = 0;
    long outputs = 0;
    /// [row][column][input][output]
    std::vector<float> values{};
};

/// Pads the parts, which have the same inputs, and puts their outputs side by side.
FloatWeights joined(std::initializer_list<const FileWeights*> parts);
inline FloatWeights padded(const FileWeights& weights) {
    return joined({&weights});
}

/// Leaves its input as it is.
Norm neutral_norm(long channels);

/// Reads single layers, and checks that each fits the one before it.
class LayerReader {
public:
    static constexpr long most_channels = 4096;
    static constexpr std::int64_t most_parameters = 500'000'000;
    /// For a count of outputs that the file may choose.
    static constexpr long any = 0;

    /// The description must have its version. Its parameters and products are counted up.
    LayerReader(Tokens& tokens, Description& description)
        : tokens_{tokens}, description_{description} {}

    FileWeights conv(long inputs, long outputs, long widest);
    FileWeights matrix(long inputs, long outputs);
    std::vector<float> floats(long count);
    /// A matrix, a bias and, if `is_activated`, an activation.
    Dense dense(long inputs, long outputs, bool is_activated);
    /// With the activation that follows it.
    Norm batch_norm(long channels);
    /// The trunk's last norm in some transformers, with its activation.
    Norm final_rms_norm(long channels);
    /// The one at the start of a transformer's block.
    Norm rms_norm(long channels);

    Layer rounded(Norm norm, const FloatWeights& weights,
                  kernels::Grain grain = kernels::Grain::fine);
    void make_precise(Layer& layer);

private:
    long channel_count(std::string_view what, long expected);
    void read_weights(FileWeights& weights);
    void read_into(Floats& table, long count);
    Activation activation();

    Tokens& tokens_;
    Description& description_;
    /// Padding counts here too, so that this bounds the memory.
    std::int64_t room_used_ = 0;
};

} // namespace kosumi::katago
