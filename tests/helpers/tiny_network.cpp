#include "tiny_network.hpp"

#include "katago/inputs.hpp"
#include "kosumi/board/random.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::test {
namespace {

using Row = std::vector<double>;
/// A row for each point, or a single row.
using Table = std::vector<Row>;

int width_of(const Table& table) {
    return static_cast<int>(table.front().size());
}

/// `more` may have a single row, which is then added to each.
Table plus(Table table, const Table& more) {
    for (std::size_t point = 0; point < table.size(); ++point) {
        for (int i = 0; i < width_of(table); ++i) table[point][i] += more[point % more.size()][i];
    }
    return table;
}

/// Each function writes a layer and returns what it makes of its input.
class TinyWriter {
public:
    TinyWriter(const TinyShape& shape, BoardSize size) : shape_{shape}, size_{size} {}

    TinyNetwork write(const Table& planes, const Table& globals) {
        const int version = shape_.version;
        say("tiny {} 22 19", version);
        if (version >= 13) say("20 20 20 20 40 0.25 150");
        if (version >= 15) say("{:d} 0 0 0 0 0 0 0", shape_.is_human_model);
        say("trunk {0} {1} {1} {1} {1} {1}", shape_.blocks.size(), shape_.channels);
        if (version >= 15) say("{:d} 0 0 0 0 0", version == 17);
        Table trunk = conv(planes, version == 8 ? 5 : 3, shape_.channels);
        trunk = plus(trunk, matrix(globals, shape_.channels));
        for (const char kind : shape_.blocks) trunk = block(kind, trunk);
        trunk = version == 17 ? final_rms_norm(trunk) : batch_norm(trunk);
        policy_head(trunk);
        value_head(trunk);
        return result_;
    }

private:
    template <typename... Values> void say(fmt::format_string<Values...> text, Values&&... values) {
        result_.file += fmt::format(text, std::forward<Values>(values)...) + '\n';
    }

    Row numbers(int count, double middle, double reach, double third_extra = 0) {
        std::vector<float> floats(count);
        for (float& value : floats)
            value = static_cast<float>(middle + reach * (2 * random_.uniform() - 1));
        if (third_extra != 0) floats[2] += static_cast<float>(third_extra);
        if (shape_.is_binary) {
            say("@BIN@{}",
                std::string_view{reinterpret_cast<const char*>(floats.data()), 4 * floats.size()});
        } else {
            say("{}", fmt::join(floats, " "));
        }
        return {floats.begin(), floats.end()};
    }

    Table weighted(const Table& input, int width, int outputs) {
        const int inputs = width_of(input);
        const int length = width * width * inputs;
        const Row weights = numbers(length * outputs, 0, 1.7 / std::sqrt(length));
        Table output(input.size(), Row(outputs));
        for (int point = 0; point < std::ssize(input); ++point) {
            for (int at = 0; at < length; ++at) {
                const int y = point / size_.columns() + at / inputs / width - width / 2;
                const int x = point % size_.columns() + at / inputs % width - width / 2;
                if (y < 0 || y >= size_.rows() || x < 0 || x >= size_.columns()) continue;
                const double value = input[y * size_.columns() + x][at % inputs];
                for (int i = 0; value != 0 && i < outputs; ++i)
                    output[point][i] += value * weights[at * outputs + i];
            }
        }
        return output;
    }

    Table conv(const Table& input, int width, int outputs) {
        say("conv {0} {0} {1} {2} 1 1", width, width_of(input), outputs);
        return weighted(input, width, outputs);
    }

    Table matrix(const Table& input, int outputs) {
        say("matrix {} {}", width_of(input), outputs);
        return weighted(input, 1, outputs);
    }

    Table dense(const Table& input, int outputs, double third_extra = 0) {
        const Table product = matrix(input, outputs);
        say("bias {}", outputs);
        return plus(product, {numbers(outputs, 0, 0.2, third_extra)});
    }

    static double silu(double x) { return x / (1 + std::exp(-x)); }

    Table activated(Table table) {
        const int version = shape_.version;
        say("activation {}", version < 11   ? ""
                             : version < 17 ? "ACTIVATION_MISH"
                                            : "ACTIVATION_SILU");
        for (Row& row : table) {
            for (double& x : row) {
                if (version < 11) {
                    x = std::max(x, 0.0);
                } else {
                    x = version < 17 ? x * std::tanh(std::log1p(std::exp(x))) : silu(x);
                }
            }
        }
        return table;
    }

