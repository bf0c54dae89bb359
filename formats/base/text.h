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
