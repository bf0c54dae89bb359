#include "formats/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ww {
namespace {

/// Bytes 0x80 to 0x9f. The five that Windows leaves undefined stand for themselves, so that nothing is lost.
constexpr std::array<char16_t, 32> kWindowsExtras{0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                                  0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x008D, 0x017D, 0x008F,
                                                  0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                                  0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

char32_t windowsCharacter(unsigned char byte) {
    return byte >= 0x80 && byte < 0xA0 ? kWindowsExtras[byte - 0x80] : byte;
}

/// Removes the first character. Gives nothing if it is not well formed.
std::optional<char32_t> takeCharacter(std::string_view& text) {
    constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t extra = lead < 0x80 ? 0 : lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    if ((lead >= 0x80 && lead < 0xC0) || lead > 0xF4 || extra >= text.size())
        return std::nullopt;
    char32_t character = extra == 0 ? lead : lead & (0x3F >> extra);
    for (std::size_t i = 1; i <= extra; ++i) {
        if ((text[i] & 0xC0) != 0x80)
            return std::nullopt;
        character = character << 6 | (text[i] & 0x3F);
    }
    text.remove_prefix(extra + 1);
    if (character < kLeast[extra] || character > 0x10FFFF || (character >= 0xD800 && character < 0xE000))
        return std::nullopt;
    return character;
}

std::string withLettersMoved(std::string_view text, char from, char to) {
    std::string moved(text);
    for (char& letter : moved) {
        if (letter >= from && letter < from + 26)
            letter = static_cast<char>(letter - from + to);
    }
    return moved;
}

}  // namespace

std::string upperCased(std::string_view text) {
    return withLettersMoved(text, 'a', 'A');
}

std::string lowerCased(std::string_view text) {
    return withLettersMoved(text, 'A', 'a');
}

std::string capitalized(std::string_view words) {
    return words.empty() ? std::string() : upperCased(words.substr(0, 1)).append(words.substr(1));
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        if (!takeCharacter(text))
            return false;
    }
    return true;
}

void appendCharacter(std::string& utf8, char32_t character) {
    constexpr std::array<char32_t, 4> kLeads{0, 0xC0, 0xE0, 0xF0};
    const int extra = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    utf8 += static_cast<char>(kLeads[extra] | character >> (6 * extra));
    for (int left = extra - 1; left >= 0; --left)
        utf8 += static_cast<char>(0x80 | (character >> (6 * left) & 0x3F));
}

std::string fromLegacyText(std::string_view text) {
    if (isUtf8(text))
        return std::string(text);
    std::string utf8;
    for (const char byte : text)
        appendCharacter(utf8, windowsCharacter(static_cast<unsigned char>(byte)));
    return utf8;
}

std::optional<std::string> toLegacyText(std::string_view utf8) {
    std::string bytes;
    for (std::string_view rest = utf8; !rest.empty();) {
        const auto character = takeCharacter(rest);
        if (!character)
            return std::nullopt;
        const auto extra = std::ranges::find(kWindowsExtras, *character);
        bytes +=
            static_cast<char>(extra == kWindowsExtras.end() ? *character : 0x80 + (extra - kWindowsExtras.begin()));
    }
    return fromLegacyText(bytes) == utf8 ? std::optional(bytes) : std::nullopt;
}

char16_t dosCharacter(std::uint8_t byte) {
    constexpr std::u16string_view kBelowSpace = u" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
    constexpr std::u16string_view kAfterTilde =
        u"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
        u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
    if (byte < kBelowSpace.size())
        return kBelowSpace[byte];
    return byte > '~' ? kAfterTilde[byte - '~' - 1] : byte;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace ww
