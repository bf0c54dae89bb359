// Bytes to UTF-8 and back, by ICU. Each format states its encoding, and nothing here guesses one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ww {

/// By ICU's name for it.
using Encoding = std::string_view;

constexpr Encoding kUtf8 = "UTF-8";
/// Any bytes are text in these two, and come back the same.
constexpr Encoding kWindowsText = "windows-1252";
constexpr Encoding kDosText = "IBM437";

/// Empty if the bytes are not text in that encoding.
[[nodiscard]] std::optional<std::string> decoded(std::string_view bytes, Encoding encoding);
/// Empty if the encoding lacks one of the characters.
[[nodiscard]] std::optional<std::string> encoded(std::string_view utf8, Encoding encoding);

/// Removes a byte order mark, and gives the encoding that it names. With no mark it gives `unmarked`.
[[nodiscard]] Encoding takeByteOrderMark(std::string_view& bytes, Encoding unmarked);

}  // namespace ww
