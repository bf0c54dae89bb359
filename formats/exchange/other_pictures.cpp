#include "formats/exchange/other_pictures.h"

#include "formats/base/byte_io.h"

#include <SDL_image.h>
#include <fmt/format.h>

#include <memory>

namespace ww {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

struct PictureHeader {
    const char* type = nullptr;
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// A GIF's frame states a size of its own, after any colour table and extensions.
PictureHeader gifHeaderOf(ByteView bytes) {
    std::size_t at = 13 + ((bytes[10] & 0x80) != 0 ? std::size_t{6} << (bytes[10] & 7) : 0);
    while (at < bytes.size() && bytes[at] == '!') {
        for (at += 2; at < bytes.size() && bytes[at] != 0;)
            at += bytes[at] + 1;
        ++at;
    }
    if (!holdsRange(bytes, at, 9) || bytes[at] != ',')
        return {"GIF"};
    return {"GIF", wordAt(bytes, at + 5), wordAt(bytes, at + 7)};
}

/// The library sets aside as much memory as a file claims, so the size is looked at first.
PictureHeader headerOf(ByteView bytes) {
    constexpr std::size_t kShortestFile = 26;
    constexpr std::size_t kOldBmpHeaderBytes = 12;
    const std::string_view text = asText(bytes);
    if (bytes.size() < kShortestFile)
        return {};
    if (text.starts_with("GIF8"))
        return gifHeaderOf(bytes);
    if (text.starts_with("BM") && numberAt(bytes, 14, 4) == kOldBmpHeaderBytes)
        return {"BMP", wordAt(bytes, 18), wordAt(bytes, 20)};
    if (text.starts_with("BM"))
        return {"BMP", static_cast<std::int32_t>(numberAt(bytes, 18, 4)),
                std::abs(std::int64_t{static_cast<std::int32_t>(numberAt(bytes, 22, 4))})};
    if (bytes[0] == 10 && bytes[1] <= 5 && bytes[2] <= 1)
        return {"PCX", wordAt(bytes, 8) - wordAt(bytes, 4) + 1, wordAt(bytes, 10) - wordAt(bytes, 6) + 1};
    return {};
}

const std::uint8_t* rowOf(const SDL_Surface& surface, int y) {
    return static_cast<const std::uint8_t*>(surface.pixels) + static_cast<std::ptrdiff_t>(y) * surface.pitch;
}

}  // namespace

bool isOtherPicture(ByteView bytes) {
    return headerOf(bytes).type != nullptr;
}

Result<PngPicture> readOtherPicture(ByteView bytes, const std::string& fileName) {
    const auto [type, width, height] = headerOf(bytes);
    if (std::min(width, height) < 1)
        return fail(fileName, fmt::format("damaged {}: it has no size", type));
    if (std::max(width, height) > kMaxPngSize)
        return fail(fileName,
                    fmt::format("the picture is {0}x{1}, and at most {2}x{2} can be read", width, height, kMaxPngSize));
    const Surface file(IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, type),
                       SDL_FreeSurface);
    const Surface colours(file ? SDL_ConvertSurfaceFormat(file.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
                          SDL_FreeSurface);
    if (!colours)
        return fail(fileName, fmt::format("damaged {}: {}", type, SDL_GetError()));

    PngPicture picture{file->w, file->h};
    for (int y = 0; y < file->h; ++y) {
        const std::uint8_t* rgba = rowOf(*colours, y);
        for (int x = 0; x < file->w; ++x, rgba += 4)
            picture.pixels.push_back({{rgba[0], rgba[1], rgba[2]}, rgba[3]});
        if (file->format->format == SDL_PIXELFORMAT_INDEX8)
            picture.indices.insert(picture.indices.end(), rowOf(*file, y), rowOf(*file, y) + file->w);
    }
    if (const SDL_Palette* palette = file->format->palette) {
        for (const SDL_Color& colour : std::span(palette->colors, static_cast<std::size_t>(palette->ncolors)))
            picture.palette.push_back({colour.r, colour.g, colour.b});
    }
    return picture;
}

}  // namespace ww
