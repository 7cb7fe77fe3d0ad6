#include "kosumi/companion/seats.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::companion {

std::vector<std::string> parse_seats(std::string_view list) {
    std::vector<std::string> seats;
    for (const std::string_view part : split(list, ',')) {
        const std::string& seat = seats.emplace_back(play::usual_spelling(lower_case(trim(part))));
        if (seat != person_seat && seat != play::custom_level && !play::is_preset(seat)) {
            throw InputError{"a seat must be you, easy, normal, hard, crazy, auto or a rank from "
                             "25k to 5d, not {}",
                             excerpt(part)};
        }
    }
    return seats;
}

Seats Seats::of(const records::GameInfo& info) {
    Seats seats;
    for (const Color color : both_colors) {
        const std::string_view single =
            color == info.engine_color ? std::string_view{info.level} : person_seat;
        seats.names[color] = parse_seats(info.seats[color].empty() ? single : info.seats[color]);
    }
    return seats;
}

void Seats::fill_empty_sides(const std::string& level) {
    for (const Color color : both_colors) {
        if (names[color].empty()) names[color] = {has_person() ? level : std::string{person_seat}};
    }
}

records::GameInfo Seats::to_info() const {
    records::GameInfo info;
    for (const Color color : both_colors) {
        const bool faces_person_alone =
            names[opponent(color)] == std::vector{std::string{person_seat}};
        if (faces_person_alone && names[color].size() == 1 && !has_person(color)) {
            info.engine_color = color;
            info.note_level(names[color].front());
            return info;
        }
    }
    info.note_level("rengo");
    for (const Color color : both_colors) info.seats[color] = list(color);
    return info;
}

std::string Seats::list(Color color) const {
    return fmt::format("{}", fmt::join(names[color], ","));
}

const std::string& Seats::to_move(const Game& game) const {
    const Color color = game.to_move();
    const auto turns = std::count_if(game.moves().begin(), game.moves().end(),
                                     [&](const PlayedMove& move) { return move.color == color; });
    return names[color][static_cast<std::size_t>(turns) % names[color].size()];
}

bool Seats::has_person(Color color) const {
    return std::count(names[color].begin(), names[color].end(), person_seat) > 0;
}

std::string Seats::describe(Color color) const {
    std::vector<std::string> parts;
    for (const std::string& seat : names[color]) {
        parts.push_back(seat == person_seat ? seat : fmt::format("Kosumi ({})", seat));
    }
    return fmt::format("{}", fmt::join(parts, " and "));
}

} // namespace kosumi::companion
