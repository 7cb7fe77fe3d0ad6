#pragma once

#include <optional>
#include <string_view>

/// Komi as people write it: 6.5, 6,5, 6½, 6目半, 6집반, 黑贴3又3/4子, "reverse 5 points".
namespace kosumi {

struct WrittenKomi {
    /// A number of stones (子) has been doubled.
    double points = 0;
    /// Whether the text says that it counts points or stones.
    bool has_unit = false;
    /// Whether words follow that are not understood. They hold no number.
    bool has_remark = false;
};

/// None if the text is no komi, or could be more than one.
std::optional<WrittenKomi> read_written_komi(std::string_view text);

/// In points. None unless all of the text is understood.
std::optional<double> parse_komi(std::string_view text);

} // namespace kosumi
