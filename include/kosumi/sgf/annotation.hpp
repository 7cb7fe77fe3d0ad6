#pragma once

#include "kosumi/sgf/writer.hpp"

#include <map>

namespace kosumi::sgf {

/// What to add to one node. Every text must be ASCII, which suits a file in any character set.
struct Note {
    /// These replace the node's own.
    Properties values{};
    /// Follows the node's own comment.
    std::string comment{};
    std::vector<std::pair<Move, std::string>> labels{};
    /// Becomes the last variation beside the node's move.
    std::vector<PlayedMove> alternative{};
    std::string alternative_comment{};
    /// Adds BM, unless the node has a judgement of its own.
    bool is_bad_move = false;
    /// If given, a comment that holds this text counts as the note's own.
    std::string signature{};
};

/// Adds notes to the main line of a game from a `Collection`: number N goes to move N, and 0 to the
/// root. Everything else in the text stays as it is. A note whose comment is there already adds
/// only its values. A GIB or NGF game becomes SGF. Throws an InputError if the text is no game
/// record.
std::string annotate(std::string text, const std::map<int, Note>& notes);

} // namespace kosumi::sgf
