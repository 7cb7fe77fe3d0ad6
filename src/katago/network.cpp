#include "kosumi/katago/network.hpp"

#include "kosumi/board/random.hpp"
#include "kosumi/support/file_refusal.hpp"
#include "kosumi/support/gzip_file.hpp"
#include "model_reader.hpp"
#include "outputs.hpp"

#include <mutex>

namespace kosumi::katago {
namespace {

/// Of all that the logits depend on. So the cache changes the speed, and never a result.
std::uint64_t key_of(const Inputs& inputs, Symmetry symmetry) {
    auto key = static_cast<std::uint64_t>(symmetry.apply(Point::at(0, 1), max_board_size).index());
    for (const float global : inputs.globals)
        key = mix_bits(key + std::bit_cast<std::uint32_t>(global) + 1);
    for (const PointSet& plane : inputs.planes) {
        for (const std::uint64_t word :
             std::bit_cast<std::array<std::uint64_t, sizeof plane / 8>>(plane))
            key = mix_bits(key + 1) ^ word;
    }
    return mix_bits(key);
}

} // namespace

class Network::State {
public:
    State(std::shared_ptr<const Model> model, const kernels::Kernel& kernel)
        : model_{std::move(model)}, kernel_{kernel} {}

    const std::shared_ptr<const Model>& model() const { return model_; }

    /// Null if the effort was stopped.
    std::shared_ptr<const Logits> logits_of(const Inputs& inputs, const nn::Effort& effort) {
        const std::uint64_t key = key_of(inputs, effort.symmetry);
        Entry& entry = cache_[key % cache_.size()];
        if (const std::scoped_lock lock{lock_}; entry.logits && entry.key == key)
            return entry.logits;

        std::unique_ptr<ForwardPass> pass = borrow_pass(effort.threads);
        pass->start(inputs, effort.symmetry, effort.threads);
        const auto is_run = [&](const Block& block) {
            if (effort.should_stop && effort.should_stop()) return false;
            pass->run(block);
            return true;
        };
        std::shared_ptr<const Logits> logits;
        if (std::all_of(model_->blocks.begin(), model_->blocks.end(), is_run))
            logits = std::make_shared<const Logits>(pass->finish());
        const std::scoped_lock lock{lock_};
        idle_passes(effort.threads).push_back(std::move(pass));
        if (logits) entry = {key, logits};
        return logits;
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        std::shared_ptr<const Logits> logits{};
    };
    using Passes = std::vector<std::unique_ptr<ForwardPass>>;

    /// Those with a team are kept apart, or in time every pass would have hired one.
    Passes& idle_passes(int threads) { return idle_passes_[threads > 1 ? 1 : 0]; }

    std::unique_ptr<ForwardPass> borrow_pass(int threads) {
        const std::scoped_lock lock{lock_};
        Passes& idle = idle_passes(threads);
        if (idle.empty()) return std::make_unique<ForwardPass>(*model_, kernel_);
        std::unique_ptr<ForwardPass> pass = std::move(idle.back());
        idle.pop_back();
        return pass;
    }

    std::shared_ptr<const Model> model_;
    kernels::Kernel kernel_;
    /// Guards the two below.
    std::mutex lock_;
    std::array<Passes, 2> idle_passes_;
    /// 37 MB when it is full of 19x19 positions.
    std::array<Entry, 8192> cache_;
};

bool looks_like_network(const std::filesystem::path& file) {
    std::optional<GzipFile> input;
    try {
        input.emplace(file);
        Tokens tokens{[&](std::span<char> bytes) { return input->read(bytes); }};
        return read_start(tokens).has_value();
    } catch (const InputError&) {
        return input.has_value();
    }
}

Network::Network(std::unique_ptr<State> state) : state_{std::move(state)} {}

Network::~Network() = default;

std::unique_ptr<Network> Network::load(const std::filesystem::path& file,
                                       const kernels::Kernel& kernel,
                                       const std::function<bool()>& should_stop) {
    try {
        GzipFile input{file};
        return read(
            [&](std::span<char> bytes) {
                if (should_stop && should_stop()) throw InputError{"loading was stopped"};
                return input.read(bytes);
            },
            kernel);
    } catch (const InputError& error) {
        refuse_file(file, error.what());
    } catch (const std::bad_alloc&) {
        refuse_file(file, "there is not enough memory for this network");
    }
}

std::unique_ptr<Network> Network::parse(std::string_view bytes, const kernels::Kernel& kernel) {
    return read(
        [&](std::span<char> buffer) {
            const std::size_t count = bytes.copy(buffer.data(), buffer.size());
            bytes.remove_prefix(count);
            return count;
        },
        kernel);
}

std::unique_ptr<Network> Network::read(std::function<std::size_t(std::span<char>)> source,
                                       const kernels::Kernel& kernel) {
    Tokens tokens{std::move(source)};
    return share(std::make_shared<const Model>(read_model(tokens)), kernel);
}

const Description& Network::description() const {
    return state_->model()->description;
}

Network::Weights Network::weights() const {
    return state_->model();
}

std::unique_ptr<Network> Network::share(const Weights& weights, const kernels::Kernel& kernel) {
    std::shared_ptr<const Model> model = weights.lock();
    if (!model) return nullptr;
    return std::unique_ptr<Network>{new Network{std::make_unique<State>(std::move(model), kernel)}};
}

std::optional<Outputs> Network::outputs(const Position& position, const nn::Effort& effort) const {
    const Model& model = *state_->model();
    const auto logits = state_->logits_of(inputs_of(position, model.assumes_suicide), effort);
    if (!logits) return std::nullopt;
    return outputs_of(*logits, model, position, effort);
}

Evaluation Network::evaluate(const Position& position, Symmetry symmetry) const {
    return try_evaluate(position, {.symmetry = symmetry}).value();
}

std::optional<Evaluation> Network::try_evaluate(const Position& position,
                                                const nn::Effort& effort) const {
    const std::optional<Outputs> found = outputs(position, effort);
    return found ? std::optional{found->evaluation} : std::nullopt;
}

double Network::byte_products(BoardSize size) const {
    const int tiles = (size.columns() + 1) / 2 * ((size.rows() + 1) / 2);
    return description().point_products * size.area() + description().tile_products * tiles;
}

double Network::cost(BoardSize size) const {
    // Both were measured, in the time of a multiplication in bytes.
    constexpr double float_product = 3;
    constexpr double embedded_point = 300'000;
    const double points = size.area();
    const double in_floats =
        points * (description().float_products + points * description().pair_products);
    return 1 + (byte_products(size) + float_product * in_floats) / (embedded_point * points);
}

} // namespace kosumi::katago
