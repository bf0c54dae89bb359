#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ww {

/// Changes ASCII letters only.
[[nodiscard]] std::string upperCased(std::string_view text);
[[nodiscard]] std::string lowerCased(std::string_view text);
[[nodiscard]] std::string capitalized(std::string_view words);

[[nodiscard]] bool isUtf8(std::string_view text);

void appendCharacter(std::string& utf8, char32_t character);

/// Text of unknown age as UTF-8. What is not UTF-8 already is taken for Windows-1252.
[[nodiscard]] std::string fromLegacyText(std::string_view text);

/// Windows-1252 bytes for which fromLegacyText gives `utf8` back, if there are any.
[[nodiscard]] std::optional<std::string> toLegacyText(std::string_view utf8);

/// What a byte shows as in code page 437.
[[nodiscard]] char16_t dosCharacter(std::uint8_t byte);

/// Empty unless all of the text is one number that fits the type.
template <typename Number>
[[nodiscard]] std::optional<Number> numberIn(std::string_view text, int base = 10) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// "1 map", "3 maps".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

}  // namespace ww
