#include "kosumi/sgf/annotation.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/syntax.hpp"
#include "kosumi/sgf/writer.hpp"
#include "usage.hpp"

namespace kosumi::sgf {

void use_annotation_header() {
    gives<Note>({.values = any<Properties>(),
                 .comment = any<std::string>(),
                 .labels = any<std::vector<std::pair<Move, std::string>>>(),
                 .alternative = any<std::vector<PlayedMove>>(),
                 .alternative_comment = any<std::string>(),
                 .is_bad_move = any<bool>(),
                 .signature = any<std::string>()});
    gives<std::string>(annotate(any<std::string>(), any<const std::map<int, Note>&>()));
}

void use_record_header() {
    gives<Edit>({.moves_before = any<int>(),
                 .added = any<ByColor<PointSet>>(),
                 .cleared = any<PointSet>(),
                 .player = any<std::optional<Color>>()});
    gives<Record>({.size = any<int>(),
                   .properties = any<std::map<std::string, std::string, std::less<>>>(),
                   .moves = any<std::vector<PlayedMove>>(),
                   .edits = any<std::vector<Edit>>(),
                   .double_bytes = any<DoubleBytes>()});
    gives<std::string>(any<const Record&>().property(any<std::string_view>()));
    gives<Record>(parse_record(any<std::string>()));
    gives<Game>(to_game(any<const Record&>(), any<const Rules&>(), any<double>(), any<int>()));
    gives<Game>(to_game(any<const Record&>()));
}

void use_syntax_header() {
    gives<int>(max_nesting);
    has_values({DoubleBytes::none, DoubleBytes::shift_jis, DoubleBytes::gbk});
    gives<Value>(
        {.node = any<int>(), .property = any<std::string_view>(), .raw = any<std::string_view>()});
    gives<std::size_t>(find_game(any<std::string_view>()));
    scan_main_line(any<std::string_view>(), any<DoubleBytes>(),
                   any<const std::function<bool(const Value&)>&>());
    gives<NodePlace>({.start = any<std::size_t>(),
                      .opens_variation = any<bool>(),
                      .siblings_end = any<std::size_t>()});
    gives<std::vector<NodePlace>>(main_line_nodes(any<std::string_view>(), any<DoubleBytes>()));
    gives<std::string>(place_in(any<std::string_view>(), any<const char*>()));
    gives<std::string>(escape(any<std::string_view>()));
    gives<std::string>(unescape(any<std::string_view>()));
}

void use_writer_header() {
    gives<std::vector<std::pair<std::string, std::string>>>(any<Properties>());
    gives<std::string>(point_letters(any<Move>(), any<int>()));
    gives<std::string>(write_game(any<const Game&>(), any<const Properties&>()));
    gives<std::string>(write_game(any<const Game&>()));
    gives<std::string>(with_root_properties(any<std::string_view>(), any<const Properties&>()));
}

} // namespace kosumi::sgf
