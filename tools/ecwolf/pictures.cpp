#include "tools/ecwolf/pictures.h"

#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/ecwolf/png_offsets.h"
#include "formats/exchange/png.h"
#include "formats/graphics/graphics_file.h"
#include "formats/swap/sprite_codec.h"
#include "formats/swap/swap_file.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace ww {
namespace {

constexpr double kTileSide = kOriginalArtSize;

std::size_t keyOfNumber(double number) {
    return static_cast<std::size_t>(std::bit_cast<std::uint64_t>(number));
}

void drawPatch(IndexedImage& canvas, const IndexedImage& picture, const TexturePatch& patch) {
    const bool isOnItsSide = patch.quarterTurns % 2 == 1;
    const int width = isOnItsSide ? picture.height : picture.width;
    const int height = isOnItsSide ? picture.width : picture.height;
    for (int y = std::max(0, -patch.y); y < std::min(height, canvas.height - patch.y); ++y) {
        for (int x = std::max(0, -patch.x); x < std::min(width, canvas.width - patch.x); ++x) {
            const bool reversesX = (patch.quarterTurns >= 2) != patch.flipsX;
            const bool reversesY = (patch.quarterTurns == 1 || patch.quarterTurns == 2) != patch.flipsY;
            const int u = isOnItsSide ? y : x;
            const int v = isOnItsSide ? x : y;
            const int fromX = reversesX ? picture.width - 1 - u : u;
            const int fromY = reversesY ? picture.height - 1 - v : v;
            if (picture.isOpaque(fromX, fromY))
                canvas.set(patch.x + x, patch.y + y, picture.at(fromX, fromY));
        }
    }
}

IndexedImage spriteImageOf(const PlacedPicture& picture, SpriteView view, int artSize) {
    IndexedImage canvas = IndexedImage::transparent(artSize, artSize);
    const auto unitsAt = [&](int pixel) { return (pixel + 0.5) * kTileSide / artSize; };
    for (int y = 0; y < artSize; ++y) {
        const double down =
            view.isWeapon ? (unitsAt(y) - kWeaponYOffset) / kWeaponScale : (unitsAt(y) - kTileSide) / view.yScale;
        const double row = std::floor(down * picture.yScale + picture.yOffset);
        for (int x = 0; x < artSize; ++x) {
            const double across = view.isWeapon ? (unitsAt(x) - kWeaponXOffset) / kWeaponScale
                                                : (unitsAt(x) - kTileSide / 2) / view.xScale;
            const double column = std::floor(across * picture.xScale + picture.xOffset);
            if (column < 0 || column >= picture.image.width || row < 0 || row >= picture.image.height)
                continue;
            const int fromX =
                view.isMirrored ? picture.image.width - 1 - static_cast<int>(column) : static_cast<int>(column);
            if (picture.image.isOpaque(fromX, static_cast<int>(row)))
                canvas.set(x, y, picture.image.at(fromX, static_cast<int>(row)));
        }
    }
    return canvas;
}

}  // namespace

PictureSource sourceOfLump(const Lump& lump, std::shared_ptr<const Palette> palette) {
    const std::string_view colours(reinterpret_cast<const char*>(palette->data()), sizeof(Palette));
    const auto load = [lump, palette]() -> Result<PlacedPicture> {
        WW_CHECK(lump.bytes.check());
        const ByteView bytes = lump.bytes.view();
        const auto png = readPng(bytes, lump.path);
        if (const auto side = wallSide(bytes.size()); !png && side && lump.space == LumpSpace::Flats)
            return PlacedPicture{{*side, *side, Bytes(bytes.begin(), bytes.end()), {}}};
        if (!png)
            return Failure(png.error());
        const auto [x, y] = offsetsOfPng(bytes);
        return PlacedPicture{matchToPalette(*png, *palette).image, 1, 1, 1.0 * x, 1.0 * y};
    };
    return {mixedKey({lump.bytes.key(), std::hash<std::string_view>()(colours)}), load, lump.path};
}

PictureSource sourceOfPage(const Blob& page, PageUse use, int artSize) {
    const auto load = [=]() -> Result<PlacedPicture> {
        const SwapFile swap{.wallPages = {page}, .spritePages = {page}, .artSize = artSize};
        IndexedImage image = (use == PageUse::Wall ? swap.wall(0) : swap.sprite(0))
                                 .value_or(IndexedImage::transparent(artSize, artSize));
        const double scale = image.width / kTileSide;
        if (use == PageUse::Weapon)
            return PlacedPicture{std::move(image), scale * kWeaponScale, scale * kWeaponScale, scale * kWeaponXOffset,
                                 scale * kWeaponYOffset};
        return PlacedPicture{std::move(image), scale, scale, scale * kTileSide / 2, scale * kTileSide};
    };
    return {mixedKey({page.key(), static_cast<std::size_t>(use)}), load};
}

