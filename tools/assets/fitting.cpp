#include "tools/assets/fitting.h"

#include "tools/pixels/colour_matcher.h"

#include <algorithm>

namespace ww {
namespace {

PixelSize drawnSizeOf(PixelSize file, const Fit& fit) {
    if (!fit.wanted || fit.keepSize)
        return file;
    if (fit.shelf != Shelf::Sprites || file.width == file.height)
        return *fit.wanted;
    // A figure that was cropped keeps its shape, and is never enlarged.
    const int longest = std::max(file.width, file.height);
    const int side = std::min(longest, fit.wanted->width);
    return {std::max(1, file.width * side / longest), std::max(1, file.height * side / longest)};
}

PixelSize canvasSizeOf(PixelSize drawn, const Fit& fit) {
    constexpr int kPicturePlanes = 4;
    if (fit.shelf == Shelf::Pictures)
        return {(drawn.width + kPicturePlanes - 1) / kPicturePlanes * kPicturePlanes, drawn.height};
    return fit.wanted.value_or(drawn);
}

/// The mean of the file's pixels under one of a picture of `size`. Transparent ones lend it no colour.
PngPixel meanPixel(const PngPicture& file, PixelSize size, int x, int y) {
    const auto span = [](int at, int from, int to) {
        return std::pair(at * from / to, std::max(at * from / to + 1, (at + 1) * from / to));
    };
    const auto [left, right] = span(x, file.width, size.width);
    const auto [top, bottom] = span(y, file.height, size.height);
    std::int64_t red = 0;
    std::int64_t green = 0;
    std::int64_t blue = 0;
    std::int64_t weight = 0;
    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const auto [colour, alpha] = file.pixels[row * file.width + column];
            red += std::int64_t{colour.red} * alpha;
            green += std::int64_t{colour.green} * alpha;
            blue += std::int64_t{colour.blue} * alpha;
            weight += alpha;
        }
    }
    const auto mean = [](std::int64_t sum, std::int64_t count) {
        return static_cast<std::uint8_t>(sum / std::max<std::int64_t>(count, 1));
    };
    return {{mean(red, weight), mean(green, weight), mean(blue, weight)},
            mean(weight, std::int64_t{right - left} * (bottom - top))};
}

IndexedImage onCanvas(const IndexedImage& drawn, PixelSize size, Shelf shelf) {
    IndexedImage canvas = IndexedImage::transparent(size.width, size.height);
    const int left = shelf == Shelf::Sprites ? (size.width - drawn.width) / 2 : 0;
    const int top = shelf == Shelf::Sprites ? size.height - drawn.height : 0;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const int column = shelf == Shelf::Walls ? x % drawn.width : x - left;
            const int row = shelf == Shelf::Walls ? y % drawn.height : y - top;
            if (column >= 0 && column < drawn.width && row >= 0 && row < drawn.height && drawn.isOpaque(column, row))
                canvas.set(x, y, drawn.at(column, row));
        }
    }
    if (std::ranges::count(canvas.mask, 0) == 0)
        canvas.mask.clear();
    return canvas;
}

/// Where no pixels are blended, those of an indexed file keep their indices.
PngPicture resized(const PngPicture& file, PixelSize size) {
    const bool keepsIndices = !file.indices.empty() && size.width >= file.width && size.height >= file.height;
    PngPicture picture{size.width, size.height};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            picture.pixels.push_back(meanPixel(file, size, x, y));
            if (keepsIndices)
                picture.indices.push_back(
                    file.indices[y * file.height / size.height * file.width + x * file.width / size.width]);
        }
    }
    return picture;
}

}  // namespace

void clearCornerColour(PngPicture& picture) {
    const Rgb key = picture.pixels.front().colour;
    for (PngPixel& pixel : picture.pixels)
        pixel.alpha = pixel.colour == key ? 0 : pixel.alpha;
}

FittedPng fitPicture(PngPicture picture, const Palette& palette, const Fit& fit) {
    if (fit.shelf == Shelf::Sprites)
        clearKeyColour(picture);
    const PixelSize from{picture.width, picture.height};
    const PixelSize to = drawnSizeOf(from, fit);
    FittedPng fitted{.fileSize = from,
                     .drawnSize = to,
                     .hasTransparency = !std::ranges::all_of(picture.pixels, &PngPixel::isOpaque)};
    if (fit.cornerIsClear && !fitted.hasTransparency)
        clearCornerColour(picture);
    picture = resized(picture, to);
    const IndexedImage drawn = matchPicture(picture, palette, fit.matching);
    for (std::size_t at = 0; at < drawn.pixels.size(); ++at)
        fitted.recoloured +=
            drawn.mask[at] == 0 || isSameOnVga(palette[drawn.pixels[at]], picture.pixels[at].colour) ? 0 : 1;
    fitted.image = onCanvas(drawn, canvasSizeOf(to, fit), fit.shelf);
    return fitted;
}

}  // namespace ww
