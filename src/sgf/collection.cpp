#include "kosumi/sgf/collection.hpp"

#include "kosumi/sgf/syntax.hpp"
#include "kosumi/sgf/writer.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::sgf {
namespace {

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
    std::string_view rest = text;
    try {
        for (std::size_t end = end_of_game(rest); has_game(rest.substr(end));
             end = end_of_game(rest)) {
            games_.emplace_back(rest.substr(0, end));
            rest.remove_prefix(end);
        }
    } catch (const InputError&) {
        // Reading the last game will name the fault.
    }
    games_.emplace_back(rest);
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
