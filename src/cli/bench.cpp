#include "kosumi/board/notation.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/play/move_choice.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/search/search.hpp"
#include "kosumi/support/console.hpp"
#include "remembered_network.hpp"
#include "subcommands.hpp"

namespace kosumi::cli {
namespace {

constexpr std::size_t bench_memory = 64 << 20;
constexpr double seconds_per_position = 0.3;

/// An opening, a middle game and an endgame, which the network plays for itself.
std::vector<Game> bench_positions(const nn::Evaluator& evaluator, BoardSize size) {
    search::Search search{evaluator, bench_memory, 0};
    Random random{0};
    Game game{Setup{.size = size}};
    std::vector<Game> positions;
    for (const int percent : {5, 25, 50}) {
        while (game.move_count() < size.area() * percent / 100) {
            const Color color = game.to_move();
            const search::Report report =
                search.run(game, color, {.playouts = 1, .bans = {search::Ban::of_pass(color)}});
            if (game.play(color, play::pick_move(report, 0.5, random)) != MoveResult::ok) break;
        }
        positions.push_back(game);
    }
    return positions;
}

double playouts_per_second(const nn::Evaluator& evaluator, const std::vector<Game>& positions,
                           int threads, double seconds_each = seconds_per_position) {
    double playouts = 0;
    double seconds = 0;
    for (const Game& game : positions) {
        search::Search search{evaluator, bench_memory, 0};
        const Stopwatch watch;
        playouts += static_cast<double>(
            search.run(game, game.to_move(), {.seconds = seconds_each, .threads = threads}).visits);
        seconds += watch.seconds();
    }
    return playouts / seconds;
}

/// Changes with any change to the network or the search, and with nothing else.
std::uint64_t sign_search(const nn::Evaluator& evaluator, const std::vector<Game>& positions,
                          std::uint64_t hash) {
    for (const Game& game : positions) {
        search::Search search{evaluator, bench_memory, 0};
        for (const search::MoveReport& move :
             search.run(game, game.to_move(), {.playouts = evaluator.affordable(100, game.size())})
                 .moves) {
            hash = mix_bits(hash + move.move.point().index()) +
                   static_cast<std::uint64_t>(move.visits);
            hash = mix_bits(hash ^ std::bit_cast<std::uint64_t>(move.win_rate));
        }
    }
    return hash;
}

/// Billions of operations a second, a product and its sum being two. The best of many short runs,
/// since other programs can only slow a run down.
double best_rate(const std::function<double()>& run_products) {
    double best = 0;
    for (const Stopwatch total; total.seconds() < 0.25;) {
        const Stopwatch watch;
        double products = 0;
        while (watch.seconds() < 0.005) products += run_products();
        best = std::max(best, 2e-9 * products / watch.seconds());
    }
    return best;
}

void report_convolutions(const nn::Network& network, const kernels::Kernel& kernel) {
    const double rate =
        best_rate([&] { return nn::run_convolutions(network, kernel, max_board_size); });
    std::string line = fmt::format("{:<12}{:>7.1f} GOP/s", kernel.name, rate);
    if (kernel.run_at_peak != nullptr) {
        const double peak = best_rate([&] { return kernel.run_at_peak(10'000); });
        line += fmt::format(", {:.0f}% of a peak of {:.1f}", 100 * rate / peak, peak);
    }
    print_line("{}", line);
}

void describe(const nn::Network& network) {
    const int inner = network.blocks.front().first.outputs;
    print_line("Network {:08x}: {} blocks of {} channels{}{}", network.checksum,
               network.blocks.size(), network.channels,
               inner == network.channels ? "" : fmt::format(", {} within a block", inner),
               network.only_size ? fmt::format(", for {0}", to_string(*network.only_size)) : "");
}

std::vector<BoardSize> sizes_of(const engine::Settings& settings) {
    return settings.size ? std::vector{*settings.size} : std::vector<BoardSize>{9, 13, 19};
}

/// Only on one kernel, since the slower ones would take minutes.
int bench_expert(engine::Settings settings) {
    const Stopwatch loading;
    play::Networks networks{settings, warn};
    const katago::Network& network = *networks.expert();
    const kernels::Kernel& kernel = networks.own().kernel();
    print_line("{}\nLoaded in {:.1f} s", describe_network(network.description()),
               loading.seconds());
    const double peak =
        kernel.run_at_peak != nullptr ? best_rate([&] { return kernel.run_at_peak(10'000); }) : 0;

    print_line("\nsize   kernel      threads  ms/evaluation  playouts/s  GOP/s in bytes");
    const int most_threads = settings.threads;
    std::uint64_t signature = 0;
    for (const BoardSize size : sizes_of(settings)) {
        const nn::Evaluator& evaluator = networks.strongest(size);
        const std::vector<Game> positions = bench_positions(networks.own(), size);
        Position position = positions[1].position(positions[1].to_move());
        for (int threads = 1;; threads = std::min(2 * threads, most_threads)) {
            settings.threads = threads;
            const double seconds = play::time_evaluation(evaluator, position, 1);
            // About 30 playouts or more for each position, and none that the cache has seen.
            std::vector<Game> fresh = positions;
            for (Game& game : fresh) game.set_komi(game.komi() + threads);
            const double rate = 2e-9 * network.byte_products(size) / seconds;
            print_line("{:<7}{:<12}{:>7}{:>15.2f}{:>12.1f}{:>8.1f}{}", to_string(size), kernel.name,
                       threads, 1000 * seconds,
                       playouts_per_second(evaluator, fresh, threads,
                                           std::max(seconds_per_position, 30 * seconds)),
                       rate,
                       peak > 0 ? fmt::format(", {:.0f}% of the peak", 100 * rate / peak / threads)
                                : "");
            if (threads == most_threads) break;
        }
        signature = sign_search(evaluator, positions, signature);
    }
    print_line("\nSignature: {:016x}", signature);
    return 0;
}

int run_bench(const Options& options) {
    const engine::Settings& settings = options.settings;
    if (play::is_expert_file(settings.network_file)) return bench_expert(settings);
    const play::NetworkEvaluator chosen{settings.network_file, settings.kernel};
    const std::vector<kernels::Kernel> choices =
        settings.kernel.empty() ? kernels::available_kernels() : std::vector{chosen.kernel()};
    const std::vector<BoardSize> sizes = sizes_of(settings);
    const nn::Network& network = chosen.network_for(max_board_size);
    describe(network);
    for (const BoardSize size : sizes) {
        if (&chosen.network_for(size) != &network) describe(chosen.network_for(size));
    }

    print_line("\nsize   kernel      threads  playouts/s");
    std::uint64_t signature = 0;
    for (const BoardSize size : sizes) {
        const std::vector<Game> positions = bench_positions(chosen, size);
        signature = sign_search(chosen, positions, signature);
        for (const kernels::Kernel& kernel : choices) {
            const play::NetworkEvaluator evaluator{settings.network_file, kernel.name};
            const int most_threads = &kernel == choices.data() ? settings.threads : 1;
            for (int threads = 1;; threads = std::min(2 * threads, most_threads)) {
                print_line("{:<7}{:<12}{:>7}{:>12.0f}", to_string(size), kernel.name, threads,
                           playouts_per_second(evaluator, positions, threads));
                if (threads == most_threads) break;
            }
        }
    }
    print_line("\nConvolutions on 19x19, one thread (Winograd's method can beat the peak):");
    for (const kernels::Kernel& kernel : choices) report_convolutions(network, kernel);
    print_line("\nSignature: {:016x}", signature);
    return 0;
}

} // namespace

Subcommand bench_subcommand() {
    return {.name = "bench",
            .usage = "",
            .summary = "measure the speed",
            .run = run_bench,
            .mode = Mode::bench};
}

} // namespace kosumi::cli