    Table batch_norm(Table table) {
        const int channels = width_of(table);
        say("norm {} 0.01 1 1", channels);
        const Row mean = numbers(channels, 0, 0.2);
        const Row variance = numbers(channels, 1, 0.5);
        const Row scale = numbers(channels, 1, 0.5);
        const Row bias = numbers(channels, 0, 0.3);
        for (Row& row : table) {
            for (int i = 0; i < channels; ++i)
                row[i] = (row[i] - mean[i]) / std::sqrt(variance[i] + 0.01) * scale[i] + bias[i];
        }
        return activated(table);
    }

    Table divided_by_rms(Table table, bool takes_whole_board) {
        const Row scale = numbers(width_of(table), 1, 0.5);
        Row squares(table.size());
        double board_square = 0;
        for (std::size_t point = 0; point < table.size(); ++point) {
            for (const double x : table[point]) squares[point] += x * x / width_of(table);
            board_square += squares[point] / static_cast<double>(table.size());
        }
        for (std::size_t point = 0; point < table.size(); ++point) {
            const double rms =
                std::sqrt((takes_whole_board ? board_square : squares[point]) + 0.001);
            for (int i = 0; i < width_of(table); ++i) table[point][i] *= scale[i] / rms;
        }
        return table;
    }

    Table rms_norm(const Table& table) {
        say("norm {} 0.001", width_of(table));
        return divided_by_rms(table, false);
    }

    Table final_rms_norm(const Table& table) {
        const bool takes_whole_board = shape_.blocks.size() % 2 == 0;
        say("norm {} 0.001 {:d} 0", width_of(table), takes_whole_board);
        const Table scaled = divided_by_rms(table, takes_whole_board);
        return activated(plus(scaled, {numbers(width_of(table), 0, 0.3)}));
    }

    Table pooled(const Table& table, bool is_for_value) const {
        const int channels = width_of(table);
        const double relative_size = (std::sqrt(size_.area()) - 14) / 10.0;
        Row result(3L * channels);
        for (int i = 0; i < channels; ++i) {
            double peak = -1;
            for (const Row& row : table) {
                result[i] += row[i] / (size_.area());
                peak = std::max(peak, row[i]);
            }
            result[channels + i] = result[i] * relative_size;
            result[2 * channels + i] =
                is_for_value ? result[i] * (relative_size * relative_size - 0.1) : peak;
        }
        return {result};
    }

    // Four heads of queries share two of keys and values.
    static constexpr int key_length = 8;
    static constexpr int value_length = 6;

    /// `frequencies` is [key head][pair][column or row].
    Table rotated(Table table, const Row& frequencies) const {
        const int pairs = width_of(table) / 2;
        for (int point = 0; point < std::ssize(table); ++point) {
            const auto [row, column] = std::div(point, size_.columns());
            for (long pair = 0; pair < pairs; ++pair) {
                const long at = 2 * pair / pairs * key_length + pair % (key_length / 2) * 2;
                const double angle = column * frequencies[at] + row * frequencies[at + 1];
                const double x = table[point][2 * pair];
                const double y = table[point][2 * pair + 1];
                table[point][2 * pair] = x * std::cos(angle) - y * std::sin(angle);
                table[point][2 * pair + 1] = x * std::sin(angle) + y * std::cos(angle);
            }
        }
        return table;
    }

    static Row attended(const Row& query, const Table& keys, const Table& values) {
        Row result(4L * value_length);
        for (int head = 0; head < 4; ++head) {
            double total = 0;
            for (std::size_t other = 0; other < keys.size(); ++other) {
                double product = 0;
                for (int i = 0; i < key_length; ++i)
                    product +=
                        query[head * key_length + i] * keys[other][head / 2 * key_length + i];
                const double weight = std::exp(product / std::sqrt(key_length));
                total += weight;
                for (int i = 0; i < value_length; ++i)
                    result[head * value_length + i] +=
                        weight * values[other][head / 2 * value_length + i];
            }
            for (int i = 0; i < value_length; ++i) result[head * value_length + i] /= total;
        }
        return result;
    }

    Table attention(const Table& trunk, bool learns_rotations) {
        say("transformer_attention_block block 4 2 {} {} 1 {:d}", key_length, value_length,
            learns_rotations);
        const Table input = rms_norm(trunk);
        const Table queries = matrix(input, 4 * key_length);
        const Table plain_keys = matrix(input, 2 * key_length);
        const Table values = matrix(input, 2 * value_length);
        // The file has the last matrix before the rotations that its input depends on.
        const Random before_matrix = random_;
        matrix({Row(4L * value_length)}, width_of(trunk));
        Row frequencies{0, 1, 0, 0.1, 1, 0, 0.1, 0, 0, 1, 0, 0.1, 1, 0, 0.1, 0};
        say("rotations {}", learns_rotations ? "2 4 2" : "100");
        if (learns_rotations) frequencies = numbers(2 * key_length, 0, 1);

        const Table keys = rotated(plain_keys, frequencies);
        Table means = rotated(queries, frequencies);
        for (Row& row : means) row = attended(row, keys, values);
        TinyWriter again{shape_, size_};
        again.random_ = before_matrix;
        return again.matrix(means, width_of(trunk));
    }

