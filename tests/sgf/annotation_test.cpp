#include "helpers/helpers.hpp"
#include "kosumi/sgf/annotation.hpp"
#include "kosumi/sgf/collection.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/files.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(sgf_tests)

namespace {

sgf::Note with_alternative(Color color, Move move) {
    return {.alternative = {{color, move}}};
}

std::string on_one_line(std::string text) {
    std::erase(text, '\n');
    return text;
}

bool is_subsequence(std::string_view part, std::string_view whole) {
    for (const char byte : whole) {
        if (part.starts_with(byte)) part.remove_prefix(1);
    }
    return part.empty();
}

} // namespace

BOOST_AUTO_TEST_CASE(an_alternative_becomes_the_last_sibling_of_its_move) {
    const std::map<int, sgf::Note> notes{{1, with_alternative(Color::black, at("A1"))},
                                         {2, with_alternative(Color::white, at("B1"))},
                                         {3, with_alternative(Color::black, Move::pass())}};
    BOOST_CHECK_EQUAL(on_one_line(sgf::annotate("(;SZ[5];B[aa];W[bb];B[cc])", notes)),
                      "(;SZ[5](;B[aa](;W[bb](;B[cc])(;B[]))(;W[be]))(;B[ae]))");
    BOOST_CHECK_EQUAL(
        on_one_line(
            sgf::annotate("(;SZ[5];B[aa](;W[bb];B[cc])(;W[dd](;B[ab])(;B[ba])))(;B[ee])", notes)),
        "(;SZ[5](;B[aa](;W[bb](;B[cc])(;B[]))(;W[dd](;B[ab])(;B[ba]))(;W[be]))(;B[ae]))(;B[ee])");
}

BOOST_AUTO_TEST_CASE(a_note_joins_what_the_node_has_and_is_added_only_once) {
    sgf::Note note = with_alternative(Color::black, at("A1"));
    note.values = {{"SBKV", "40"}, {"BM", "1"}};
    note.comment = "bad]";
    note.labels = {{at("A5"), "?"}, {at("A1"), "A"}, {Move::pass(), "B"}};
    const std::string once = sgf::annotate("(;SZ[5];B[aa]SBKV[9]C[mine]LB[aa:1])", {{1, note}});
    BOOST_CHECK_EQUAL(on_one_line(once),
                      "(;SZ[5](;B[aa]SBKV[40]C[minebad\\]]LB[aa:1][ae:A]BM[1])(;B[ae]))");
    BOOST_CHECK_EQUAL(sgf::annotate(once, {{1, note}}), once);
}

BOOST_AUTO_TEST_CASE(a_nodes_own_judgement_and_an_earlier_review_stand) {
    const std::map<int, sgf::Note> notes{
        {1, {.comment = "K: lost 2", .is_bad_move = true, .signature = "K: "}}};
    BOOST_CHECK(contains(sgf::annotate("(;SZ[5];B[aa])", notes), "BM[1]"));
    for (const std::string own : {"BM[2]", "TE[1]", "DO[]", "IT[]"}) {
        BOOST_CHECK_EQUAL(sgf::annotate("(;SZ[5];B[aa]" + own + ")", notes),
                          "(;SZ[5];B[aa]" + own + "C[K: lost 2])");
    }
    const std::string reviewed = "(;SZ[5];B[aa]C[K: lost 3])";
    BOOST_CHECK_EQUAL(sgf::annotate(reviewed, notes), reviewed);
}

BOOST_AUTO_TEST_CASE(every_sample_file_keeps_its_bytes_and_its_game) {
    std::vector<std::string> files{"(GM[1]SZ[5];B[aa];W[bb])", "(GM[1]B[aa])",
                                   "(;B[aa]W[bb];;B[cc])", "(;(;B[aa]((;W[bb]))))"};
    for (const auto& file : std::filesystem::directory_iterator{source_file("gtp_scripts/sgf")}) {
        const std::string bytes = read_file(file.path());
        if (error_of([&] { sgf::parse_record(bytes); }) == "no error") files.push_back(bytes);
    }
    BOOST_REQUIRE_GT(files.size(), 20);
    Random random{3};
    for (const std::string& bytes : files) {
        const sgf::Record before = sgf::parse_record(bytes);
        std::map<int, sgf::Note> notes{{0, {.values = {{"SBKV", "50"}}}}};
        for (int i = 0; i < 6 && !before.moves.empty(); ++i) {
            sgf::Note& note = notes[1 + random.below(static_cast<int>(before.moves.size()))];
            note = with_alternative(Color::white, at("A1"));
            note.comment = "a comment";
        }
        const sgf::Collection file{bytes};
        const std::string annotated = file.with_game(1, sgf::annotate(file.game(1), notes));
        BOOST_CHECK_MESSAGE(sgf::parse_record(annotated).moves == before.moves, annotated);
        BOOST_CHECK_EQUAL(sgf::parse_record(annotated).property("PB"), before.property("PB"));
        BOOST_CHECK(bytes.starts_with('\xef') || is_subsequence(bytes, annotated));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
