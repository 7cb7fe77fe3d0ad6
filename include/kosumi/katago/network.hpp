#pragma once

#include "kosumi/katago/description.hpp"
#include "kosumi/kernels/kernel.hpp"
#include "kosumi/nn/evaluator.hpp"

#include <filesystem>
#include <memory>

namespace kosumi::katago {

struct Model;

/// All that a network says about a position, for the player to move.
struct Outputs {
    /// Its win rate counts a game without result as half a win.
    Evaluation evaluation;
    /// The margin that the network expects in its own games, and the mean of its square. The lead
    /// is smaller, since it is the change of komi that would make the game even.
    float score = 0;
    float squared_score = 0;
    /// KataGo's guesses at how long the game stays open, and at how far a search would move the
    /// value (from -1 to 1) and the score. Version 8 has none.
    std::optional<float> time_left{};
    std::optional<float> value_error{};
    std::optional<float> score_error{};
};

/// How many of so many threads one evaluation can keep busy.
int useful_threads(int threads, BoardSize size);

/// Whether the file starts like a KataGo network of any version, or is packed and too damaged to
/// tell. It is quick, and false for a file that cannot be read.
bool looks_like_network(const std::filesystem::path& file);

/// One of KataGo's networks, rounded to bytes. It remembers its recent evaluations.
class Network final : public nn::Evaluator {
public:
    /// Lasts as long as a network that has them.
    using Weights = std::weak_ptr<const Model>;

    /// Throws an InputError that names the file and the cause. `should_stop` is asked now and then,
    /// and ends the loading with such an error.
    static std::unique_ptr<Network> load(const std::filesystem::path& file,
                                         const kernels::Kernel& kernel,
                                         const std::function<bool()>& should_stop = {});
    /// The same for an unpacked file's content.
    static std::unique_ptr<Network> parse(std::string_view bytes, const kernels::Kernel& kernel);
    /// With a cache of its own. Null if the weights are gone.
    static std::unique_ptr<Network> share(const Weights& weights, const kernels::Kernel& kernel);
    ~Network() override;

    const Description& description() const;
    Weights weights() const;

    /// None if the effort was stopped.
    std::optional<Outputs> outputs(const Position& position, const nn::Effort& effort) const;
    Evaluation evaluate(const Position& position, Symmetry symmetry) const override;
    std::optional<Evaluation> try_evaluate(const Position& position,
                                           const nn::Effort& effort) const override;
    double cost(BoardSize size) const override;
    /// The multiplications in bytes that one evaluation really makes.
    double byte_products(BoardSize size) const;

private:
    class State;
    explicit Network(std::unique_ptr<State> state);
    static std::unique_ptr<Network> read(std::function<std::size_t(std::span<char>)> source,
                                         const kernels::Kernel& kernel);

    std::unique_ptr<State> state_;
};

} // namespace kosumi::katago
