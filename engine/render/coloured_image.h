#pragma once

#include "formats/base/image.h"

namespace ww {

/// An image in colours, for a window. It is kept from frame to frame, and only what has changed is coloured again.
class ColouredImage {
public:
    void update(const IndexedImage& image, const Palette& palette);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] int bytesPerRow() const { return m_width * static_cast<int>(sizeof(std::uint32_t)); }
    /// 0xFFRRGGBB, as QImage::Format_RGB32 and SDL_PIXELFORMAT_ARGB8888 want.
    [[nodiscard]] std::span<const std::uint32_t> pixels() const { return m_colours; }

private:
    int m_width = 0;
    int m_height = 0;
    std::array<std::uint32_t, 256> m_palette{};
    std::vector<std::uint8_t> m_indices;
    std::vector<std::uint32_t> m_colours;
};

}  // namespace ww
