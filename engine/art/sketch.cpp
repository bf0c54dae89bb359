#include "engine/art/sketch.h"

#include "formats/base/nearest_colour.h"

#include <algorithm>
#include <cctype>
#include <string>

namespace ww {

namespace {

constexpr int kGlyphWidth = 5;
constexpr int kGlyphHeight = 7;
constexpr std::string_view kGlyphOrder = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ:%!'-?.,()/<>";
constexpr std::array<std::array<std::uint8_t, kGlyphHeight>, kGlyphOrder.size()> kGlyphRows{{
    {0b01110, 0b10001, 0b10001, 0b10001, 0b10001, 0b10001, 0b01110},
    {0b00100, 0b01100, 0b00100, 0b00100, 0b00100, 0b00100, 0b01110},
    {0b01110, 0b10001, 0b00001, 0b00110, 0b01000, 0b10000, 0b11111},
    {0b11110, 0b00001, 0b00001, 0b01110, 0b00001, 0b00001, 0b11110},
    {0b10001, 0b10001, 0b10001, 0b11111, 0b00001, 0b00001, 0b00001},
    {0b11111, 0b10000, 0b10000, 0b11110, 0b00001, 0b00001, 0b11110},
    {0b01110, 0b10000, 0b10000, 0b11110, 0b10001, 0b10001, 0b01110},
    {0b11111, 0b00001, 0b00001, 0b00010, 0b00100, 0b00100, 0b00100},
    {0b01110, 0b10001, 0b10001, 0b01110, 0b10001, 0b10001, 0b01110},
    {0b01110, 0b10001, 0b10001, 0b01111, 0b00001, 0b00001, 0b01110},
    {0b01110, 0b10001, 0b10001, 0b11111, 0b10001, 0b10001, 0b10001},
    {0b11110, 0b10001, 0b10001, 0b11110, 0b10001, 0b10001, 0b11110},
    {0b01111, 0b10000, 0b10000, 0b10000, 0b10000, 0b10000, 0b01111},
    {0b11110, 0b10001, 0b10001, 0b10001, 0b10001, 0b10001, 0b11110},
    {0b11111, 0b10000, 0b10000, 0b11110, 0b10000, 0b10000, 0b11111},
    {0b11111, 0b10000, 0b10000, 0b11110, 0b10000, 0b10000, 0b10000},
    {0b01111, 0b10000, 0b10000, 0b10011, 0b10001, 0b10001, 0b01111},
    {0b10001, 0b10001, 0b10001, 0b11111, 0b10001, 0b10001, 0b10001},
    {0b01110, 0b00100, 0b00100, 0b00100, 0b00100, 0b00100, 0b01110},
    {0b00001, 0b00001, 0b00001, 0b00001, 0b00001, 0b10001, 0b01110},
    {0b10001, 0b10001, 0b10010, 0b11100, 0b10010, 0b10001, 0b10001},
    {0b10000, 0b10000, 0b10000, 0b10000, 0b10000, 0b10000, 0b11111},
    {0b10001, 0b11011, 0b10101, 0b10101, 0b10001, 0b10001, 0b10001},
    {0b10001, 0b11001, 0b10101, 0b10011, 0b10001, 0b10001, 0b10001},
    {0b01110, 0b10001, 0b10001, 0b10001, 0b10001, 0b10001, 0b01110},
    {0b11110, 0b10001, 0b10001, 0b11110, 0b10000, 0b10000, 0b10000},
    {0b01110, 0b10001, 0b10001, 0b10001, 0b10101, 0b10010, 0b01101},
    {0b11110, 0b10001, 0b10001, 0b11110, 0b10010, 0b10001, 0b10001},
    {0b01111, 0b10000, 0b10000, 0b01110, 0b00001, 0b00001, 0b11110},
    {0b11111, 0b00100, 0b00100, 0b00100, 0b00100, 0b00100, 0b00100},
    {0b10001, 0b10001, 0b10001, 0b10001, 0b10001, 0b10001, 0b01110},
    {0b10001, 0b10001, 0b10001, 0b10001, 0b01010, 0b01010, 0b00100},
    {0b10001, 0b10001, 0b10001, 0b10101, 0b10101, 0b11011, 0b10001},
    {0b10001, 0b10001, 0b01010, 0b00100, 0b01010, 0b10001, 0b10001},
    {0b10001, 0b10001, 0b01010, 0b00100, 0b00100, 0b00100, 0b00100},
    {0b11111, 0b00001, 0b00010, 0b00100, 0b01000, 0b10000, 0b11111},
    {0b00000, 0b00100, 0b00100, 0b00000, 0b00100, 0b00100, 0b00000},
    {0b11001, 0b11001, 0b00010, 0b00100, 0b01000, 0b10011, 0b10011},
    {0b00100, 0b00100, 0b00100, 0b00100, 0b00100, 0b00000, 0b00100},
    {0b00100, 0b00100, 0b01000, 0b00000, 0b00000, 0b00000, 0b00000},
    {0b00000, 0b00000, 0b00000, 0b01110, 0b00000, 0b00000, 0b00000},
    {0b01110, 0b10001, 0b00001, 0b00110, 0b00100, 0b00000, 0b00100},
    {0b00000, 0b00000, 0b00000, 0b00000, 0b00000, 0b00000, 0b00100},
    {0b00000, 0b00000, 0b00000, 0b00000, 0b00100, 0b00100, 0b01000},
    {0b00010, 0b00100, 0b01000, 0b01000, 0b01000, 0b00100, 0b00010},
    {0b01000, 0b00100, 0b00010, 0b00010, 0b00010, 0b00100, 0b01000},
    {0b00001, 0b00010, 0b00010, 0b00100, 0b01000, 0b01000, 0b10000},
    {0b00000, 0b00010, 0b00110, 0b01110, 0b00110, 0b00010, 0b00000},
    {0b00000, 0b01000, 0b01100, 0b01110, 0b01100, 0b01000, 0b00000},
}};

/// Breaks at spaces, and cuts short a word that is too long by itself.
std::vector<std::string> wrapped(std::string_view text, std::size_t lineLength) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(" ,()"), text.size());
        const std::string word(text.substr(0, std::min(end, lineLength)));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (word.empty())
            continue;
        if (!lines.empty() && lines.back().size() + 1 + word.size() <= lineLength)
            lines.back() += ' ' + word;
        else
            lines.push_back(word);
    }
    return lines;
}

}  // namespace

