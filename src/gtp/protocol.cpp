#include "kosumi/gtp/protocol.hpp"

#include "kosumi/support/text.hpp"

namespace kosumi::gtp {

std::optional<Request> parse_request(std::string_view line) {
    // A script saved on Windows and piped in begins with a byte order mark.
    for (const std::string_view mark : {"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}) {
        if (line.starts_with(mark)) line.remove_prefix(mark.size());
    }
    std::string clean{line.substr(0, line.find('#'))};
    std::erase_if(clean,
                  [](unsigned char byte) { return (byte < ' ' && byte != '\t') || byte == 0x7f; });
    const std::vector<std::string_view> words = split_words(clean);
    if (words.empty()) return std::nullopt;

    Request request;
    auto word = words.begin();
    if (word->find_first_not_of("0123456789") == std::string_view::npos) request.id = *word++;
    if (word != words.end()) request.name = *word++;
    request.args.assign(word, words.end());
    return request;
}

std::string format_reply(std::string_view id, const Reply& reply) {
    std::string text = reply.is_success ? "=" : "?";
    text += id;
    text += ' ';
    bool is_first = true;
    for (const std::string_view line : split_lines(reply.text)) {
        // Names and comments from a file may hold anything.
        const std::string safe = printable(line);
        if (is_first || !trim(safe).empty()) (text += safe) += '\n';
        is_first = false;
    }
    return text + (is_first ? "\n\n" : "\n");
}

} // namespace kosumi::gtp