    Table feed_forward(const Table& trunk) {
        constexpr int width = 40;
        say("transformer_ffn_block block {} {} 1", width_of(trunk), width);
        const Table input = rms_norm(trunk);
        Table hidden = matrix(input, width);
        const Table gate = matrix(input, width);
        for (std::size_t point = 0; point < hidden.size(); ++point) {
            for (int i = 0; i < width; ++i)
                hidden[point][i] = silu(hidden[point][i]) * gate[point][i];
        }
        return matrix(hidden, width_of(trunk));
    }

    Table block(char kind, const Table& trunk) {
        const int channels = width_of(trunk);
        if (kind == 'a' || kind == 'r') return plus(trunk, attention(trunk, kind == 'a'));
        if (kind == 'f') return plus(trunk, feed_forward(trunk));
        if (kind == 'n' || kind == 't') {
            say("nested_bottleneck_block block 2");
            Table inner = conv(batch_norm(trunk), 1, channels / 2);
            for (const char part : std::string_view{kind == 'n' ? "cp" : "af"})
                inner = block(part, inner);
            return plus(trunk, conv(batch_norm(inner), 1, channels));
        }
        say("{} block", kind == 'p' ? "gpool_block" : "ordinary_block");
        const Table input = batch_norm(trunk);
        Table middle = conv(input, 3, channels - 2);
        if (kind == 'p')
            middle =
                plus(middle, matrix(pooled(batch_norm(conv(input, 3, 5)), false), channels - 2));
        return plus(trunk, conv(batch_norm(middle), 3, channels));
    }

    void policy_head(const Table& trunk) {
        const int version = shape_.version;
        const int policies = version == 16 ? 4 : version >= 12 ? 2 : 1;
        say("policy {}", version == 17 ? "2 0 0 0" : "");
        const Table regular = conv(trunk, 1, 7);
        const Table whole = pooled(batch_norm(conv(trunk, 1, 6)), false);
        Table logits = conv(batch_norm(plus(regular, matrix(whole, 7))), 1, policies);
        logits.push_back(
            matrix(version >= 15 ? activated(dense(whole, 7)) : whole, policies).front());
        for (const Row& row : logits) {
            result_.policy.push_back(row[0]);
            result_.optimistic_policy.push_back(row[policies > 1 ? 1 : 0]);
        }
    }

    void value_head(const Table& trunk) {
        say("value {}", shape_.version == 17 ? "0 0 0" : "");
        const Table points = batch_norm(conv(trunk, 1, 9));
        const Table hidden = activated(dense(pooled(points, true), 11));
        // A game always has a result.
        dense(hidden, 3, -30);
        result_.lead = 20 * dense(hidden, shape_.version >= 9 ? 6 : 4, shape_.lead / 20)[0][2];
        for (const Row& row : conv(points, 1, 1)) result_.ownership.push_back(row[0]);
    }

    const TinyShape& shape_;
    BoardSize size_;
    Random random_{1};
    TinyNetwork result_;
};

} // namespace

TinyNetwork tiny_network(const TinyShape& shape, const Position& position) {
    const katago::Inputs inputs = katago::inputs_of(position, false);
    const BoardSize size = inputs.size;
    Table planes(position.board.area(), Row(inputs.planes.size()));
    for (std::size_t plane = 0; plane < inputs.planes.size(); ++plane) {
        for (const Point point : inputs.planes[plane])
            planes[(size.rows() - 1 - point.row()) * size.columns() + point.column()][plane] = 1;
    }
    return TinyWriter{shape, size}.write(planes,
                                         {Row(inputs.globals.begin(), inputs.globals.end())});
}

/// In stored blocks, which RFC 1951 allows and which need no compressor.
std::string gzipped(std::string_view bytes) {
    std::string file{"\x1f\x8b\x08\0\0\0\0\0\0\xff", 10};
    const auto append = [&](std::size_t number, int length) {
        for (int i = 0; i < length; ++i) file += static_cast<char>(number >> (8 * i));
    };
    constexpr std::size_t longest_block = 60'000;
    for (std::size_t at = 0; at < bytes.size(); at += longest_block) {
        const std::string_view part = bytes.substr(at, longest_block);
        append(at + part.size() == bytes.size() ? 1 : 0, 1);
        append(part.size(), 2);
        append(~part.size(), 2);
        file += part;
    }
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    append(crc.checksum(), 4);
    append(bytes.size(), 4);
    return file;
}

} // namespace kosumi::test
