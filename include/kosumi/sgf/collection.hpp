#pragma once

#include <string>
#include <vector>

namespace kosumi::sgf {

/// The games of one file, each as a text that can be read by itself. Their numbers start at 1.
class Collection {
public:
    /// Never throws. A file that is not SGF is one game, and so is all that follows a game with
    /// broken syntax, together with that game. Reading such a game then names the fault.
    explicit Collection(std::string bytes);

    int size() const { return static_cast<int>(games_.size()); }
    const std::string& game(int number) const;
    /// The whole file with one game's text replaced. UTF-16 has become UTF-8.
    std::string with_game(int number, const std::string& text) const;

private:
    std::vector<std::string> games_;
    /// Whether the file was known to be Unicode by a mark or by its zero bytes, which are now gone.
    bool was_decoded_ = false;
};

} // namespace kosumi::sgf
