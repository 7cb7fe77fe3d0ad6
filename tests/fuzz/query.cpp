#include "analysis/query.hpp"

#include <cstdlib>

/// A JSON query is either refused by a field, or every one of its turns can be set up. The rule
/// texts that SGF and GTP share with it are read on the way.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace kosumi::analysis;
    const Json request = Json::parse(data, data + size, nullptr, false);
    if (!request.is_object()) return 0;
    Query query;
    try {
        query = parse_query(request, {});
    } catch (const FieldError& error) {
        if (to_line(error.what()).find('\n') != std::string::npos) std::abort();
        return 0;
    }
    for (const Turn& turn : query.turns) {
        if (query.game_at(turn.number).move_count() != turn.number) std::abort();
    }
    return 0;
}
