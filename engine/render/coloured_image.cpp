#include "engine/render/coloured_image.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace ww {
namespace {

/// Pixels that are compared and coloured together.
constexpr std::size_t kColourBlock = 32;

bool isSameBlock(const std::uint8_t* a, const std::uint8_t* b) {
    std::uint64_t difference = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < kColourBlock; at += sizeof difference) {
        std::uint64_t one = 0;
        std::uint64_t other = 0;
        std::memcpy(&one, a + at, sizeof one);
        std::memcpy(&other, b + at, sizeof other);
        difference |= one ^ other;
    }
    return difference == 0;
}

}  // namespace

void ColouredImage::update(const IndexedImage& image, const Palette& palette) {
    std::array<std::uint32_t, 256> words{};
    std::ranges::transform(palette, words.begin(), [](Rgb colour) {
        return 0xFF000000U | static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue);
    });
    const std::size_t size = image.pixels.size();
    const bool isKept = std::exchange(m_palette, words) == words && m_indices.size() == size;
    m_width = image.width;
    m_height = image.height;
    m_indices.resize(size);
    m_colours.resize(size);

    const auto width = static_cast<std::size_t>(image.width);
    const std::size_t firstWithAbove = width < kColourBlock ? size : width;
    const std::uint8_t* const wanted = image.pixels.data();
    std::uint8_t* const shown = m_indices.data();
    std::uint32_t* const colours = m_colours.data();
    std::size_t at = 0;
    for (; at + kColourBlock <= size; at += kColourBlock) {
        // The ceiling, the floor and the status bar mostly stay, and a near wall repeats the row above.
        if (isKept && isSameBlock(wanted + at, shown + at))
            continue;
        std::memcpy(shown + at, wanted + at, kColourBlock);
        if (at >= firstWithAbove && isSameBlock(wanted + at, wanted + at - width)) {
            std::memcpy(colours + at, colours + at - width, kColourBlock * sizeof *colours);
            continue;
        }
#pragma GCC unroll 32
        for (std::size_t pixel = 0; pixel < kColourBlock; ++pixel)
            colours[at + pixel] = words[wanted[at + pixel]];
    }
    for (; at < size; ++at)
        colours[at] = words[wanted[at]];
}

}  // namespace ww
