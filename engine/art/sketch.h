#pragma once

#include "formats/base/image.h"

#include <utility>

namespace ww {

constexpr Rgb kInkBlack{0, 0, 0};
constexpr Rgb kInkWhite{255, 255, 255};
constexpr Rgb kInkGold{255, 220, 0};
constexpr Rgb kInkRed{200, 0, 0};
constexpr Rgb kInkSteel{150, 150, 150};
constexpr Rgb kInkSkin{240, 165, 120};

[[nodiscard]] Rgb shaded(Rgb colour, int percent);

/// Draws plain shapes and a 5x7 font in the nearest colours of any palette. Everything is clipped.
class Sketch {
public:
    Sketch(const Palette& palette, IndexedImage image) : m_palette(palette), m_image(std::move(image)) {}

    void box(int x, int y, int width, int height, Rgb colour);
    /// A box with a raised edge.
    void panel(int x, int y, int width, int height, Rgb colour);
    void oval(int x, int y, int width, int height, Rgb colour);
    /// One line in capitals. A character that the font lacks is a space.
    void text(int centre, int top, std::string_view line, Rgb colour, int scaleX = 1, int scaleY = 1);
    /// Centred and wrapped, white on black, ending just above `bottom`.
    void label(int bottom, std::string_view words, int maxLines = 2);

    [[nodiscard]] IndexedImage finish() { return std::move(m_image); }

private:
    void fill(int x, int y, int width, int height, std::uint8_t index);

    const Palette& m_palette;
    IndexedImage m_image;
};

}  // namespace ww
