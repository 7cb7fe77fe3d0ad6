#pragma once

#include "kosumi/sgf/record.hpp"

namespace kosumi::sgf {

/// What a reader made of a file.
struct Reading {
    /// It ends before the first move that is not on the board.
    Record record{};
    /// That move's place and fault. Empty if there is none.
    std::string bad_move{};
};

/// Takes a file's bytes in any format and encoding. Throws an InputError for any other fault.
Reading read_any_record(std::string bytes);

/// Where playing through the record meets a point that is occupied.
struct OccupiedPoint {
    int moves_before = 0;
    std::string message;
};
std::optional<OccupiedPoint> first_occupied_point(const Record& record);

} // namespace kosumi::sgf
