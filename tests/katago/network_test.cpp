#include "helpers/helpers.hpp"
#include "helpers/tiny_network.hpp"
#include "helpers/transposed.hpp"
#include "kosumi/katago/network.hpp"
#include "kosumi/kernels/kernels.hpp"

#include <cmath>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(katago_tests)

namespace {

std::unique_ptr<katago::Network> parsed(std::string_view file) {
    return katago::Network::parse(file, kernels::select_kernel(""));
}

Position some_position(BoardSize size) {
    Random random{static_cast<std::uint64_t>(size.code())};
    const Game game = random_game(size, size.area() / 3, random);
    return game.position(game.to_move());
}

bool are_same(const Evaluation& left, const Evaluation& right) {
    return left.policy == right.policy && left.ownership == right.ownership &&
           left.lead == right.lead && left.win_rate == right.win_rate;
}

void check_against_reference(const TinyShape& shape, BoardSize size) {
    const Position position = some_position(size);
    const TinyNetwork expected = tiny_network(shape, position);
    const auto network = parsed(expected.file);
    for (const float optimism : {0.0F, 1.0F}) {
        const Evaluation found = network->try_evaluate(position, {.optimism = optimism}).value();
        const std::vector<double>& logits =
            optimism == 0 ? expected.policy : expected.optimistic_policy;
        double policy_error = 0;
        double ownership_error = 0;
        for (const Point point : position.board.points()) {
            const int row = (size.rows() - 1 - point.row()) * size.columns() + point.column();
            ownership_error =
                std::max(ownership_error,
                         std::abs(found.ownership[point] - std::tanh(expected.ownership[row])));
            if (!position.board.is_legal(position.to_move, point)) {
                BOOST_CHECK_EQUAL(found.policy[point], 0);
                continue;
            }
            const double over_pass =
                std::log(found.policy[point] / found.policy[Move::pass().point()]);
            policy_error =
                std::max(policy_error, std::abs(over_pass - logits[row] + logits.back()));
        }
        BOOST_CHECK_LT(policy_error, 0.1);
        BOOST_CHECK_LT(ownership_error, 0.06);
        BOOST_CHECK_LT(std::abs(found.lead - expected.lead), 0.1);
    }
}

std::string error_of_file(std::string_view file) {
    return error_of([&] { parsed(file); });
}

std::string with_change(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

BOOST_AUTO_TEST_CASE(every_version_computes_what_plain_doubles_do) {
    for (int version = 8; version <= 17; ++version) {
        BOOST_TEST_CONTEXT("version " << version) {
            check_against_reference({.version = version, .blocks = version % 2 == 0 ? "cp" : "n"},
                                    version - 6);
        }
    }
    check_against_reference({.blocks = "c", .channels = 12}, 19);
}

BOOST_AUTO_TEST_CASE(transformers_compute_what_plain_doubles_do) {
    for (const auto& [blocks, size] : {std::pair{"af", 9}, {"rf", 6}, {"t", 7}, {"cra", 2}}) {
        BOOST_TEST_CONTEXT(blocks) {
            check_against_reference({.version = 17, .blocks = blocks}, size);
        }
    }
}

BOOST_AUTO_TEST_CASE(oblong_boards_compute_what_plain_doubles_do) {
    for (const BoardSize size : {BoardSize{4, 9}, {13, 6}, {2, 19}}) {
        BOOST_TEST_CONTEXT(size) {
            check_against_reference({.blocks = "cp"}, size);
            check_against_reference({.version = 17, .blocks = "rf"}, size);
        }
    }
}

BOOST_AUTO_TEST_CASE(neither_kernel_nor_threads_nor_cache_change_a_bit) {
    const auto network = parsed(tiny_network({.version = 17, .blocks = "ntr"}).file);
    for (const int size : {2, 9, 19}) {
        const Position position = some_position(size);
        const Evaluation expected = network->evaluate(position, Symmetry{3});
        BOOST_CHECK(!are_same(network->evaluate(position, Symmetry{4}), expected));
        BOOST_CHECK(are_same(network->evaluate(position, Symmetry{3}), expected));
        int threads = 0;
        for (const kernels::Kernel& kernel : kernels::available_kernels()) {
            const auto other = katago::Network::share(network->weights(), kernel);
            const nn::Effort effort{.symmetry = Symmetry{3}, .threads = threads += 2};
            BOOST_CHECK_MESSAGE(are_same(other->try_evaluate(position, effort).value(), expected),
                                kernel.name);
        }
    }
}

BOOST_AUTO_TEST_CASE(threads_that_divide_a_wide_layers_outputs_change_no_bit) {
    const auto network = parsed(tiny_network({.blocks = "cn", .channels = 96}).file);
    const Position position = some_position(9);
    const Evaluation expected = network->evaluate(position, {});
    for (const int threads : {2, 3, 4}) {
        const auto other = katago::Network::share(network->weights(), kernels::select_kernel({}));
        BOOST_CHECK(
            are_same(other->try_evaluate(position, {.threads = threads}).value(), expected));
    }
}

BOOST_AUTO_TEST_CASE(a_transposed_oblong_board_is_seen_as_that_symmetry) {
    const auto network = parsed(tiny_network({.version = 17, .blocks = "pr"}).file);
    Random random{34};
    for (int round = 0; round < 6; ++round) {
        const BoardSize size = random_oblong(12, random);
        const Game game = random_game(size, size.area() / 3, random);
        // The network's rows count from the top, so its transposition is in the other diagonal.
        const Evaluation turned = network->evaluate(game.position(Color::black), Symmetry{7});
        const Evaluation plain =
            network->evaluate(transposed(game).position(Color::black), Symmetry{});
        BOOST_CHECK_EQUAL(turned.lead, plain.lead);
        for (const Point point : game.board().points())
            BOOST_REQUIRE_EQUAL(turned.ownership[point],
                                plain.ownership[transposed(point).point()]);
    }
}

BOOST_AUTO_TEST_CASE(an_answer_is_turned_back_from_its_symmetry) {
    const auto network = parsed(tiny_network({}).file);
    Position position{.board = Board{7}};
    position.play(at("B3"));
    // Mirroring the columns is its own undoing.
    const Symmetry mirror{1};
    Position mirrored{.board = Board{7}};
    mirrored.play(at("F3"));
    const Evaluation turned = network->evaluate(position, mirror);
    const Evaluation plain = network->evaluate(mirrored, {});
    for (const Point point : position.board.points())
        BOOST_CHECK_EQUAL(turned.ownership[point], plain.ownership[mirror.apply(point, 7)]);
}

BOOST_AUTO_TEST_CASE(an_evaluation_can_be_stopped_and_a_known_one_takes_no_work) {
    const auto network = parsed(tiny_network({.blocks = "ccc"}).file);
    const Position position = some_position(9);
    int questions = 0;
    const nn::Effort impatient{.should_stop = [&] { return ++questions >= 2; }};
    BOOST_CHECK(!network->try_evaluate(position, impatient));
    const Evaluation whole = network->evaluate(position, {});
    BOOST_CHECK(are_same(network->try_evaluate(position, impatient).value(), whole));
    BOOST_CHECK_EQUAL(questions, 2);
}

BOOST_AUTO_TEST_CASE(a_file_loads_alike_as_text_or_binary_and_packed_or_not) {
    const std::string binary = tiny_network({}).file;
    const std::string text = tiny_network({.is_binary = false}).file;
    std::string from_windows = "\xef\xbb\xbf";
    for (const char byte : text) from_windows += byte == '\n' ? "\r\n" : std::string{byte};
    const Position position = some_position(9);
    const Evaluation expected = parsed(binary)->evaluate(position, {});
    const TemporaryFolder folder;
    // A browser may unpack a download and keep its name, so the name says nothing.
    for (const std::string& content :
         {binary, text, from_windows, gzipped(binary), gzipped(text)}) {
        const std::string file = folder.write("model.bin.gz", content);
        BOOST_CHECK(katago::looks_like_network(file));
        const auto network = katago::Network::load(file, kernels::select_kernel(""));
        BOOST_CHECK(are_same(network->evaluate(position, {}), expected));
        BOOST_CHECK_EQUAL(network->description().name, "tiny");
    }
}

BOOST_AUTO_TEST_CASE(other_files_do_not_look_like_networks) {
    const TemporaryFolder folder;
    for (const std::string& content :
         {std::string{}, std::string{"hello"}, std::string{"notes 1 2"},
          std::string{"maxVisits = 500"}, std::string{"Chapter 8 is about ko and seki"},
          std::string(100'000, '\0'), gzipped("(;GM[1]SZ[9])")}) {
        BOOST_CHECK(!katago::looks_like_network(folder.write("file", content)));
    }
    BOOST_CHECK(!katago::looks_like_network(folder.path()));
    BOOST_CHECK(!katago::looks_like_network(folder.path() / "missing"));
    BOOST_CHECK(!katago::looks_like_network(pinned_network()));
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_refused_with_its_cause) {
    const std::string text = tiny_network({.is_binary = false}).file;
    const auto changed = [&](std::string_view from, std::string_view to) {
        return error_of_file(with_change(text, from, to));
    };
    BOOST_CHECK(contains(error_of_file(tiny_network({.is_human_model = true}).file), "human play"));
    BOOST_CHECK(contains(changed("tiny 15", "tiny 7"), "version 7"));
    BOOST_CHECK(contains(changed("tiny 15", "tiny 18"), "version 18"));
    BOOST_CHECK(contains(changed("trunk 2 24", "trunk 2000000000 24"), "number of blocks"));
    BOOST_CHECK(contains(changed("trunk 2 24", "trunk 2 99999"), "number of channels"));
    BOOST_CHECK(contains(changed("conv 3 3 24 22", "conv 3 3 24 9999"), "the limit is 4096"));
    BOOST_CHECK(contains(changed("conv 3 3 24 22", "conv 3 3 23 22"), "23 instead of 24"));
    BOOST_CHECK(contains(changed("gpool_block", "future_block"), "future_block"));
    BOOST_CHECK(contains(changed("ACTIVATION_MISH", "ACTIVATION_NEW"), "ACTIVATION_NEW"));
    BOOST_CHECK(contains(changed("1 1\n", "1 1\nnan "), "weight"));
    BOOST_CHECK(contains(changed("1 1\n", "1 1" + std::string(100'000, ' ')), "blanks"));
    BOOST_CHECK(contains(error_of_file(text + "more"), "after the last layer"));
}

BOOST_AUTO_TEST_CASE(a_cut_or_damaged_download_is_refused) {
    const std::string file = tiny_network({.version = 17, .blocks = "t", .channels = 8}).file;
    Random random{3};
    for (int round = 0; round < 50; ++round) {
        const int length = 20 + random.below(static_cast<int>(file.size()) - 22);
        BOOST_CHECK_NE(error_of_file(file.substr(0, length)), "no error");
    }
    const TemporaryFolder folder;
    const auto error_of_download = [&](std::string_view content) {
        const std::string path = folder.write("model.bin.gz", content);
        BOOST_CHECK(katago::looks_like_network(path));
        return error_of([&] { katago::Network::load(path, kernels::select_kernel("")); });
    };
    std::string packed = gzipped(file);
    BOOST_CHECK(contains(error_of_download(packed.substr(0, packed.size() / 2)),
                         "model.bin.gz: the file is cut short"));
    BOOST_CHECK(contains(error_of_download(packed.substr(0, packed.size() - 3)), "cut short"));
    // The lowest bit of a weight, which only the checksum can notice.
    packed[packed.find("@BIN@") + 5] ^= 1;
    BOOST_CHECK(contains(error_of_download(packed), "damaged"));
}

BOOST_AUTO_TEST_CASE(whatever_loads_gives_finite_numbers) {
    const std::string file = tiny_network({.version = 17, .blocks = "nt", .channels = 8}).file;
    const Position position = some_position(5);
    Random random{4};
    int loaded = 0;
    for (int round = 0; round < 100; ++round) {
        std::string damaged = file;
        // As the top byte of a float, this makes it some billions.
        for (int i = 0; i < 12; ++i) damaged[random.below(static_cast<int>(file.size()))] = 0x51;
        try {
            const Evaluation found = parsed(damaged)->evaluate(position, {});
            double total = 0;
            for (const Point point : position.board.points())
                total += found.policy[point] + found.ownership[point];
            BOOST_CHECK(std::isfinite(total + found.lead) && found.win_rate >= 0 &&
                        found.win_rate <= 1);
            ++loaded;
        } catch (const InputError&) {
            continue;
        }
    }
    BOOST_CHECK_GT(loaded, 20);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
