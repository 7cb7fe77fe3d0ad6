#include "kosumi/support/charset.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <cstdint>
#include <limits>
#include <memory>

namespace kosumi {
namespace {

using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

/// ICU's own choice for a bad byte is a control character in some sets.
void write_replacement(const void* /*context*/, UConverterToUnicodeArgs* arguments,
                       const char* /*bytes*/, std::int32_t /*length*/,
                       UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR) return;
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, u"\ufffd", 1, 0, status);
}

/// Null if the set is unknown.
Converter open_converter(const std::string& charset) {
    UErrorCode status = U_ZERO_ERROR;
    // ICU would take any name but those on its list for that of a file.
    const bool is_listed = ucnv_countAliases(charset.c_str(), &status) > 0;
    Converter converter{is_listed ? ucnv_open(charset.c_str(), &status) : nullptr, ucnv_close};
    if (converter)
        ucnv_setToUCallBack(converter.get(), write_replacement, nullptr, nullptr, nullptr, &status);
    return converter;
}

} // namespace

bool is_known_charset(const std::string& charset) {
    return open_converter(charset) != nullptr;
}

std::string to_utf8(std::string_view bytes, const std::string& charset) {
    constexpr std::size_t most_per_byte = 3;
    const Converter converter = open_converter(charset);
    if (!converter) throw InputError{"the character set {} is unknown", excerpt(charset)};
    if (bytes.size() > std::numeric_limits<std::int32_t>::max() / most_per_byte)
        throw InputError{"the text is too long to decode"};
    std::string text(bytes.size() * most_per_byte, '\0');
    UErrorCode status = U_ZERO_ERROR;
    text.resize(ucnv_toAlgorithmic(UCNV_UTF8, converter.get(), text.data(),
                                   static_cast<std::int32_t>(text.size()), bytes.data(),
                                   static_cast<std::int32_t>(bytes.size()), &status));
    return text;
}

std::string detect_charset(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector{uchardet_new(), uchardet_delete};
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

} // namespace kosumi
