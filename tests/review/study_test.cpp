#include "helpers/helpers.hpp"
#include "kosumi/review/study_text.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/files.hpp"
#include "review/findings.hpp"
#include "review/peers.hpp"
#include "review/study_store.hpp"
#include "study/planted_players.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(review_tests)

namespace {

using review::Standing;
using review::Weakness;

review::ReviewedGame recorded(const Game& game, const sgf::Properties& properties) {
    return review::load_for_review(records::GameSource::of_bytes(sgf::write_game(game, properties)),
                                   {});
}

review::ReviewedGame game_between(const std::string& black, const std::string& white, int seed,
                                  int moves = 40, const std::string& day = "") {
    Random random(seed);
    return recorded(random_game(9, moves, random), {{"PB", black}, {"PW", white}, {"DT", day}});
}

/// Thirty games of 20 moves each, in which `cost_in` gives each kind's cost.
std::vector<review::Finding> findings_with(const std::function<double(Weakness, int)>& cost_in) {
    std::vector<review::StudiedGame> games(30, {game_between("Ann", "Bob", 1)});
    for (int number = 0; number < 30; ++number) {
        games[number].study.rank.moves = 20;
        for (const Weakness kind : review::all_weaknesses)
            games[number].study.lapses.push_back({kind, 0, cost_in(kind, number)});
    }
    return review::findings_in(games, play::RankRange{19, 20, 21});
}

double usual_cost(Weakness kind) {
    return 20 * review::peers_cost_per_move(kind, 9, 20).mean;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_player_is_the_name_in_nearly_every_game) {
    std::vector games{game_between("Ann", "Bob", 1, 40, "2026-05-02"),
                      game_between("Cy", " ann", 2, 40, "2026-01-09"), game_between("Ann", "Di", 3),
                      game_between("ANN", "Bob", 4, 6)};
    // Copies of one game must not make its opponent the player. One of them was saved in mid-game.
    for (const int moves : {40, 40, 34}) games.push_back(game_between("Ann", "Bob", 1, moves));
    games.push_back(game_between("Cy", "Bob", 5));
    const review::Selection found = review::select_games(games, {}, {}, "bob");
    BOOST_CHECK_EQUAL(found.player, "Ann");
    BOOST_CHECK_EQUAL(found.copies, 3);
    BOOST_CHECK_EQUAL(found.without_player, 1);
    BOOST_CHECK_EQUAL(found.too_short, 1);
    BOOST_REQUIRE_EQUAL(found.games.size(), 3U);
    BOOST_CHECK(found.games[1].color == Color::white && found.games[2].day == "2026-05-02");
    BOOST_CHECK_EQUAL(review::select_games(games, "ann", Color::white, "").games.size(), 1U);
    BOOST_CHECK(contains(error_of([&] { review::select_games(games, "Anne", {}, ""); }),
                         "Anne played in none of these games. Choose with --player among Ann ("));

    const std::vector match{game_between("Ann", "Bob", 1), game_between("Bob", "Ann", 2)};
    BOOST_CHECK_EQUAL(review::select_games(match, {}, {}, "bob").player, "Bob");
    BOOST_CHECK(contains(error_of([&] { review::select_games(match, {}, {}, "root"); }),
                         "among Ann (2 games) and Bob (2 games)"));
    BOOST_CHECK(contains(
        error_of([] { review::select_games({game_between("", "", 1)}, {}, {}, ""); }), "--color"));
}

BOOST_AUTO_TEST_CASE(a_weakness_is_named_only_if_it_recurs_and_exceeds_the_usual) {
    for (const Weakness planted : review::all_weaknesses) {
        const auto with_extra = [&](const std::function<double(int)>& extra) {
            return findings_with([&](Weakness kind, int game) {
                return usual_cost(kind) + (kind == planted ? extra(game) : 0);
            });
        };
        const std::vector<review::Finding> habit =
            with_extra([](int game) { return game % 2 * 24; });
        BOOST_CHECK(habit[0].kind == planted && habit[0].standing == Standing::weakness);
        BOOST_CHECK_CLOSE(habit[0].cost.mean, habit[0].peers.value().mean + 12, 1e-6);
        BOOST_CHECK(habit[1].standing != Standing::weakness);
        // One disaster costs as much, and proves nothing.
        BOOST_CHECK(with_extra([](int game) { return game == 7 ? 360 : 0; })[0].standing !=
                    Standing::weakness);
    }
    BOOST_CHECK(findings_with([](Weakness, int game) { return game < 2 ? 50 : 0; })[0].standing ==
                Standing::unnamed);
}

BOOST_AUTO_TEST_CASE(stronger_peers_lose_less) {
    for (const BoardSize size : {BoardSize{5}, BoardSize{9}, BoardSize{9, 19}, BoardSize{19}}) {
        const auto total_at = [&](int rank) {
            double sum = 0;
            for (const Weakness kind : review::all_weaknesses)
                sum += review::peers_cost_per_move(kind, size, rank).mean;
            return sum;
        };
        BOOST_CHECK_GT(total_at(play::lowest_rank), total_at(play::kyu(3)));
        BOOST_CHECK_GT(total_at(play::kyu(3)), total_at(play::highest_rank));
        BOOST_CHECK_GT(total_at(play::highest_rank), 0);
    }
}

BOOST_AUTO_TEST_CASE(a_planted_weakness_comes_first_with_its_examples) {
    const play::NetworkEvaluator network{pinned_network(), ""};
    std::vector<review::ReviewedGame> games;
    for (int seed = 1; seed <= 10; ++seed) {
        games.push_back(
            recorded(planted_game({Weakness::early_pass, 0.7}, Color::black, 9, network, seed),
                     {{"PB", "<b>Ann"}, {"DT", fmt::format("2026-{:02}-01", seed)}}));
    }
    const review::Study study = review::study_games(
        review::select_games(games, {}, {}, ""),
        {.evaluator_for = [&](BoardSize) -> const nn::Evaluator& { return network; },
         .playouts = 2});
    const review::Finding& first = study.findings.front();
    BOOST_CHECK(first.kind == Weakness::early_pass);
    BOOST_REQUIRE_EQUAL(first.examples.size(), 3U);
    for (const review::Example& example : first.examples)
        BOOST_CHECK(example.lesson.mistake.played.move.is_pass());
    const std::string page = review::study_page(study);
    BOOST_CHECK(contains(page, "&#60;b&#62;Ann") && !contains(page, "<b>Ann"));
    BOOST_CHECK(contains(page, "Rank on 9x9 over time") &&
                contains(page, "2026-01-01 to 2026-05-01"));
}

BOOST_AUTO_TEST_CASE(a_stored_review_serves_only_the_same_question_and_only_if_it_is_whole) {
    const TemporaryFolder folder;
    review::StudiedGame game{game_between("Ann", "Bob", 1)};
    int reviews = 0;
    const auto ask = [&](std::string_view signature) {
        const review::GameStudy study =
            review::StudyStore{folder.path()}.study(game, signature, [&] {
                ++reviews;
                return review::GameStudy{std::vector<double>(40, 0.5), {{Weakness::cut, 38, 7.25}}};
            });
        BOOST_CHECK_EQUAL(study.cost_of(Weakness::cut), 7.25);
        return std::exchange(reviews, 0);
    };
    BOOST_CHECK_EQUAL(ask("a"), 1);
    BOOST_CHECK_EQUAL(ask("a"), 0);

    const std::filesystem::path file = std::filesystem::directory_iterator {
        folder.path() / "studies"
        } -> path();
    const std::string whole = read_file(file);
    Random random{1};
    for (int round = 0; round < 40; ++round) {
        std::string damaged = whole;
        const int at = random.below(static_cast<int>(whole.size()));
        damaged[at] = static_cast<char>(damaged[at] ^ (1 << random.below(8)));
        write_file_atomically(file, round % 2 == 0 ? damaged : whole.substr(0, at));
        BOOST_CHECK_EQUAL(ask("a"), 1);
    }
    BOOST_CHECK_EQUAL(read_file(file), whole);

    BOOST_CHECK_EQUAL(ask("b"), 1);
    game.subject.game.set_komi(0.5);
    BOOST_CHECK_EQUAL(ask("b"), 1);
    game.color = Color::white;
    BOOST_CHECK_EQUAL(ask("b"), 1);
}

BOOST_AUTO_TEST_CASE(a_tutors_signature_tells_networks_and_settings_apart) {
    const play::NetworkEvaluator pinned{pinned_network(), ""};
    const play::NetworkEvaluator other{source_file("tests/data/format2.knn"), ""};
    const std::string signature = review::Tutor{pinned, {}, 0}.signature(9);
    BOOST_CHECK_EQUAL(
        review::Tutor(play::NetworkEvaluator{pinned_network(), "portable"}, {}, 0).signature(9),
        signature);
    BOOST_CHECK_NE(review::Tutor(other, {}, 0).signature(9), signature);
    BOOST_CHECK_NE(review::Tutor(pinned, 3, 0).signature(9), signature);
    BOOST_CHECK_NE(review::Tutor(pinned, {}, 1).signature(9), signature);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
