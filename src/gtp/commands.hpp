#pragma once

#include "kosumi/gtp/session.hpp"

#include <span>

namespace kosumi::gtp {

/// A handler returns the reply's text, or throws an InputError.
struct Command {
    static constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

    std::string_view name;
    std::size_t min_args;
    std::size_t max_args;
    std::string (*handler)(Session&, const Args&);
};

std::span<const Command> protocol_commands();
std::span<const Command> board_commands();
std::span<const Command> move_commands();
std::span<const Command> clock_commands();
std::span<const Command> file_commands();
std::span<const Command> scoring_commands();
std::span<const Command> solving_commands();
std::span<const Command> analysis_commands();
std::span<const Command> network_commands();
std::span<const Command> parameter_commands();
std::span<const Command> gogui_commands();
std::span<const Command> gnu_go_commands();
std::span<const Command> kosumi_commands();

const std::vector<Command>& all_commands();
std::optional<Command> find_command(std::string_view name);

/// Only the first is played, and any line that arrives cancels the last.
enum class MoveKind { played, proposed, cancellable };
/// Kosumi's move with all that goes with it: interrupts, live graphics and coaching. None if it was
/// cancelled.
std::optional<play::Decision> find_move(Session& session, play::MoveRequest request, MoveKind kind);
/// Before a move or an analysis for `mover`, and after a move: if White has two turns in a row
/// straight after a handicap, some clients mean a set-up position, and the handicap is dropped.
void drop_false_handicap(Session& session, std::optional<Color> mover);
/// A quick search at full strength, for a hint or a drawing.
search::Report glance(Session& session, Color color);
/// "D4", "pass", "resign" or "cancelled".
std::string move_reply(const std::optional<play::Decision>& decision);

} // namespace kosumi::gtp
