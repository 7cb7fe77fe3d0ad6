#include "kosumi/support/charset.hpp"

#include <iconv.h>

#include <cstdint>

namespace kosumi {

std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& charset) {
    iconv_t converter = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 4, '\0');
    // iconv does not write to its input, whatever its signature says.
    char* input = const_cast<char*>(bytes.data());
    char* output = text.data();
    std::size_t input_left = bytes.size();
    std::size_t output_left = text.size();
    iconv(converter, &input, &input_left, &output, &output_left);
    iconv_close(converter);
    if (input_left != 0) return std::nullopt;
    text.resize(text.size() - output_left);
    return text;
}

} // namespace kosumi
