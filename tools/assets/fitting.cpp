#include "tools/assets/fitting.h"

#include "formats/base/nearest_colour.h"
#include "formats/exchange/png.h"

#include <png.h>

namespace ww {
namespace {

struct FilePixel {
    Rgb colour;
    std::uint8_t alpha = 0;

    [[nodiscard]] bool isOpaque() const { return alpha >= 128; }
};

struct FilePicture {
    PixelSize size;
    std::vector<FilePixel> pixels;
};

std::optional<FilePicture> readFilePicture(ByteView bytes) {
    static_assert(sizeof(FilePixel) == 4);
    png_image header{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) == 0)
        return std::nullopt;
    if (std::cmp_greater(std::max(header.width, header.height), kMaxPngSize)) {
        png_image_free(&header);
        return std::nullopt;
    }
    header.format = PNG_FORMAT_RGBA;
    header.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    FilePicture picture{{static_cast<int>(header.width), static_cast<int>(header.height)},
                        std::vector<FilePixel>(std::size_t{header.width} * header.height)};
    if (png_image_finish_read(&header, nullptr, picture.pixels.data(), 0, nullptr) == 0)
        return std::nullopt;
    return picture;
}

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
FilePixel meanPixel(const FilePicture& file, PixelSize size, int x, int y) {
    const auto span = [](int at, int from, int to) {
        return std::pair(at * from / to, std::max(at * from / to + 1, (at + 1) * from / to));
    };
    const auto [left, right] = span(x, file.size.width, size.width);
    const auto [top, bottom] = span(y, file.size.height, size.height);
    std::int64_t red = 0;
    std::int64_t green = 0;
    std::int64_t blue = 0;
    std::int64_t weight = 0;
    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
            const auto [colour, alpha] = file.pixels[row * file.size.width + column];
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

/// VGA has six bits a component.
bool looksDifferent(Rgb a, Rgb b) {
    return std::abs(a.red - b.red) > 3 || std::abs(a.green - b.green) > 3 || std::abs(a.blue - b.blue) > 3;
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

}  // namespace

Result<FittedPng> fitPng(const NamedBlob& file, const Palette& palette, const Fit& fit) {
    std::optional<FilePicture> picture = readFilePicture(file.bytes.view());
    if (!picture) {
        WW_CHECK(decodePng(file.bytes.view(), file.name, palette));  // It says what is wrong.
        return fail(file.name, "the PNG is damaged");
    }
    const PixelSize from = picture->size;
    const PixelSize to = drawnSizeOf(from, fit);
    FittedPng fitted{.fileSize = from,
                     .drawnSize = to,
                     .hasTransparency = !std::ranges::all_of(picture->pixels, &FilePixel::isOpaque)};
    if (fit.cornerIsClear && !fitted.hasTransparency) {
        const Rgb key = picture->pixels.front().colour;
        for (FilePixel& pixel : picture->pixels)
            pixel.alpha = pixel.colour == key ? 0 : pixel.alpha;
    }

    // Where no pixels are blended, those of an indexed file keep their indices.
    std::optional<DecodedPng> indices;
    if (to.width >= from.width && to.height >= from.height) {
        WW_TRY(indices, decodePng(file.bytes.view(), file.name, palette));
    }
    IndexedImage drawn = IndexedImage::transparent(to.width, to.height);
    for (int y = 0; y < to.height; ++y) {
        for (int x = 0; x < to.width; ++x) {
            const FilePixel pixel = meanPixel(*picture, to, x, y);
            if (!pixel.isOpaque())
                continue;
            drawn.set(x, y,
                      indices ? indices->image.at(x * from.width / to.width, y * from.height / to.height)
                              : nearestColour(palette, pixel.colour));
            fitted.recoloured += looksDifferent(palette[drawn.at(x, y)], pixel.colour) ? 1 : 0;
        }
    }
    fitted.image = onCanvas(drawn, canvasSizeOf(to, fit), fit.shelf);
    return fitted;
}

}  // namespace ww
