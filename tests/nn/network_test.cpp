#include "helpers/helpers.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/nn/features.hpp"
#include "kosumi/nn/inference.hpp"
#include "kosumi/nn/rank_model.hpp"
#include "kosumi/support/files.hpp"
#include <boost/crc.hpp>
#include <sstream>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(nn_tests)

namespace {

std::vector<float> read_numbers(std::istream& input, std::string_view label, int count) {
    std::string word;
    input >> word;
    BOOST_REQUIRE(word == label);
    std::vector<float> numbers(count);
    for (float& number : numbers) input >> number;
    return numbers;
}

Move move_at(int index, int size) {
    return index == size * size ? Move::pass() : Point::at(index % size, index / size);
}

/// The share of the policy that lies on other moves than in the reference.
float policy_shift(std::istream& input, const Evaluation& found, int size) {
    const std::vector<float> policy = read_numbers(input, "policy", size * size + 1);
    float shift = 0;
    for (int i = 0; i <= size * size; ++i)
        shift += std::abs(found.policy[move_at(i, size).point()] - policy[i]) / 2;
    return shift;
}

/// The differences allowed are those of rounding to bytes.
void compare_with_trainer(const nn::Network& network, const std::filesystem::path& reference) {
    std::istringstream input{read_file(reference)};
    int positions = 0;
    for (; (input >> std::ws).good(); ++positions) {
        const std::vector<float> header = read_numbers(input, "game", 3);
        const auto size = static_cast<int>(header[0]);
        Position position{.board = Board{size}, .komi = header[1]};
        for (int moves = static_cast<int>(header[2]), index = 0; moves > 0 && input >> index;
             --moves)
            position.play(move_at(index, size));

        if (network.from_rank) {
            const nn::Network steered =
                nn::steered_to_rank(network, read_numbers(input, "rank", 1)[0]);
            // One scale for the activations has to serve every rank, so rounding costs more here.
            BOOST_CHECK_LT(policy_shift(input,
                                        nn::evaluate(steered, kernels::select_kernel(""), position),
                                        size),
                           0.1);
            continue;
        }
        const Evaluation found = nn::evaluate(network, kernels::select_kernel(""), position);
        BOOST_CHECK_SMALL(found.win_rate - read_numbers(input, "win_rate", 1)[0], 0.05F);
        BOOST_REQUIRE(found.win_rate_error.has_value() == network.error_out.has_value());
        if (found.win_rate_error)
            BOOST_CHECK_SMALL(*found.win_rate_error - read_numbers(input, "error", 1)[0], 0.02F);
        BOOST_CHECK_SMALL(found.lead - read_numbers(input, "lead", 1)[0], 2.0F);
        BOOST_CHECK_LT(policy_shift(input, found, size), 0.06);
        const std::vector<float> ownership = read_numbers(input, "ownership", size * size);
        float ownership_error = 0;
        for (int i = 0; i < size * size; ++i)
            ownership_error += std::abs(found.ownership[move_at(i, size).point()] - ownership[i]);
        BOOST_CHECK_LT(ownership_error / static_cast<float>(size * size), 0.02);
    }
    BOOST_CHECK_EQUAL(positions, 7);
}

std::string with_true_checksum(std::string bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data() + 20, bytes.size() - 20);
    for (int i = 0; i < 4; ++i) bytes[16 + i] = static_cast<char>(crc.checksum() >> (8 * i));
    return bytes;
}

std::vector<const kernels::Conv*> convs_of_3x3(const nn::Network& network) {
    std::vector convs{&network.stem};
    for (const nn::Block& block : network.blocks)
        convs.insert(convs.end(), {&block.first, &block.second});
    return convs;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_embedded_network_agrees_with_the_trainer) {
    compare_with_trainer(nn::embedded_network(), source_file("networks/kosumi.reference"));
}

BOOST_AUTO_TEST_CASE(the_embedded_9x9_network_agrees_with_the_trainer) {
    BOOST_CHECK(nn::embedded_network_for(9).only_size == 9);
    compare_with_trainer(nn::embedded_network_for(9), source_file("networks/kosumi-9x9.reference"));
}

BOOST_AUTO_TEST_CASE(a_network_in_format_1_still_means_the_same) {
    compare_with_trainer(nn::load_network(source_file("tests/data/format1.knn")),
                         source_file("tests/data/format1.reference"));
}

BOOST_AUTO_TEST_CASE(a_network_in_format_2_still_means_the_same) {
    compare_with_trainer(nn::load_network(source_file("tests/data/format2.knn")),
                         source_file("tests/data/format2.reference"));
}

BOOST_AUTO_TEST_CASE(a_network_in_format_3_still_means_the_same) {
    compare_with_trainer(nn::load_network(source_file("tests/data/format3.knn")),
                         source_file("tests/data/format3.reference"));
}

BOOST_AUTO_TEST_CASE(a_rank_model_in_format_4_still_means_the_same) {
    compare_with_trainer(nn::load_network(source_file("tests/data/format4.knn")),
                         source_file("tests/data/format4.reference"));
}

BOOST_AUTO_TEST_CASE(a_network_in_format_5_still_means_the_same) {
    compare_with_trainer(nn::load_network(source_file("tests/data/format5.knn")),
                         source_file("tests/data/format5.reference"));
}

BOOST_AUTO_TEST_CASE(a_network_in_format_6_still_means_the_same) {
    const nn::Network network = nn::load_network(source_file("tests/data/format6.knn"));
    BOOST_CHECK(network.only_size == 7);
    compare_with_trainer(network, source_file("tests/data/format6.reference"));
}

