#include "kosumi/sgf/collection.hpp"

#include "file_charset.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::sgf {
namespace {

struct Division {
    std::vector<std::string> games;
    bool is_sound = true;
};

Division divide(std::string_view text, DoubleBytes double_bytes) {
    Division division;
    try {
        for (std::size_t end = end_of_game(text, double_bytes); has_game(text.substr(end));
             end = end_of_game(text, double_bytes)) {
            division.games.emplace_back(text.substr(0, end));
            text.remove_prefix(end);
        }
    } catch (const InputError&) {
        division.is_sound = false;
    }
    division.games.emplace_back(text);
    return division;
}

std::string marked_as_utf8(const std::string& game) {
    try {
        return is_utf8(game) ? with_root_properties(game, {{"CA", "UTF-8"}}) : game;
    } catch (const InputError&) {
        return game;
    }
}

} // namespace

Collection::Collection(std::string bytes) {
    const std::size_t length = bytes.size();
    const std::string text = decode_unicode(std::move(bytes));
    was_decoded_ = text.size() != length;
    // The wrong character set breaks the syntax, or swallows a bracket and so joins two games.
    const auto merit = [](const Division& one) {
        return std::pair{one.is_sound, one.games.size()};
    };
    Division best;
    for (const Charset& charset :
         is_utf8(text) ? std::vector{Charset{}} : possible_charsets(text)) {
        Division division = divide(text, charset.double_bytes);
        if (best.games.empty() || merit(division) > merit(best)) best = std::move(division);
    }
    games_ = std::move(best.games);
}

const std::string& Collection::game(int number) const {
    return games_.at(number - 1);
}

std::string Collection::with_game(int number, const std::string& text) const {
    std::string whole;
    for (int other = 1; other <= size(); ++other) {
        const std::string& part = other == number ? text : game(other);
        whole += was_decoded_ ? marked_as_utf8(part) : part;
    }
    return whole;
}

} // namespace kosumi::sgf
