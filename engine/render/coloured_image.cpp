#include "engine/render/coloured_image.h"

#include <algorithm>

namespace ww {

void ColouredImage::update(const IndexedImage& image, const Palette& palette) {
    std::ranges::transform(palette, m_palette.begin(), [](Rgb colour) {
        return 0xFF000000U | static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue);
    });
    m_width = image.width;
    m_height = image.height;
    m_colours.resize(image.pixels.size());
    std::ranges::transform(image.pixels, m_colours.begin(), [&](std::uint8_t index) { return m_palette[index]; });
}

}  // namespace ww