BOOST_AUTO_TEST_CASE(an_exported_network_of_six_bits_suits_winograds_method_in_every_kernel) {
    const nn::Network network = nn::load_network(source_file("tests/data/format5.knn"));
    for (const kernels::Conv* const conv : convs_of_3x3(network))
        BOOST_CHECK(!conv->for_row_pairs.weights.empty() &&
                    !conv->for_wide_row_pairs.weights.empty());
}

BOOST_AUTO_TEST_CASE(the_embedded_networks_suit_the_fast_kernels) {
    for (const int size : {9, 19}) {
        for (const kernels::Conv* const conv : convs_of_3x3(nn::embedded_network_for(size)))
            BOOST_CHECK(conv->has_narrow_runs && !conv->for_wide_row_pairs.weights.empty());
    }
}

BOOST_AUTO_TEST_CASE(no_input_outgrows_six_bits) {
    Random random{9};
    for (const int size : {2, 5, 9, 19}) {
        for (int moves = 0; moves < 3 * size * size; moves += size * size / 4) {
            const Position position = random_game(size, moves, random).position(Color::black);
            const nn::Features features = nn::extract_features(position);
            for (const Point point : position.board.points())
                BOOST_REQUIRE_LE(std::ranges::max(features.planes[point]), kernels::six_bits);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_embedded_rank_model_agrees_with_the_trainer) {
    compare_with_trainer(nn::embedded_rank_model(), source_file("networks/ranks.reference"));
}

BOOST_AUTO_TEST_CASE(the_lead_does_not_level_off_in_a_lopsided_game) {
    for (const nn::Network& network : {nn::embedded_network(), nn::embedded_rank_judge()}) {
        for (const int black_rows : {13, 14, 15}) {
            // Walls across the board leave no room for an invasion.
            Position position{.board = Board{19}, .komi = 7.5};
            for (int column = 0; column < 19; ++column) {
                for (const int row : {2, 5, 8, 11, black_rows - 1})
                    position.board.play(Color::black, Point::at(column, row));
                for (const int row : {black_rows, 16})
                    position.board.play(Color::white, Point::at(column, row));
            }
            const double counted = 19 * (2 * black_rows - 19) - position.komi;
            for (const Color mover : both_colors) {
                position.to_move = mover;
                const float lead = nn::evaluate(network, kernels::select_kernel(""), position).lead;
                BOOST_CHECK_CLOSE(sign(mover) * double{lead}, counted, 5);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_turned_position_gets_the_turned_answer) {
    Random random{8};
    const Game game = random_game(9, 30, random);
    for (int index = 0; index < Symmetry::count; ++index) {
        const Symmetry symmetry{index};
        Game turned{game.setup()};
        for (const auto& [color, move] : game.moves())
            BOOST_REQUIRE(turned.play(color, symmetry.apply(move.point(), 9)) == MoveResult::ok);
        const kernels::Kernel kernel = kernels::select_kernel("");
        const Evaluation shown =
            nn::evaluate(nn::embedded_network(), kernel, game.position(Color::black), symmetry);
        const Evaluation played =
            nn::evaluate(nn::embedded_network(), kernel, turned.position(Color::black));
        for (const Point point : game.board().points()) {
            BOOST_CHECK_SMALL(shown.policy[point] - played.policy[symmetry.apply(point, 9)], 1e-5F);
        }
    }
}

BOOST_AUTO_TEST_CASE(damaged_and_foreign_files_are_refused) {
    const std::string good = read_file(source_file("tests/data/format1.knn"));
    const auto refusal = [](const std::string& bytes) {
        return error_of([&] { nn::parse_network(bytes); });
    };
    const auto changed = [&](std::size_t at, std::string_view bytes) {
        return std::string{good}.replace(at, bytes.size(), bytes);
    };
    BOOST_CHECK(contains(refusal("\x1f\x8b gzip"), "not a Kosumi network"));
    BOOST_CHECK(contains(refusal(good.substr(0, 1000)), "bytes of weights instead of"));
    BOOST_CHECK(contains(refusal(changed(8, "\x07")), "has format 7"));
    BOOST_CHECK(contains(refusal(changed(500, "damage")), "wrong checksum"));
    BOOST_CHECK(contains(refusal(with_true_checksum(changed(good.size() - 4, "\xff\xff\xff\x7f"))),
                         "out of range"));
    BOOST_CHECK(contains(refusal(with_true_checksum(changed(24, "\x11"))), "the width is 17"));
    std::string with_bottlenecks = read_file(source_file("tests/data/format5.knn"));
    with_bottlenecks[32] = 24;
    BOOST_CHECK(contains(refusal(with_true_checksum(with_bottlenecks)), "a block's width is 24"));
    std::string for_one_size = read_file(source_file("tests/data/format6.knn"));
    for_one_size[44] = 20;
    BOOST_CHECK(contains(refusal(with_true_checksum(for_one_size)), "the board size is 20"));
}

BOOST_AUTO_TEST_CASE(weights_that_could_overflow_16_bits_are_noticed) {
    std::string bytes = read_file(source_file("tests/data/format3.knn"));
    BOOST_CHECK(nn::parse_network(bytes).stem.has_narrow_runs);
    // Three weights that meet in one 16-bit sum.
    for (const int channel : {0, 1, 4}) bytes[32 + channel] = 127;
    BOOST_CHECK(!nn::parse_network(with_true_checksum(bytes)).stem.has_narrow_runs);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
