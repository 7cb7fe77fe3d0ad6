// Takes the place of support's file of this name, whose static library cannot go into a shared one.
// The trainer reads only a record's moves, and those do not depend on the detected character set.
#include "../../src/support/charset.hpp"

namespace kosumi {

std::string detect_charset(std::string_view /*bytes*/) {
    return "";
}

} // namespace kosumi
