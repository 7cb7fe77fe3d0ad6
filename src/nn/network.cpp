#include "kosumi/nn/network.hpp"

#include "kosumi/nn/features.hpp"
#include "kosumi/nn/group_features.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"

#include <boost/crc.hpp>

#include <bit>
#include <cmath>

namespace kosumi::embedded {
std::string_view network();
std::string_view network_9x9();
} // namespace kosumi::embedded

namespace kosumi::nn {
namespace {

using kernels::seven_bits;
using kernels::six_bits;

constexpr std::string_view magic = "KOSUMINN";
constexpr std::uint32_t newest_format = 6;
constexpr std::uint32_t first_format_with_groups = 3;
constexpr std::uint32_t rank_model_format = 4;
constexpr std::uint32_t first_format_with_bottlenecks = 5;
constexpr std::uint32_t first_format_with_a_size = 6;
/// Far above any trained value, and low enough that no sum in the network can overflow a float.
constexpr float largest_parameter = 1e9F;

static_assert(max_board_size <= kernels::most_paired_size &&
              max_channels <= kernels::most_paired_inputs);

enum BlockKind : int { plain_block, pooling_block, gathering_block };

class NetworkReader {
public:
    explicit NetworkReader(std::string_view bytes) : rest_{bytes} {}

    std::string_view rest() const { return rest_; }

    std::uint32_t word() {
        std::uint32_t value = 0;
        for (const char byte : take(4)) {
            value = value >> 8 | std::uint32_t{static_cast<std::uint8_t>(byte)} << 24;
        }
        return value;
    }

    int count(std::string_view what, std::uint32_t lowest, std::uint32_t highest) {
        const std::uint32_t value = word();
        if (value < lowest || value > highest) {
            throw InputError{"unsupported network: {} is {}", what, value};
        }
        return static_cast<int>(value);
    }

    int channel_count(std::string_view what) {
        const int channels = count(what, 16, max_channels);
        if (channels % 16 != 0) throw InputError{"unsupported network: {} is {}", what, channels};
        return channels;
    }

    Dense dense(int inputs, int outputs) {
        return {.weights = floats(inputs * outputs), .bias = floats(outputs)};
    }

    Conv conv(int width, int inputs, int outputs, int largest_input = seven_bits,
              int largest_activation = seven_bits) {
        const std::string_view bytes =
            take(static_cast<std::size_t>(width * width) * inputs * outputs);
        const std::span filters{reinterpret_cast<const std::int8_t*>(bytes.data()), bytes.size()};
        Conv conv = kernels::arranged_conv(width, inputs, filters, largest_input);
        conv.largest_activation = largest_activation;
        for (AlignedVector<float>* const table : {&conv.scale, &conv.bias, &conv.gain}) {
            const std::vector<float> values = floats(outputs);
            table->assign(values.begin(), values.end());
            table->resize(conv.outputs);
        }
        return conv;
    }

private:
    std::string_view take(std::size_t count) {
        if (rest_.size() < count) throw InputError{"damaged network: the file is cut short"};
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::vector<float> floats(int count) {
        std::vector<float> values(count);
        for (float& value : values) {
            value = std::bit_cast<float>(word());
            if (!std::isfinite(value) || std::abs(value) > largest_parameter) {
                throw InputError{"damaged network: a weight is out of range"};
            }
        }
        return values;
    }

    std::string_view rest_;
};

std::uint32_t read_version(NetworkReader& reader) {
    const std::uint32_t version = reader.word();
    if (version < 1 || version > newest_format) {
        throw InputError{"the network has format {}, and this Kosumi reads formats 1 to {}",
                         version, newest_format};
    }
    return version;
}

std::uint32_t verified_checksum(NetworkReader& reader) {
    const std::uint32_t length = reader.word();
    const std::uint32_t checksum = reader.word();
    if (reader.rest().size() != length) {
        throw InputError{"damaged network: {} bytes of weights instead of {}", reader.rest().size(),
                         length};
    }
    boost::crc_32_type crc;
    crc.process_bytes(reader.rest().data(), length);
    if (crc.checksum() != checksum) throw InputError{"damaged network: wrong checksum"};
    return checksum;
}

} // namespace

Network parse_network(std::string_view bytes) {
    if (!bytes.starts_with(magic))
        throw InputError{"not a Kosumi network (.knn) file, nor one of KataGo's"};
    NetworkReader reader{bytes.substr(magic.size())};
    Network network;
    const std::uint32_t version = read_version(reader);
    network.checksum = verified_checksum(reader);

    network.blocks.resize(reader.count("the number of blocks", 1, 64));
    const int channels = network.channels = reader.channel_count("the width");
    const int value_width = reader.count("the value head's width", 1, 1024);
    const bool has_long_shape = version >= first_format_with_bottlenecks;
    const int inner = has_long_shape ? reader.channel_count("a block's width") : channels;
    const bool predicts_error = has_long_shape && reader.count("the error's flag", 0, 1) == 1;
    const bool has_six_bits = has_long_shape && reader.count("the activations' bits", 6, 7) == 6;
    if (version >= first_format_with_a_size)
        network.only_size = reader.count("the board size", min_board_size, max_board_size);
    const int in_blocks = has_six_bits ? six_bits : seven_bits;
    const int pooled = pooled_statistics * channels;

    network.stem = reader.conv(3, input_planes, channels, in_blocks, in_blocks);
    network.stem_globals = reader.dense(global_inputs, channels);
    if (version >= first_format_with_groups) {
        network.stem_groups = reader.conv(1, group_planes, channels);
    }
    for (Block& block : network.blocks) {
        const int kind = reader.count("a block's kind", plain_block, gathering_block);
        if (kind == pooling_block) block.pooling = reader.dense(pooled, inner);
        block.gathers = kind == gathering_block;
        block.first = reader.conv(3, channels, inner, in_blocks, in_blocks);
        const bool is_last = &block == &network.blocks.back();
        block.second = reader.conv(3, inner, channels, in_blocks, is_last ? seven_bits : in_blocks);
    }
    network.head = reader.conv(1, channels, channels);
    network.points = reader.conv(1, channels, 2);
    network.value_hidden = reader.dense(pooled + global_inputs + 1, value_width);
    network.value_out = reader.dense(value_width, 4);
    if (predicts_error) network.error_out = reader.dense(value_width, 1);
    if (version == rank_model_format) {
        const int steered_layers = static_cast<int>(network.blocks.size()) + 3;
        network.from_rank = reader.dense(2, steered_layers * channels);
    }
    if (!reader.rest().empty()) throw InputError{"damaged network: bytes after the last layer"};
    return network;
}

bool looks_like_network(const std::filesystem::path& path) {
    try {
        return read_file(path).starts_with(magic);
    } catch (const InputError&) {
        return false;
    }
}

Network load_network(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    try {
        return parse_network(bytes);
    } catch (const InputError& error) {
        throw InputError{"{}: {}", path.string(), error.what()};
    }
}

const Network& embedded_network() {
    static const Network network = parse_network(embedded::network());
    return network;
}

const Network& embedded_network_for(BoardSize size) {
    if (size != 9) return embedded_network();
    static const Network network = parse_network(embedded::network_9x9());
    return network;
}

} // namespace kosumi::nn
