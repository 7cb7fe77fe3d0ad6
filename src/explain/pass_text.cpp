#include "kosumi/explain/pass_text.hpp"

#include "kosumi/board/notation.hpp"

#include <fmt/format.h>

namespace kosumi::explain {

std::string describe(const play::Unfinished& unfinished) {
    using Kind = play::Unfinished::Kind;
    const auto where = [&] { return to_string(unfinished.where); };
    switch (unfinished.kind) {
    case Kind::nothing: break;
    case Kind::open_board: return "much of the board is still open";
    case Kind::open_border: return fmt::format("the border at {} is still open", where());
    case Kind::neutral_point:
        return fmt::format("the neutral point {} is still to be had", where());
    case Kind::forced_connection:
        return fmt::format("filling the neutral point {} helps to force a connection", where());
    case Kind::unsettled: return fmt::format("the position around {} is not settled", where());
    case Kind::bigger_move: return "there is more to be had";
    case Kind::dead_stones: return "dead stones are still on the board";
    case Kind::unproven_death: return "stones that look dead can still fight";
    case Kind::false_count: return "a count now would not be the true result";
    }
    return "";
}

} // namespace kosumi::explain
