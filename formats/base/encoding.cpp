#include "formats/base/encoding.h"

#include <unicode/ucnv.h>

namespace ww {
namespace {

std::optional<std::string> converted(std::string_view text, Encoding from, Encoding to) {
    if (text.empty())
        return std::string();
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer reader(ucnv_open(std::string(from).c_str(), &status));
    const icu::LocalUConverterPointer writer(ucnv_open(std::string(to).c_str(), &status));
    ucnv_setToUCallBack(reader.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    ucnv_setFromUCallBack(writer.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    constexpr std::size_t kMostGrowth = 3;
    std::string result(kMostGrowth * text.size() + 1, '\0');
    char* end = result.data();
    const char* start = text.data();
    ucnv_convertEx(writer.getAlias(), reader.getAlias(), &end, end + result.size(), &start, start + text.size(),
                   nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
    result.resize(static_cast<std::size_t>(end - result.data()));
    return U_SUCCESS(status) != 0 ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace

std::optional<std::string> decoded(std::string_view bytes, Encoding encoding) {
    return converted(bytes, encoding, kUtf8);
}

std::optional<std::string> encoded(std::string_view utf8, Encoding encoding) {
    return converted(utf8, kUtf8, encoding);
}

Encoding takeByteOrderMark(std::string_view& bytes, Encoding unmarked) {
    const std::string start(bytes.substr(0, 4));
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t length = 0;
    const char* marked =
        ucnv_detectUnicodeSignature(start.c_str(), static_cast<std::int32_t>(start.size()), &length, &status);
    // Other signatures, such as UTF-7's, are ordinary characters.
    if (marked == nullptr || static_cast<unsigned char>(start.front()) < 0xEF)
        return unmarked;
    bytes.remove_prefix(static_cast<std::size_t>(length));
    return marked;
}

}  // namespace ww