void Sketch::fill(int x, int y, int width, int height, std::uint8_t index) {
    for (int row = std::max(y, 0); row < std::min(y + height, m_image.height); ++row) {
        for (int column = std::max(x, 0); column < std::min(x + width, m_image.width); ++column)
            m_image.set(column, row, index);
    }
}

void Sketch::box(int x, int y, int width, int height, Rgb colour) {
    fill(x, y, width, height, nearestColour(m_palette, colour));
}

void Sketch::panel(int x, int y, int width, int height, Rgb colour) {
    box(x, y, width, height, shaded(colour, 60));
    box(x, y, width - 1, height - 1, shaded(colour, 130));
    box(x + 1, y + 1, width - 2, height - 2, colour);
}

void Sketch::oval(int x, int y, int width, int height, Rgb colour) {
    const std::uint8_t index = nearestColour(m_palette, colour);
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const double across = (2.0 * column + 1) / width - 1;
            const double down = (2.0 * row + 1) / height - 1;
            if (across * across + down * down <= 1)
                fill(x + column, y + row, 1, 1, index);
        }
    }
}

void Sketch::text(int centre, int top, std::string_view line, Rgb colour, int scaleX, int scaleY) {
    const std::uint8_t index = nearestColour(m_palette, colour);
    const int advance = (kGlyphWidth + 1) * scaleX;
    int left = centre - (static_cast<int>(line.size()) * advance - scaleX + 1) / 2;
    for (const char character : line) {
        const auto glyph = kGlyphOrder.find(static_cast<char>(std::toupper(static_cast<unsigned char>(character))));
        for (int y = 0; glyph != std::string_view::npos && y < kGlyphHeight; ++y) {
            for (int x = 0; x < kGlyphWidth; ++x) {
                if ((kGlyphRows[glyph][y] >> (kGlyphWidth - 1 - x) & 1) != 0)
                    fill(left + x * scaleX, top + y * scaleY, scaleX, scaleY, index);
            }
        }
        left += advance;
    }
}

void Sketch::label(int bottom, std::string_view words, int maxLines) {
    auto lines = wrapped(words, static_cast<std::size_t>((m_image.width - 1) / (kGlyphWidth + 1)));
    lines.resize(std::min(lines.size(), static_cast<std::size_t>(maxLines)));
    int top = bottom - static_cast<int>(lines.size()) * (kGlyphHeight + 1);
    for (const std::string& line : lines) {
        const int width = static_cast<int>(line.size()) * (kGlyphWidth + 1) + 1;
        box(m_image.width / 2 - (width + 1) / 2, top - 1, width, kGlyphHeight + 2, kInkBlack);
        text(m_image.width / 2, top, line, kInkWhite);
        top += kGlyphHeight + 1;
    }
}

Rgb shaded(Rgb colour, int percent) {
    const auto scale = [percent](int value) { return static_cast<std::uint8_t>(std::min(value * percent / 100, 255)); };
    return {scale(colour.red), scale(colour.green), scale(colour.blue)};
}

}  // namespace ww
