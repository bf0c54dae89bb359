#include "tools/pixels/drawing.h"

#include <cmath>
#include <functional>

namespace ww {
namespace {

constexpr std::array<TilePos, 4> kEdgeSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

IndexedImage gathered(const IndexedImage& image, int width, int height,
                      const std::function<TilePos(TilePos)>& sourceOf) {
    IndexedImage made =
        image.mask.empty() ? IndexedImage::filled(width, height) : IndexedImage::transparent(width, height);
    for (const TilePos pixel : pixelsIn(made))
        putInk(made, pixel, inkAt(image, sourceOf(pixel)));
    return made;
}

}  // namespace

Ink inkAt(const IndexedImage& image, TilePos pixel) {
    return pixelsIn(image).contains(pixel) && image.isOpaque(pixel.x, pixel.y) ? Ink(image.at(pixel.x, pixel.y))
                                                                               : std::nullopt;
}

void putInk(IndexedImage& image, TilePos pixel, Ink ink) {
    if (!pixelsIn(image).contains(pixel))
        return;
    image.set(pixel.x, pixel.y, ink.value_or(0));
    if (!ink && !image.mask.empty())
        image.mask[image.indexOf(pixel.x, pixel.y)] = 0;
}

PixelList linePixels(TilePos from, TilePos to) {
    const int steps = tileDistance(from, to);
    PixelList line{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int length) {
            return static_cast<int>(std::lround(static_cast<double>(length) * step / steps));
        };
        line.push_back(from + TilePos{along(to.x - from.x), along(to.y - from.y)});
    }
    return line;
}

PixelList ellipsePixels(const TileRect& bounds, bool filled) {
    const auto isInside = [&](TilePos pixel) {
        // In half pixels from the middle. Drawing the edge in a little keeps small circles from being squares.
        const auto share = [](int offset, int size) { return size <= 2 ? 0 : offset / (size - 0.2); };
        const TilePos offset = pixel + pixel - bounds.first - bounds.last;
        const bool isOnAxis = std::abs(offset.x) <= 1 || std::abs(offset.y) <= 1;
        return bounds.contains(pixel) &&
               (isOnAxis || std::hypot(share(offset.x, bounds.width()), share(offset.y, bounds.height())) <= 1);
    };
    PixelList pixels;
    for (const TilePos pixel : bounds) {
        const auto isOpen = [&](TilePos step) { return !isInside(pixel + step); };
        if (isInside(pixel) && (filled || std::ranges::any_of(kEdgeSteps, isOpen)))
            pixels.push_back(pixel);
    }
    return pixels;
}

PixelList patchAt(const IndexedImage& image, TilePos origin, const TileRect& within) {
    const TileRect bounds = within.clippedTo(pixelsIn(image));
    Grid<std::uint8_t> seen(image.width, image.height);
    PixelList patch;
    const auto visit = [&](TilePos pixel) {
        if (bounds.contains(pixel) && std::exchange(seen[pixel], 1) == 0 && inkAt(image, pixel) == inkAt(image, origin))
            patch.push_back(pixel);
    };
    visit(origin);
    for (std::size_t next = 0; next < patch.size();) {
        const TilePos pixel = patch[next++];
        for (const TilePos step : kEdgeSteps)
            visit(pixel + step);
    }
    return patch;
}

PixelList pixelsWithInk(const IndexedImage& image, Ink ink) {
    PixelList pixels;
    for (const TilePos pixel : pixelsIn(image)) {
        if (inkAt(image, pixel) == ink)
            pixels.push_back(pixel);
    }
    return pixels;
}

IndexedImage partOf(const IndexedImage& image, const TileRect& part) {
    return gathered(image, part.width(), part.height(), [&](TilePos pixel) { return part.first + pixel; });
}

void stamp(IndexedImage& image, const IndexedImage& piece, TilePos corner) {
    for (const TilePos pixel : pixelsIn(piece)) {
        if (const Ink ink = inkAt(piece, pixel))
            putInk(image, corner + pixel, ink);
    }
}

IndexedImage mirrored(const IndexedImage& image) {
    return gathered(image, image.width, image.height,
                    [&](TilePos at) { return TilePos{image.width - 1 - at.x, at.y}; });
}

IndexedImage upsideDown(const IndexedImage& image) {
    return gathered(image, image.width, image.height,
                    [&](TilePos at) { return TilePos{at.x, image.height - 1 - at.y}; });
}

IndexedImage turned(const IndexedImage& image) {
    return gathered(image, image.height, image.width,
                    [&](TilePos at) { return TilePos{at.y, image.height - 1 - at.x}; });
}

IndexedImage rolled(const IndexedImage& image, TilePos by) {
    const auto wrapped = [](int at, int size) { return (at % size + size) % size; };
    return gathered(image, image.width, image.height, [&](TilePos at) {
        return TilePos{wrapped(at.x - by.x, image.width), wrapped(at.y - by.y, image.height)};
    });
}

}  // namespace ww