PictureSource composedSource(const TextureDef& def, std::vector<PictureSource> patches) {
    const auto keyOf = [](auto... numbers) { return mixedKey({keyOfNumber(numbers)...}); };
    std::size_t key = keyOf(def.width, def.height, def.xScale, def.yScale, def.xOffset, def.yOffset);
    for (std::size_t index = 0; index < patches.size(); ++index) {
        const TexturePatch& patch = def.patches[index];
        key = mixedKey(
            {key, patches[index].key, keyOf(patch.x, patch.y, patch.flipsX, patch.flipsY, patch.quarterTurns)});
    }
    const auto load = [def, patches = std::move(patches)]() -> Result<PlacedPicture> {
        IndexedImage canvas = IndexedImage::transparent(def.width, def.height);
        for (std::size_t index = 0; index < patches.size(); ++index) {
            if (const auto picture = patches[index].load ? patches[index].load() : fail("there is no such patch"))
                drawPatch(canvas, picture->image, def.patches[index]);
        }
        return PlacedPicture{std::move(canvas), def.xScale, def.yScale, 1.0 * def.xOffset, 1.0 * def.yOffset};
    };
    return {key, load, "", true};
}

PictureSource hiresSource(const PictureSource& original, const PictureSource& finer) {
    const auto load = [original, finer]() -> Result<PlacedPicture> {
        WW_TRY(const PlacedPicture place, original.load());
        WW_TRY(PlacedPicture picture, finer.load());
        const double across = 1.0 * picture.image.width / place.image.width;
        const double down = 1.0 * picture.image.height / place.image.height;
        return PlacedPicture{std::move(picture.image), place.xScale * across, place.yScale * down,
                             place.xOffset * across, place.yOffset * down};
    };
    return {mixedKey({original.key, finer.key}), load, original.path, original.isComposed};
}

Blob wallPageOf(const PictureSource& source) {
    return Blob::deferred(mixedKey({source.key}), [source]() -> Result<Bytes> {
        WW_TRY(const PlacedPicture picture, source.load());
        const double finest =
            std::clamp(kTileSide * std::max(picture.xScale, picture.yScale), kTileSide, 1.0 * kMaxArtSize);
        const auto side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(finest)));
        const auto pixelAt = [side](int place, double scale, int length) {
            return static_cast<int>((place + 0.5) * kTileSide / side * scale) % length;
        };
        Bytes columns;
        for (int x = 0; x < side; ++x) {
            for (int y = 0; y < side; ++y)
                columns.push_back(picture.image.at(pixelAt(x, picture.xScale, picture.image.width),
                                                   pixelAt(y, picture.yScale, picture.image.height)));
        }
        return columns;
    });
}

Blob spritePageOf(const PictureSource& source, SpriteView view, int artSize) {
    const std::size_t key =
        mixedKey({source.key, keyOfNumber(view.isMirrored ? 1 : 0), keyOfNumber(view.isWeapon ? 1 : 0),
                  keyOfNumber(view.xScale), keyOfNumber(view.yScale), keyOfNumber(artSize)});
    return Blob::deferred(key, [=]() -> Result<Bytes> {
        WW_TRY(const PlacedPicture picture, source.load());
        return encodeSprite(spriteImageOf(picture, view, artSize));
    });
}

Blob pictureChunkOf(const PictureSource& source, int width, int height) {
    return Blob::deferred(mixedKey({source.key, keyOfNumber(width), keyOfNumber(height)}), [=] {
        // Whoever draws a chunk relies on its having the size that is stated for it.
        const auto chunk = source.load().and_then([&](const PlacedPicture& picture) {
            IndexedImage image = resizedImage(picture.image, width, height);
            image.mask.clear();
            return GraphicsChunk::fromPicture(image);
        });
        return chunk ? Bytes(chunk->data.view().begin(), chunk->data.view().end())
                     : Bytes(static_cast<std::size_t>(width) * height);
    });
}

IndexedImage resizedImage(const IndexedImage& image, int width, int height) {
    IndexedImage resized =
        image.mask.empty() ? IndexedImage::filled(width, height) : IndexedImage::transparent(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (const int fromX = x * image.width / width, fromY = y * image.height / height;
                image.isOpaque(fromX, fromY))
                resized.set(x, y, image.at(fromX, fromY));
        }
    }
    return resized;
}

std::optional<Rgb> colourNamed(std::string_view name) {
    std::string digits(name.substr(name.starts_with('#') ? 1 : 0));
    if ((std::erase(digits, ' ') == 0 && !name.starts_with('#')) || digits.size() != 6)
        return std::nullopt;
    const auto value = numberIn<unsigned>(digits, 16);
    const auto part = [&](int shift) { return static_cast<std::uint8_t>(*value >> shift); };
    return value ? std::optional(Rgb{part(16), part(8), part(0)}) : std::nullopt;
}

std::string nameOfColour(Rgb colour) {
    return fmt::format("#{:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue);
}

}  // namespace ww
